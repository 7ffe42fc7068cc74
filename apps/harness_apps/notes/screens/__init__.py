"""Jotter's screens."""
