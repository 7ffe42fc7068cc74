"""Notebooks and paper colors."""

NOTEBOOKS = {
    "Inbox": "inbox",
    "Personal": "user",
    "Everyday": "sun",
    "Ideas": "lightbulb",
    "Reference": "bookmark",
    "Projects": "folder",
    "Someday": "cloud",
}
COLORS = {
    "Plain": "#ffffff",
    "Lemon": "#fff3b0",
    "Peach": "#ffdcc5",
    "Rose": "#fcd5de",
    "Lilac": "#e5dbfa",
    "Sky": "#d2e9fa",
    "Mint": "#d3f2dc",
}
