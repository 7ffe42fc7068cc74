"""Nightly: hotels."""

from harness.sdk import App, Theme
from harness_apps.hotels.screens.search import Home, Saved
from harness_apps.hotels.screens.stays import Stays

APP = App(
    id="hotels",
    name="Nightly",
    aliases=("Hotels", "Hotel booking", "Stays", "Accommodation"),
    icon="bed-double",
    theme=Theme(
        accent="#be185d",
        tint="#fbe8f0",
        surface="#f8f3f1",
        ink="#261a1f",
        font="Inter",
        heading_font="Fraunces",
    ),
    home=Home(),
    tabs=(
        ("search", "Discover", Home()),
        ("heart", "Saved", Saved()),
        ("bed-double", "Stays", Stays()),
    ),
)
