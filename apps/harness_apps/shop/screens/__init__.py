"""Parcelo's screens."""
