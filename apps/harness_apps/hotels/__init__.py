"""Nightly: hotels."""

from harness.sdk import App, Theme, ui
from harness_apps.hotels.screens.search import Home, Saved
from harness_apps.hotels.screens.stays import Stays
from harness_apps.hotels.state import STAYS
from harness_apps.shared.offers import LOCATION, offer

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
    distractions=ui.Distractions(
        promotion=offer(
            "Nightly", "Travel", "Nightly Club", "Members’ rates and late check-out.", 899
        ),
        permission=LOCATION,
        extra=offer(
            "Nightly",
            "Travel",
            "Stay protection",
            "A refund if illness keeps you home.",
            1400,
            STAYS,
        ),
    ),
)
