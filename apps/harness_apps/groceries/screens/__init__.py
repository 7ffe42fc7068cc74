"""Basketry's screens."""
