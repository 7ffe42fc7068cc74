"""Phones: the shared session logic and the devices that show it."""
