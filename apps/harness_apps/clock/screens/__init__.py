"""Clock's screens."""
