"""Basketry: grocery delivery."""

from harness.sdk import App, Theme, ui
from harness_apps.groceries.screens.aisles import Home
from harness_apps.groceries.screens.lists import Lists
from harness_apps.groceries.screens.orders import Orders
from harness_apps.groceries.state import ORDERS
from harness_apps.shared.offers import LOCATION, offer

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
    distractions=ui.Distractions(
        promotion=offer(
            "Basketry", "Groceries", "Basketry Pass", "Free delivery, every week.", 799
        ),
        permission=LOCATION,
        extra=offer(
            "Basketry",
            "Groceries",
            "Insulated bags",
            "Keeps chilled food cold at the door.",
            250,
            ORDERS,
        ),
    ),
)
