"""Ticklist's screens."""
