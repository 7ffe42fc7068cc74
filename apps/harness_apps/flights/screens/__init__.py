"""Aerolane's screens."""
