"""What Daybook offers everyone."""

COLORS = {
    "Green": "#0b8043",
    "Blue": "#1a6fd0",
    "Purple": "#8e24aa",
    "Red": "#c5221f",
    "Orange": "#c9560c",
    "Pink": "#c2185b",
    "Gray": "#5f6368",
}
DAY = 24 * 60
LENGTHS = (15, 30, 45, 60, 90, 120)
REMINDERS = (
    "No reminder",
    "10 minutes before",
    "30 minutes before",
    "1 hour before",
    "2 hours before",
    "1 day before",
    "2 days before",
    "1 week before",
)
ONCE = "Does not repeat"
REPEATS = (ONCE, "Every day", "Every weekday", "Every week", "Every month", "Every year")
ROOMS = {
    "Aspen Room": 6,
    "Cypress Room": 8,
    "Hawthorn Room": 6,
    "Magnolia Room": 10,
    "Redwood Room": 8,
    "Willow Room": 6,
}
"""The office's meeting rooms, with their seats."""

DEFAULT_COLOR, DEFAULT_LENGTH, DEFAULT_REMINDER = "Green", 60, "30 minutes before"
