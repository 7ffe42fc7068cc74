"""A busy life after its history has ended, for the weeks between sessions."""
