"""The accounts that every customer has, and what the bank offers. Amounts are in cents."""

from harness_apps.shared import city

EVERYDAY, CREDIT, COMPANY = "Everyday Checking", "Credit Card", "Company Card"
CHECKING = (EVERYDAY, "Household Checking", "Joint Checking")
SAVINGS = ("Rainy Day", "Vacation Fund", "Down Payment", "Next Car")
CASH_ACCOUNTS = (*CHECKING, *SAVINGS)
OPENING = dict(
    zip(CASH_ACCOUNTS, (914_250, 612_040, 688_515, 420_000, 185_000, 960_000, 240_000), strict=True)
)
CREDIT_LINES = {CREDIT: 2_000_000, COMPANY: 2_500_000}
CARD_ACCOUNTS = {"Debit": EVERYDAY, "Credit": CREDIT, "Company": COMPANY}
"""By the first word of a card's label."""

PURCHASE_LIMITS = (0, 10_000, 25_000, 50_000, 100_000, 250_000)
"""Zero is no limit."""
REPAYMENT_PLANS = ("Minimum due", "Half the statement", "Statement balance", "Current balance")
TRIP_PURPOSES = ("Personal", "Business")
ALERT_CHANNELS = ("App alert", "Text message", "Phone call", "Email")
DESTINATIONS = tuple(
    sorted((*city.FLIGHT_CITIES, "Lisbon", "Mexico City", "Montreal", "Vancouver"))
)

CATEGORIES = {
    "Dining": ("utensils", "#d9662b"),
    "Groceries": ("shopping-basket", "#3f8f4a"),
    "Transport": ("car-front", "#4a5fc1"),
    "Travel": ("plane", "#1587b3"),
    "Shopping": ("shopping-bag", "#b98512"),
    "Entertainment": ("ticket", "#a347b5"),
    "Health": ("heart-pulse", "#cc3d5e"),
    "Bills": ("receipt-text", "#12355b"),
    "Transfers": ("arrow-left-right", "#64748b"),
    "Income": ("banknote", "#15803d"),
}
