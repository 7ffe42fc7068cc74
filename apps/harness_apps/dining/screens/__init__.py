"""Tablefor's screens."""
