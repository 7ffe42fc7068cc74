"""Railo's screens."""
