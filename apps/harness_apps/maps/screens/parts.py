"""Pieces that several of Wayfind's screens show."""

from typing import Unpack

from harness.sdk.ui import (
    BACKGROUND,
    BottomNav,
    Center,
    Child,
    Effect,
    Go,
    Icon,
    IconButton,
    ListRow,
    Node,
    Props,
    Screen,
)
from harness_apps.maps.catalogue import look
from harness_apps.maps.screens import explore, saved, travel
from harness_apps.shared import venues
from harness_apps.shared.city import Spot


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("map-pin", "Explore", explore.Explore()),
        ("bookmark", "Saved", saved.Saved()),
        ("route", "Timeline", travel.Timeline()),
        pill=True,
    )


def pin(spot: Spot, **props: Unpack[Props]) -> Node:
    icon, _, hue = look(spot)
    style: Props = {"width": 34, "height": 34, "radius": 17, "bg": f"hsl({hue},62%,44%)"}
    style |= {"color": "#ffffff", "css": "border:2px solid #fff"}
    return Center(Icon(icon, size=16), **style | props)


def place_row(place: str, then: Effect | None = None, trail: Child = None) -> Node:
    spot = venues.locate(place)
    note = spot.district if spot.kind == "Address" else f"{spot.kind} · {spot.address}"
    return ListRow(
        place,
        note,
        lead=pin(spot),
        trail=trail,
        on_tap=then or Go(explore.PlacePage(place)),
        pad=(8, 0),
    )


def floating(icon: str, name: str, action: Effect, **props: Unpack[Props]) -> Node:
    return IconButton(icon, name, action, **Props(bg=BACKGROUND, shadow=True) | props)
