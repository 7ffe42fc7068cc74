"""Sounds, and cities with how many minutes they are ahead of Alderport."""

SOUNDS = (
    "Sunrise",
    "Birdsong",
    "Marimba",
    "Harbor Bells",
    "Soft Bells",
    "Radar",
    "Piano",
    "Rainfall",
)
SNOOZES = (5, 10, 15, 20, 30)
DEFAULT_SNOOZE = 10
DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

CITIES = {
    "Anchorage": -60,
    "Auckland": 1140,
    "Austin": 120,
    "Berlin": 540,
    "Boston": 180,
    "Buenos Aires": 240,
    "Cape Town": 540,
    "Chicago": 120,
    "Denver": 60,
    "Dubai": 660,
    "Dublin": 480,
    "Honolulu": -180,
    "Lagos": 480,
    "Lisbon": 480,
    "London": 480,
    "Madrid": 540,
    "Melbourne": 1020,
    "Mexico City": 60,
    "Mumbai": 750,
    "Nairobi": 600,
    "New York": 180,
    "Paris": 540,
    "Seoul": 960,
    "Singapore": 900,
    "Sydney": 1020,
    "Tokyo": 960,
    "Toronto": 180,
}
