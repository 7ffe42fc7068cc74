"""Logs as files: a row for each step."""

FORMAT = 1
COLUMNS = ("person", "visit", "app", "arm", "time", "action", "item", "category", "stars", "shown")
