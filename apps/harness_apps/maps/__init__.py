"""Wayfind: maps and directions."""

from harness.sdk import App, Theme, ui
from harness_apps.maps.screens.explore import Explore, PlacePage
from harness_apps.maps.screens.saved import Saved
from harness_apps.maps.screens.timeline import Timeline
from harness_apps.shared import venues
from harness_apps.shared.offers import LOCATION

APP = App(
    id="maps",
    name="Wayfind",
    aliases=("Maps", "Map", "Directions", "Navigation"),
    icon="map",
    theme=Theme(accent="#0d9488", tint="#dcf4f0", surface="#f0f5f4", font="Outfit"),
    home=Explore(),
    tabs=(
        ("map-pin", "Explore", Explore()),
        ("bookmark", "Saved", Saved()),
        ("route", "Timeline", Timeline()),
    ),
    tab_look="pill",
    link=lambda world, place: PlacePage(venues.locate(place).name),
    distractions=ui.Distractions(permission=LOCATION),
)
