"""Medley Rx: a pharmacy."""

from harness.sdk import App, Theme, ui
from harness_apps.pharmacy.screens.today import Home
from harness_apps.shared.offers import LOCATION

APP = App(
    id="pharmacy",
    name="Medley Rx",
    aliases=("Pharmacy", "Drugstore", "Prescriptions", "Medley"),
    icon="pill",
    theme=Theme(
        accent="#0891b2",
        tint="#d3eef5",
        background="#eef6f9",
        surface="#e0ecf1",
        ink="#0f2c3a",
        muted="#56707c",
        line="#d0e0e7",
        font="Outfit",
    ),
    home=Home(),
    distractions=ui.Distractions(permission=LOCATION),
)
