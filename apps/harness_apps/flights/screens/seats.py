"""The cabin."""

from collections.abc import Callable

from harness.sdk import World, ui
from harness_apps.flights.catalogue import ROWS_PER_ZONE, ZONES, Flight, free_seats, side_of
from harness_apps.flights.commands import seat_text

_FREE: ui.Props = {"bg": "#cde6f7", "color": ui.ACCENT}
_TAKEN: ui.Props = {"bg": "#eceef1", "color": "#9aa1ab"}
_MINE: ui.Props = {"bg": ui.ACCENT, "color": ui.ON_ACCENT}


def seat_name(seat: str) -> str:
    return f"Seat {seat}, {side_of(seat).lower()}"


class SeatMap(ui.Screen):
    flight: Flight
    on_pick: Callable[[str], ui.Effect]
    seat: str = ""
    fee: int = 0
    optional: bool = False

    def render(self, world: World) -> ui.Node:
        free = free_seats(self.flight.number, self.flight.departs.date())
        zones = (
            (
                ui.Note(f"{zone} section", center=True, weight=600, pad=(8, 0, 2, 0)),
                [self._row(number * ROWS_PER_ZONE + row + 1, free) for row in range(ROWS_PER_ZONE)],
            )
            for number, zone in enumerate(ZONES)
        )
        legend = (
            ui.Row(ui.Column(width=14, height=14, radius=4, bg=look["bg"]), ui.Note(name), gap=5)
            for name, look in (("Free", _FREE), ("Taken", _TAKEN), ("Yours", _MINE))
        )
        cabin = ui.Column(
            ui.Row(
                ui.Column(width=90, height=16, radius=(45, 45, 4, 4), bg="#27415a"),
                justify="center",
                pad=(26, 0, 6, 0),
            ),
            zones,
            gap=6,
            pad=(0, 0, 24, 0),
            radius=(150, 150, 40, 40),
            bg=ui.BACKGROUND,
            border=ui.LINE,
        )
        return ui.Column(
            ui.TopBar(f"Seat to {self.flight.ends[1]}"),
            ui.Row(legend, justify="center", gap=18, pad=(0, 0, 8, 0)),
            ui.List(cabin, bg=ui.SURFACE, pad=(12, 24)),
            ui.BottomBar(
                ui.Text(
                    seat_text(self.seat) if self.seat else "Tap a free seat",
                    weight=600,
                    center=True,
                ),
                ui.Button(
                    "Confirm seat",
                    self.on_pick(self.seat) if self.seat else (),
                    disabled=not self.seat,
                    detail=ui.money(self.fee) if self.fee else "",
                ),
                self.optional
                and ui.Button(
                    "Skip, and pick at check-in", self.on_pick(""), look="text", height=36
                ),
            ),
        )

    def _row(self, row: int, free: tuple[str, ...]) -> ui.Node:
        def place(letter: str) -> ui.Node:
            seat = f"{row}{letter}"
            style: ui.Props = {
                "label": seat_name(seat),
                "on_tap": ui.Set(seat=seat),
                "disabled": seat not in free,
            }
            style |= {
                "selected": seat == self.seat,
                "width": 37,
                "height": 37,
                "radius": (11, 11, 5, 5),
            }
            style |= _MINE if seat == self.seat else _FREE if seat in free else _TAKEN
            return ui.Center(ui.Text(letter if seat in free else "×", size=13, weight=600), **style)

        return ui.Row(
            map(place, "ABC"),
            ui.Note(str(row), width=26, center=True),
            map(place, "DEF"),
            gap=5,
            justify="center",
        )
