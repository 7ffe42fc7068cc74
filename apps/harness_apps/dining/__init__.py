"""Tablefor: table booking."""

from harness.sdk import App, Theme, ui
from harness_apps.dining.catalogue import RESTAURANTS
from harness_apps.dining.screens.browse import Discover, Saved, Search
from harness_apps.dining.screens.reservations import Reservations
from harness_apps.dining.screens.restaurant import RestaurantPage
from harness_apps.shared.offers import LOCATION

APP = App(
    id="dining",
    name="Tablefor",
    aliases=("Dining", "Restaurants", "Reservations", "Table booking"),
    icon="wine",
    theme=Theme(
        accent="#8c1d3f",
        tint="#f6e4e6",
        background="#fffbf5",
        surface="#f5ede1",
        ink="#2a1d1f",
        muted="#75655f",
        line="#e8dccb",
        font="Inter",
        heading_font="Fraunces",
        button_radius=6,
    ),
    home=Discover(),
    tabs=(
        ("book-open", "Discover", Discover()),
        ("search", "Search", Search()),
        ("bookmark", "Saved", Saved()),
        ("calendar-check", "Reservations", Reservations()),
    ),
    link=lambda world, name: RestaurantPage(name) if name in RESTAURANTS else Search(name),
    distractions=ui.Distractions(permission=LOCATION),
)
