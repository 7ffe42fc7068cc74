"""Marquee: tickets for movies and live events."""

from harness.sdk import App, Theme
from harness_apps.tickets.screens.browse import Home, Search
from harness_apps.tickets.screens.wallet import Wallet

APP = App(
    id="tickets",
    name="Marquee",
    aliases=("Tickets", "Cinema", "Movie tickets", "Events"),
    icon="ticket",
    theme=Theme(
        accent="#f43f5e",
        background="#170f16",
        surface="#271b26",
        ink="#f8eff4",
        muted="#b09eab",
        line="#41303f",
        font="DM Sans",
        heading_font="Fraunces",
        dark=True,
    ),
    home=Home(),
    tabs=(
        ("popcorn", "What's on", Home()),
        ("search", "Search", Search()),
        ("ticket", "My tickets", Wallet()),
    ),
)
