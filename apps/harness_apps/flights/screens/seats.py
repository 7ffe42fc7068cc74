"""The cabin."""

from collections.abc import Callable

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    LINE,
    ON_ACCENT,
    SURFACE,
    BottomBar,
    Button,
    Center,
    Column,
    Effect,
    List,
    Node,
    Note,
    Props,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
)
from harness_apps.flights.catalogue import ROWS_PER_ZONE, ZONES, Flight, free_seats, side_of
from harness_apps.flights.commands import seat_text

_FREE: Props = {"bg": "#cde6f7", "color": ACCENT}
_TAKEN: Props = {"bg": "#eceef1", "color": "#9aa1ab"}
_MINE: Props = {"bg": ACCENT, "color": ON_ACCENT}


def seat_name(seat: str) -> str:
    return f"Seat {seat}, {side_of(seat).lower()}"


class SeatMap(Screen):
    flight: Flight
    on_pick: Callable[[str], Effect]
    seat: str = ""

    def render(self, world: World) -> Node:
        free = free_seats(self.flight.number, self.flight.departs.date())
        zones = (
            (
                Note(f"{zone} section", center=True, weight=600, pad=(8, 0, 2, 0)),
                [self._row(number * ROWS_PER_ZONE + row + 1, free) for row in range(ROWS_PER_ZONE)],
            )
            for number, zone in enumerate(ZONES)
        )
        legend = (
            Row(Column(width=14, height=14, radius=4, bg=look["bg"]), Note(name), gap=5)
            for name, look in (("Free", _FREE), ("Taken", _TAKEN), ("Yours", _MINE))
        )
        cabin = Column(
            Row(
                Column(width=90, height=16, radius=(45, 45, 4, 4), bg="#27415a"),
                justify="center",
                pad=(26, 0, 6, 0),
            ),
            zones,
            gap=6,
            pad=(0, 0, 24, 0),
            radius=(150, 150, 40, 40),
            bg=BACKGROUND,
            border=LINE,
        )
        return Column(
            TopBar(f"Seat to {self.flight.ends[1]}"),
            Row(legend, justify="center", gap=18, pad=(0, 0, 8, 0)),
            List(cabin, bg=SURFACE, pad=(12, 24)),
            BottomBar(
                Text(
                    seat_text(self.seat) if self.seat else "Tap a free seat",
                    weight=600,
                    center=True,
                ),
                Button(
                    "Confirm seat",
                    self.on_pick(self.seat) if self.seat else (),
                    disabled=not self.seat,
                ),
            ),
        )

    def _row(self, row: int, free: tuple[str, ...]) -> Node:
        def place(letter: str) -> Node:
            seat = f"{row}{letter}"
            style: Props = {
                "label": seat_name(seat),
                "on_tap": Set(seat=seat),
                "disabled": seat not in free,
            }
            style |= {
                "selected": seat == self.seat,
                "width": 37,
                "height": 37,
                "radius": (11, 11, 5, 5),
            }
            style |= _MINE if seat == self.seat else _FREE if seat in free else _TAKEN
            return Center(Text(letter if seat in free else "×", size=13, weight=600), **style)

        return Row(
            map(place, "ABC"),
            Note(str(row), width=26, center=True),
            map(place, "DEF"),
            gap=5,
            justify="center",
        )
