"""Parcelo: a general store."""

from harness.sdk import App, Theme, ui
from harness_apps.shared.offers import offer
from harness_apps.shop.screens.browse import Departments, Home, WishList
from harness_apps.shop.screens.orders import Orders
from harness_apps.shop.screens.parts import NAVY
from harness_apps.shop.state import ORDERS

APP = App(
    id="shop",
    name="Parcelo",
    aliases=("Shop", "Shopping", "Store", "Online store"),
    icon="shopping-bag",
    theme=Theme(
        accent="#f59e0b",
        on_accent="#1b1405",
        tint="#fef3dc",
        surface="#f0f2f5",
        font="Inter",
        button_radius=8,
        status_bar=NAVY,
    ),
    home=Home(),
    tabs=(
        ("house", "Home", Home()),
        ("layout-grid", "Departments", Departments()),
        ("heart", "Wish list", WishList()),
        ("package", "Orders", Orders()),
    ),
    distractions=ui.Distractions(
        promotion=offer(
            "Parcelo", "Shopping", "Parcelo Express", "Next-day shipping on most things.", 1299
        ),
        extra=offer(
            "Parcelo",
            "Shopping",
            "Parcel protection",
            "Covers loss and theft after delivery.",
            349,
            ORDERS,
        ),
    ),
)
