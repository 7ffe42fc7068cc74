"""Medley Rx's screens."""
