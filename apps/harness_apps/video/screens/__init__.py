"""Lumora's screens."""
