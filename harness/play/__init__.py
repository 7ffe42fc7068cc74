"""Lets a person play episodes in a browser."""
