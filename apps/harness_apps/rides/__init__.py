"""Zoomly: rides."""

from harness.sdk import App, Theme, ui
from harness_apps.rides.screens.account import Account
from harness_apps.rides.screens.plan import Home, Route
from harness_apps.rides.screens.trips import Activity
from harness_apps.rides.state import RIDES
from harness_apps.shared import venues
from harness_apps.shared.offers import LOCATION, offer

APP = App(
    id="rides",
    name="Zoomly",
    aliases=("Rides", "Taxi", "Cab", "Ride hailing"),
    icon="car-front",
    theme=Theme(
        accent="#111111", tint="#ececec", surface="#f2f2f2", font="Space Grotesk", button_radius=10
    ),
    home=Home(),
    tabs=(
        ("car-front", "Ride", Home()),
        ("receipt-text", "Activity", Activity()),
        ("circle-user", "Account", Account()),
    ),
    link=lambda world, destination: Route(destination=venues.locate(destination).name),
    distractions=ui.Distractions(
        promotion=offer("Zoomly", "Transport", "Zoomly One", "Five percent off every ride.", 999),
        permission=LOCATION,
        extra=offer(
            "Zoomly", "Transport", "Ride cover", "Accident insurance for this trip.", 149, RIDES
        ),
    ),
)
