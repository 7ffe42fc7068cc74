"""Booking a class."""

from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import World, ui
from harness_apps.fitness import commands
from harness_apps.fitness.catalogue import (
    CLASS_TIMES,
    CLASSES,
    ROWS,
    SPOTS_IN_A_ROW,
    STUDIOS,
    ClassKind,
)
from harness_apps.fitness.screens import parts
from harness_apps.fitness.state import RESERVATIONS, Reservation
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Classes(ui.Screen):
    kept = ("query",)
    query: str = ""

    def render(self, world: World) -> ui.Node:
        posters = [
            _poster(k, ui.Go(Timetable(k.name)))
            for k in CLASSES.values()
            if ui.found(self.query, k.name, k.blurb)
        ]
        return ui.Column(
            ui.TopBar("CLASSES", back=False),
            ui.SearchField("Search classes", self.query, margin=(0, 14, 10, 14), radius=8),
            ui.List(
                posters or ui.Empty("search-x", "No such class"),
                key=self.query,
                gap=10,
                pad=(0, 14, 14, 14),
            ),
        )


class Timetable(ui.Screen):
    kind: str
    studio: str = STUDIOS[0]
    day: date | None = None
    at: time | None = None

    def render(self, world: World) -> ui.Node:
        day, days = self.day or world.today, [world.today + timedelta(ahead) for ahead in range(14)]
        times = [at for at in CLASS_TIMES if datetime.combine(day, at) > world.now]
        studios = (
            ui.Option(
                name,
                ui.Set(studio=name),
                name == self.studio,
                detail=city.locate(name).district,
                pad=(8, 0),
            )
            for name in STUDIOS
        )
        onward = ui.Toast("Choose a time first.")
        return ui.Column(
            ui.TopBar(self.kind.upper()),
            ui.List(
                _poster(CLASSES[self.kind], None),
                parts.title("Studio"),
                studios,
                parts.title("Day"),
                ui.Carousel(
                    ui.Chips(
                        days, day, "day", partial(ui.relative_day, today=world.today), radius=8
                    ),
                    key="Days",
                    gap=6,
                ),
                parts.title("Time"),
                ui.Grid(4, ui.Chips(times, self.at, "at", ui.clock_time, radius=8, pad=0), gap=6)
                if times
                else ui.Note("No more classes today."),
                pad=(0, 14, 14, 14),
            ),
            ui.BottomBar(
                ui.Button(
                    "Choose a spot",
                    ui.Go(Floor(self.kind, self.studio, datetime.combine(day, self.at)))
                    if self.at in times and self.at
                    else onward,
                )
            ),
        )


class Floor(ui.Screen):
    kind: str
    studio: str
    start: datetime
    row: str = ""
    spot: int = 0

    def render(self, world: World) -> ui.Node:
        book = ui.Do(commands.reserve, self.kind, self.studio, self.start, self.row, self.spot)
        rows = (
            ui.Column(
                ui.Note(row, center=True),
                ui.Row((self._spot(row, n + 1) for n in range(SPOTS_IN_A_ROW)), justify="between"),
                gap=6,
            )
            for row in ROWS
        )
        coach = ui.Center(
            ui.Text("COACH", size=12, weight=700),
            height=38,
            margin=(0, 80, 6, 80),
            radius=(0, 0, 40, 40),
            bg=ui.LINE,
        )
        return ui.Column(
            ui.TopBar("PICK YOUR SPOT"),
            ui.List(
                ui.ListRow(
                    f"{self.kind} at {self.studio}",
                    ui.day_and_time(self.start, world.today),
                    lead="calendar",
                ),
                ui.Column(coach, rows, gap=14, pad=(0, 16, 22, 16), radius=12, bg=ui.SURFACE),
                ui.Note(
                    "Gray spots are taken. Cancel free of charge until two hours before.",
                    pad=(12, 0),
                ),
                pad=(0, 14),
            ),
            ui.BottomBar(
                bool(self.spot) and ui.Obstacle(world, book),
                ui.Button(
                    "Book class",
                    book.then(lambda held: ui.Restart(Bookings(), Pass(held.id))),
                    detail=ui.money(CLASSES[self.kind].cents),
                    disabled=not self.spot,
                ),
            ),
        )

    def _spot(self, row: str, number: int) -> ui.Node:
        on = (row, number) == (self.row, self.spot)
        taken = number not in commands.free_spots(self.kind, self.studio, self.start, row)
        return ui.Center(
            ui.Text(
                str(number),
                weight=700,
                color=ui.ON_ACCENT if on else ui.MUTED if taken else ui.ACCENT,
            ),
            label=f"{row}, spot {number}",
            role="radio",
            selected=on,
            disabled=taken,
            on_tap=ui.Set(row=row, spot=number),
            width=50,
            height=56,
            radius=10,
            bg=ui.ACCENT if on else ui.LINE if taken else "",
            border="" if taken else ui.ACCENT,
        )


class Bookings(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        held = sorted(world[RESERVATIONS], key=lambda reservation: reservation.start, reverse=True)
        sections = {
            "Coming up": [h for h in held[::-1] if h.start > world.now],
            "Past classes": [h for h in held if h.start <= world.now],
        }
        content = [
            (
                parts.title(name),
                ui.Column(ui.Paged(listed, partial(reservation_row, world), self.shown), gap=8),
            )
            for name, listed in sections.items()
            if listed
        ]
        nothing = ui.Empty("ticket", "No classes yet")
        return ui.Column(
            ui.TopBar("BOOKINGS", back=False),
            ui.List(content or nothing, pad=(0, 14, 14, 14)),
        )


class Pass(ui.Screen):
    reservation_id: str

    def render(self, world: World) -> ui.Node:
        held = world[RESERVATIONS][self.reservation_id]
        spot, live = city.locate(held.studio), not held.cancelled and held.start > world.now
        confirm = ui.Confirm(
            "Cancel this class?",
            "You get a full refund.",
            "Yes, cancel",
            ui.Do(commands.cancel, held.id),
            "Keep it",
        )
        return ui.Column(
            ui.TopBar("CANCELED" if held.cancelled else "YOU'RE IN" if live else "ATTENDED"),
            ui.List(
                _poster(CLASSES[held.kind], None),
                ui.ListRow(
                    ui.day_and_time(held.start, world.today),
                    "Arrive ten minutes early",
                    lead="calendar",
                ),
                ui.ListRow(f"{held.row}, spot {held.spot}", lead="layout-grid"),
                ui.ListRow(held.studio, spot.address, lead="map-pin"),
                CityMap([spot], dark=True, height=150, radius=12),
                pad=(0, 14, 14, 14),
            ),
            live and ui.BottomBar(ui.Button("Cancel class", ui.Go(confirm), look="outline")),
            shows=held,
        )


def _poster(kind: ClassKind, action: ui.Go | None) -> ui.Node:
    return ui.Row(
        ui.Column(
            ui.Heading(kind.name.upper(), size=26),
            ui.Text(kind.blurb, size=13),
            ui.Text(
                f"{ui.duration(kind.minutes)} · {ui.money(kind.cents)}",
                size=13,
                weight=700,
                pad=(6, 0, 0, 0),
            ),
            grow=True,
        ),
        ui.Center(ui.Emoji(kind.emoji, size=58), width=88, height=88, radius=44, bg="#ffffff26"),
        label=kind.name,
        on_tap=action,
        gap=10,
        pad=14,
        radius=12,
        bg=kind.color,
    )


def reservation_row(world: World, held: Reservation) -> ui.Node:
    kind = CLASSES[held.kind]
    return ui.Row(
        ui.Center(ui.Emoji(kind.emoji, size=30), width=52, height=52, radius=8, bg=kind.color),
        ui.Column(
            ui.Text(held.kind, weight=700),
            ui.Text(ui.day_and_time(held.start, world.today), size=13.5),
            ui.Note("Canceled", color=ui.DANGER)
            if held.cancelled
            else ui.Note(f"{held.studio} · {held.row}"),
            grow=True,
        ),
        on_tap=ui.Go(Pass(held.id)),
        shows=held,
        gap=12,
        pad=10,
        radius=10,
        bg=ui.SURFACE,
    )
