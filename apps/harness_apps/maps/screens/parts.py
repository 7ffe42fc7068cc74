"""Pieces that several of Wayfind's screens show."""

from typing import Unpack

from harness.sdk import ui
from harness_apps.maps.catalogue import look
from harness_apps.maps.screens import explore, saved, timeline
from harness_apps.shared import venues
from harness_apps.shared.city import Spot


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("map-pin", "Explore", explore.Explore()),
        ("bookmark", "Saved", saved.Saved()),
        ("route", "Timeline", timeline.Timeline()),
        pill=True,
    )


def pin(spot: Spot, **props: Unpack[ui.Props]) -> ui.Node:
    icon, _, hue = look(spot)
    style: ui.Props = {"width": 34, "height": 34, "radius": 17, "bg": f"hsl({hue},62%,44%)"}
    style |= {"color": "#ffffff", "css": "border:2px solid #fff"}
    return ui.Center(ui.Icon(icon, size=16), **style | props)


def place_row(place: str, then: ui.Effect | None = None, trail: ui.Child = None) -> ui.Node:
    spot = venues.locate(place)
    note = spot.district if spot.kind == "Address" else f"{spot.kind} · {spot.address}"
    return ui.ListRow(
        place,
        note,
        lead=pin(spot),
        trail=trail,
        on_tap=then or ui.Go(explore.PlacePage(place)),
        pad=(8, 0),
    )


def floating(icon: str, name: str, action: ui.Effect, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.IconButton(icon, name, action, **ui.Props(bg=ui.BACKGROUND, shadow=True) | props)
