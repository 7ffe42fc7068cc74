"""The offline matcher: rules split a message and find its values, and a classifier reads it."""
