"""Types of fact value: comparison, wording and example questions."""
