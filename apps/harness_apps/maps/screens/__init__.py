"""Wayfind's screens."""
