"""Nightly's screens."""
