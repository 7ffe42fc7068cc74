"""A simulator learnt from a log."""
