"""People: hidden profiles, and the habits that turn them into history."""
