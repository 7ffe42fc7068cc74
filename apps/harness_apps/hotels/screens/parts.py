"""Pieces that several of Nightly's screens show."""

from datetime import date

from harness.sdk.ui import INK, BottomNav, Node, Screen, Text, day_name
from harness_apps.hotels.catalogue import Hotel
from harness_apps.hotels.screens import search, stays


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("search", "Discover", search.Home()),
        ("heart", "Saved", search.Saved()),
        ("bed-double", "Stays", stays.Stays()),
    )


def span(check_in: date, check_out: date) -> str:
    return f"{day_name(check_in)} – {day_name(check_out)}"


def score(hotel: Hotel) -> Node:
    return Text(
        f"{hotel.score:.1f}",
        size=14,
        weight=700,
        pad=(4, 7),
        radius=(8, 8, 8, 0),
        bg=INK,
        color="#ffffff",
    )


def whereabouts(hotel: Hotel) -> str:
    return f"{hotel.area}, {hotel.city} · {hotel.miles} mi from center"
