"""Forkful: food delivery."""

from harness.sdk import App, Theme, ui
from harness_apps.food.screens.browse import Home, Saved, Search
from harness_apps.food.screens.orders import Orders
from harness_apps.food.state import ORDERS
from harness_apps.shared.offers import LOCATION, offer

APP = App(
    id="food",
    name="Forkful",
    aliases=("Food", "Food delivery", "Delivery", "Takeout"),
    icon="utensils",
    theme=Theme(accent="#e0371f", tint="#fdeae6", surface="#f6f4f2", font="DM Sans"),
    home=Home(),
    tabs=(
        ("house", "Home", Home()),
        ("search", "Search", Search()),
        ("heart", "Saved", Saved()),
        ("receipt-text", "Orders", Orders()),
    ),
    distractions=ui.Distractions(
        promotion=offer(
            "Forkful", "Dining", "Forkful Plus", "No delivery fees on orders over $15.", 999
        ),
        permission=LOCATION,
        extra=offer(
            "Forkful",
            "Dining",
            "Priority delivery",
            "Your courier comes straight to you.",
            299,
            ORDERS,
        ),
    ),
)
