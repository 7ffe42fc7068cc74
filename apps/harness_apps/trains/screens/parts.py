"""Pieces that several of Railo's screens show."""

from harness.sdk import ui
from harness_apps.trains.catalogue import Journey, Ride

LINE_COLORS = {"Valley Line": "#15803d", "Lakes Line": "#1d4ed8", "Coast Line": "#c2410c"}


def times(trip: Journey) -> str:
    return f"{ui.clock_time(trip.departs)} – {ui.clock_time(trip.arrives)}"


def calling_points(ride: Ride) -> ui.Node:
    color = LINE_COLORS[ride.line]
    calls = (
        ui.Row(
            ui.Note(ui.clock_time(when), width=62),
            ui.Column(
                width=14, height=14, radius=7, bg=ui.BACKGROUND, css=f"border:3px solid {color}"
            ),
            ui.Text(stop, size=14, weight=500),
            height=30,
            gap=10,
        )
        for stop, when in ride.calls
    )
    track = ui.Column(at=(15, None, 15, 77), width=4, bg=color)
    return ui.Column(ui.Text(ride.line, size=13, weight=700, color=color), ui.Column(track, calls))


def landscape() -> ui.Node:
    cars = "".join(
        f'<rect x="{x}" y="66" width="70" height="26" rx="7" fill="#c2410c"/>'
        f'<path d="M{x + 8} 76h56" stroke="#fff3dc" stroke-width="8" stroke-dasharray="10 5"/>'
        for x in (20, 93, 166)
    )
    land = (
        '<path fill="#fbe6d8" d="M0 0h360v110H0z"/><circle cx="300" cy="32" r="18" fill="#f8b65c"/>'
        '<path fill="#b9cf9f" d="M0 70Q70 10 150 56T360 50V110H0z"/>'
        '<path fill="#5b4636" d="M0 92h360v4H0z"/>'
    )
    return ui.Drawing((360, 110), lambda: land + cars, height=110)
