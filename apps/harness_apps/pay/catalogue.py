"""What Splitsy offers. Amounts are in cents."""

BRAND = "Splitsy"
BALANCE = "Splitsy balance"
OPENING_BALANCE = 42_000
LIMIT = 200_000
AUDIENCES = {"Public": "globe", "Friends": "users", "Private": "lock"}
SPEEDS = {
    "Standard": ("In 1 to 3 business days", 0),
    "Next day": ("By 9 AM tomorrow", 25),
    "Instant": ("Within minutes", 75),
}
"""When the money arrives, and the fee."""
STICKERS = {
    "gas": "⛽",
    "brunch": "🥞",
    "power": "💡",
    "ticket": "🎟️",
    "pizza": "🍕",
    "coffee": "☕",
    "lunch": "🥪",
    "gift": "🎁",
    "cab": "🚕",
    "taco": "🌮",
    "book": "📚",
}
"""A note with one of these words gets its picture."""
