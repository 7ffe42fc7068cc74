"""Pieces that several of Zoomly's screens show."""

from collections.abc import Sequence

from harness.sdk import ui
from harness_apps.rides.catalogue import RIDE_TYPES
from harness_apps.shared import venues
from harness_apps.shared.city_map import CityMap

LIME = "#d4f657"


def car(ride_type: str, width: int = 66) -> ui.Node:
    """Seen from the side."""
    kind = RIDE_TYPES[ride_type]
    roof, glass = (
        ("L5 6Q6 3 10 3H41Q45 3 47 6L53 15", "M10 6H42L48 15H9z")
        if kind.seats > 4
        else ("Q3 17 10 16L18 8Q20 6 24 6H37Q41 6 43 9L50 16", "M21 9H39L45 16H15z")
    )
    shapes = (
        '<ellipse cx="33" cy="33" rx="29" ry="2" fill="#0002"/>'
        f'<path fill="{kind.paint}" stroke="#0003" stroke-width=".6" '
        f'd="M3 27V21{roof}L60 18Q63 19 63 23V27z"/>'
        f'<path fill="#e6f3fb" d="{glass}"/><path stroke="{kind.paint}" stroke-width="2" d="M30 6V17"/>'
        '<path fill="#fff6c9" d="M59 20h4v2h-4z"/><g fill="#c9ccd2" stroke="#17181c" stroke-width="3.2">'
        '<circle cx="16" cy="27" r="4"/><circle cx="50" cy="27" r="4"/></g>'
    )
    return ui.Drawing((66, 36), lambda: shapes, width=width, height=round(width * 36 / 66))


def route_map(places: Sequence[str], height: int) -> ui.Node:
    """With the way back floating over it."""
    spots = [venues.locate(place) for place in places]
    back = ui.BackButton(at=(10, None, None, 12), bg=ui.BACKGROUND, shadow=True)
    return ui.Column(CityMap(spots, route=len(spots) > 1, height=height), back)


def stop(is_pickup: bool) -> ui.Node:
    return ui.Column(
        width=11,
        height=11,
        radius=6 if is_pickup else 1,
        bg="" if is_pickup else ui.INK,
        css=f"border:3px solid {ui.INK}",
    )
