"""Basketry: grocery delivery."""

from harness.sdk import App, Theme
from harness_apps.groceries.screens.aisles import Home
from harness_apps.groceries.screens.lists import Lists
from harness_apps.groceries.screens.orders import Orders

APP = App(
    id="groceries",
    name="Basketry",
    aliases=("Groceries", "Grocery", "Supermarket", "Grocery delivery"),
    icon="shopping-basket",
    theme=Theme(
        accent="#3f9b2f",
        tint="#e3f1d9",
        background="#fdfaf1",
        surface="#f3eedd",
        ink="#1f3320",
        line="#e4dec9",
        font="Nunito",
        heading_font="Fraunces",
        button_radius=16,
    ),
    home=Home(),
    tabs=(
        ("store", "Aisles", Home()),
        ("list-checks", "Lists", Lists()),
        ("truck", "Orders", Orders()),
    ),
    tab_look="pill",
)
