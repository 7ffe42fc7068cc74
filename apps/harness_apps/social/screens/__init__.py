"""Glimpse's screens."""
