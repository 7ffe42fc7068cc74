"""What Circle offers everyone."""

LABELS = {
    "Clients": "🤝",
    "Family": "👪",
    "Follow up": "📌",
    "Friends": "🎈",
    "House": "🏠",
    "Local": "📍",
    "Network": "🌐",
    "Services": "🔧",
    "Useful": "💡",
    "VIP": "💎",
    "Work": "💼",
}
RINGTONES = ("Default", "Beacon", "Chimes", "Harp", "Marimba", "Pebble", "Sonar")
NO_YEAR = 1904
"""Stands in a birthday whose year is not known. It is a leap year."""
