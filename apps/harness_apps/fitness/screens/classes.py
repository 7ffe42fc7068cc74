"""Booking a class."""

from datetime import date, datetime, time, timedelta
from functools import partial

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    MUTED,
    ON_ACCENT,
    SURFACE,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chips,
    Column,
    Confirm,
    Do,
    Emoji,
    Empty,
    Go,
    Grid,
    Heading,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_and_time,
    duration,
    found,
    money,
    relative_day,
)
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
from harness_apps.fitness.state import RESERVATIONS
from harness_apps.shared import city
from harness_apps.shared.city_map import CityMap


class Classes(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        posters = [
            _poster(k, Go(Timetable(k.name)))
            for k in CLASSES.values()
            if found(self.query, k.name, k.blurb)
        ]
        return Column(
            TopBar("CLASSES", back=False),
            SearchField("Search classes", self.query, margin=(0, 14, 10, 14), radius=8),
            List(
                posters or Empty("search-x", "No such class"),
                key=self.query,
                gap=10,
                pad=(0, 14, 14, 14),
            ),
            parts.tabs(self),
        )


class Timetable(Screen):
    kind: str
    studio: str = STUDIOS[0]
    day: date | None = None
    at: time | None = None

    def render(self, world: World) -> Node:
        day, days = self.day or world.today, [world.today + timedelta(ahead) for ahead in range(14)]
        times = [at for at in CLASS_TIMES if datetime.combine(day, at) > world.now]
        studios = (
            Option(
                name,
                Set(studio=name),
                name == self.studio,
                detail=city.locate(name).district,
                pad=(8, 0),
            )
            for name in STUDIOS
        )
        onward = Toast("Choose a time first.")
        return Column(
            TopBar(self.kind.upper()),
            List(
                _poster(CLASSES[self.kind], None),
                parts.title("Studio"),
                studios,
                parts.title("Day"),
                Carousel(
                    Chips(days, day, "day", partial(relative_day, today=world.today), radius=8),
                    key="Days",
                    gap=6,
                ),
                parts.title("Time"),
                Grid(4, Chips(times, self.at, "at", clock_time, radius=8, pad=0), gap=6)
                if times
                else Note("No more classes today."),
                pad=(0, 14, 14, 14),
            ),
            BottomBar(
                Button(
                    "Choose a spot",
                    Go(Floor(self.kind, self.studio, datetime.combine(day, self.at)))
                    if self.at in times and self.at
                    else onward,
                )
            ),
        )


class Floor(Screen):
    kind: str
    studio: str
    start: datetime
    row: str = ""
    spot: int = 0

    def render(self, world: World) -> Node:
        book = Do(commands.reserve, self.kind, self.studio, self.start, self.row, self.spot)
        rows = (
            Column(
                Note(row, center=True),
                Row((self._spot(row, n + 1) for n in range(SPOTS_IN_A_ROW)), justify="between"),
                gap=6,
            )
            for row in ROWS
        )
        coach = Center(
            Text("COACH", size=12, weight=700),
            height=38,
            margin=(0, 80, 6, 80),
            radius=(0, 0, 40, 40),
            bg=LINE,
        )
        return Column(
            TopBar("PICK YOUR SPOT"),
            List(
                ListRow(
                    f"{self.kind} at {self.studio}",
                    day_and_time(self.start, world.today),
                    lead="calendar",
                ),
                Column(coach, rows, gap=14, pad=(0, 16, 22, 16), radius=12, bg=SURFACE),
                Note(
                    "Gray spots are taken. Cancel free of charge until two hours before.",
                    pad=(12, 0),
                ),
                pad=(0, 14),
            ),
            BottomBar(
                Button(
                    "Book class",
                    book.then(lambda held: Restart(Bookings(), Pass(held.id))),
                    detail=money(CLASSES[self.kind].cents),
                    disabled=not self.spot,
                )
            ),
        )

    def _spot(self, row: str, number: int) -> Node:
        on = (row, number) == (self.row, self.spot)
        taken = number not in commands.free_spots(self.kind, self.studio, self.start, row)
        return Center(
            Text(str(number), weight=700, color=ON_ACCENT if on else MUTED if taken else ACCENT),
            label=f"{row}, spot {number}",
            role="radio",
            selected=on,
            disabled=taken,
            on_tap=Set(row=row, spot=number),
            width=50,
            height=56,
            radius=10,
            bg=ACCENT if on else LINE if taken else "",
            border="" if taken else ACCENT,
        )


class Bookings(Screen):
    def render(self, world: World) -> Node:
        held = sorted(world[RESERVATIONS], key=lambda reservation: reservation.start, reverse=True)
        sections = {
            "Coming up": [h for h in held[::-1] if h.start > world.now],
            "Past classes": [h for h in held if h.start <= world.now],
        }
        content = [
            (parts.title(name), Column((parts.reservation_row(world, h) for h in listed), gap=8))
            for name, listed in sections.items()
            if listed
        ]
        nothing = Empty("ticket", "No classes yet")
        return Column(
            TopBar("BOOKINGS", back=False),
            List(content or nothing, pad=(0, 14, 14, 14)),
            parts.tabs(self),
        )


class Pass(Screen):
    reservation_id: str

    def render(self, world: World) -> Node:
        held = world[RESERVATIONS][self.reservation_id]
        spot, live = city.locate(held.studio), not held.cancelled and held.start > world.now
        confirm = Confirm(
            "Cancel this class?",
            "You get a full refund.",
            "Yes, cancel",
            Do(commands.cancel, held.id),
            "Keep it",
        )
        return Column(
            TopBar("CANCELED" if held.cancelled else "YOU'RE IN" if live else "ATTENDED"),
            List(
                _poster(CLASSES[held.kind], None),
                ListRow(
                    day_and_time(held.start, world.today),
                    "Arrive ten minutes early",
                    lead="calendar",
                ),
                ListRow(f"{held.row}, spot {held.spot}", lead="layout-grid"),
                ListRow(held.studio, spot.address, lead="map-pin"),
                CityMap([spot], dark=True, height=150, radius=12),
                pad=(0, 14, 14, 14),
            ),
            live and BottomBar(Button("Cancel class", Go(confirm), look="outline")),
            shows=held,
        )


def _poster(kind: ClassKind, action: Go | None) -> Node:
    return Row(
        Column(
            Heading(kind.name.upper(), size=26),
            Text(kind.blurb, size=13),
            Text(
                f"{duration(kind.minutes)} · {money(kind.cents)}",
                size=13,
                weight=700,
                pad=(6, 0, 0, 0),
            ),
            grow=True,
        ),
        Center(Emoji(kind.emoji, size=58), width=88, height=88, radius=44, bg="#ffffff26"),
        label=kind.name,
        on_tap=action,
        gap=10,
        pad=14,
        radius=12,
        bg=kind.color,
    )
