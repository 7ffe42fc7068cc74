"""Forkful: food delivery."""

from harness.sdk import App, Theme
from harness_apps.food.screens.browse import Home, Saved, Search
from harness_apps.food.screens.orders import Orders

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
)
