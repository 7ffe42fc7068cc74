"""Fettle's screens."""
