"""Zoomly's screens."""
