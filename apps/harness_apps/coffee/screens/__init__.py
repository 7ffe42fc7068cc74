"""Daily Pour's screens."""
