"""Marquee's screens."""
