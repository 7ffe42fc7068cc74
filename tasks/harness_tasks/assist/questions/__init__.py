"""Questions about the past, by the type of their answer."""
