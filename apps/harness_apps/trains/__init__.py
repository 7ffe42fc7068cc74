"""Railo: trains."""

from harness.sdk import App, Theme, ui
from harness_apps.shared.offers import LOCATION, offer
from harness_apps.trains.screens.plan import Board, Home
from harness_apps.trains.screens.tickets import Tickets
from harness_apps.trains.state import TICKETS

APP = App(
    id="trains",
    name="Railo",
    aliases=("Trains", "Rail", "Train tickets"),
    icon="train-front",
    theme=Theme(
        accent="#c2410c",
        tint="#fbe6d8",
        background="#fffaf3",
        surface="#f4ece0",
        line="#e6dccd",
        font="Space Grotesk",
        button_radius=6,
    ),
    home=Home(),
    tabs=(
        ("route", "Plan", Home()),
        ("clock", "Departures", Board()),
        ("ticket", "Tickets", Tickets()),
    ),
    distractions=ui.Distractions(
        permission=LOCATION,
        extra=offer(
            "Railo", "Travel", "Delay cover", "Money back if you arrive an hour late.", 450, TICKETS
        ),
    ),
)
