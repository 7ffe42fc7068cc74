"""Pieces that several of Aerolane's screens show."""

from harness.sdk import ui
from harness_apps.flights.catalogue import AIRLINES, CODES, Flight

GREEN: ui.Props = {"bg": "#dcf5e4", "color": "#166534"}


def flight_name(flight: Flight) -> str:
    return f"{flight.airline} at {ui.clock_time(flight.departs)}"


def tail(airline: str, size: int = 26) -> ui.Node:
    color = AIRLINES[airline][1]
    fin = f'<path fill="{color}" d="M1 23L15 3h8l-4 20z"/><path fill="#fff" d="M8 18l13-7-.7 3.5L6 21z"/>'
    return ui.Drawing((26, 26), lambda: fin, width=size, height=size)


def route_line(flight: Flight) -> ui.Node:
    """Departure and arrival, with the way between them."""
    origin, destination = (CODES[end] for end in flight.ends)
    later = " +1" * (flight.arrives.date() > flight.departs.date())
    return ui.Row(
        ui.Column(ui.Text(ui.clock_time(flight.departs), size=17, weight=600), ui.Note(origin)),
        ui.Column(
            ui.Note(ui.duration(flight.minutes), size=12, center=True),
            ui.Row(
                ui.Divider(grow=True),
                ui.Icon("plane", size=13, color=ui.ACCENT),
                ui.Divider(grow=True),
                gap=4,
            ),
            ui.Note(flight.stops, size=12, center=True),
            grow=True,
        ),
        ui.Column(
            ui.Text(ui.clock_time(flight.arrives), size=17, weight=600),
            ui.Note(destination + later),
            align="end",
        ),
        gap=12,
    )


def summary(flight: Flight, *more: ui.Child) -> ui.Node:
    return ui.Card(
        ui.Row(
            tail(flight.airline),
            ui.Text(f"{flight.airline} {flight.number}", weight=500, size=14, grow=True),
            ui.Note(ui.day_name(flight.departs)),
            gap=8,
        ),
        route_line(flight),
        more,
        bg=ui.BACKGROUND,
    )


def sky(height: int) -> ui.Node:
    clouds = "".join(
        f'<path transform="translate({x} {y}) scale({scale})" '
        'd="M0 20a10 10 0 0 1 10-10a14 14 0 0 1 26-2a10 10 0 0 1 14 12z"/>'
        for x, y, scale in ((205, 14, 0.8), (285, 62, 1.5), (150, 84, 0.7))
    )
    trail = '<path d="M190 96Q270 88 305 42" fill="none" stroke="#fff" stroke-dasharray="3 6"/>'
    return ui.Drawing(
        (360, height), lambda: f'<g fill="#ffffff26">{clouds}</g>{trail}', at=(0, 0, 0, 0)
    )
