"""One module for each app: its traits, and the routines that put them into the history."""
