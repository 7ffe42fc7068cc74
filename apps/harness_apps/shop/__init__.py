"""Parcelo: a general store."""

from harness.sdk import App, Theme
from harness_apps.shop.screens.browse import Departments, Home, WishList
from harness_apps.shop.screens.orders import Orders
from harness_apps.shop.screens.parts import NAVY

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
)
