"""The chores, by topic. They are written with the parts of `hard`."""
