"""Pieces that several of Nightly's screens show."""

from datetime import date

from harness.sdk import ui
from harness_apps.hotels.catalogue import Hotel


def span(check_in: date, check_out: date) -> str:
    return f"{ui.day_name(check_in)} – {ui.day_name(check_out)}"


def score(hotel: Hotel) -> ui.Node:
    return ui.Text(
        f"{hotel.score:.1f}",
        size=14,
        weight=700,
        pad=(4, 7),
        radius=(8, 8, 8, 0),
        bg=ui.INK,
        color="#ffffff",
    )


def whereabouts(hotel: Hotel) -> str:
    return f"{hotel.area}, {hotel.city} · {hotel.miles} mi from center"
