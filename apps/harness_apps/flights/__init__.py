"""Aerolane: flights."""

from harness.sdk import App, Theme, ui
from harness_apps.flights.screens.search import Explore, Home
from harness_apps.flights.screens.trips import Trips
from harness_apps.flights.state import TICKETS
from harness_apps.shared.offers import offer

APP = App(
    id="flights",
    name="Aerolane",
    aliases=("Flights", "Flight booking", "Airline", "Plane tickets"),
    icon="plane",
    theme=Theme(
        accent="#0369a1",
        tint="#e0f0fa",
        surface="#eef3f8",
        ink="#0f2133",
        font="Outfit",
        button_radius=12,
    ),
    home=Home(),
    tabs=(
        ("plane-takeoff", "Book", Home()),
        ("compass", "Explore", Explore()),
        ("luggage", "Trips", Trips()),
    ),
    tab_look="pill",
    distractions=ui.Distractions(
        permission="add trips to your calendar",
        extra=offer(
            "Aerolane", "Travel", "Trip insurance", "Covers delays and lost bags.", 2400, TICKETS
        ),
    ),
)
