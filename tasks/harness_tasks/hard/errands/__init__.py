"""The errands of the hard suite, by topic."""
