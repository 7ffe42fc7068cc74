"""Marquee: tickets for movies and live events."""

from harness.sdk import App, Theme, ui
from harness_apps.shared.offers import LOCATION, offer
from harness_apps.tickets.screens.browse import Home, Search
from harness_apps.tickets.screens.wallet import Wallet
from harness_apps.tickets.state import TICKETS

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
    distractions=ui.Distractions(
        promotion=offer(
            "Marquee",
            "Entertainment",
            "Marquee Insider",
            "Buy seats two days before everyone else.",
            599,
        ),
        permission=LOCATION,
        extra=offer(
            "Marquee",
            "Entertainment",
            "Ticket protection",
            "A refund if you cannot attend.",
            650,
            TICKETS,
        ),
    ),
)
