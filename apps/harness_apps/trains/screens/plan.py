"""The journey planner and the departures board."""

from collections.abc import Callable
from datetime import date

from harness.sdk import Refused, World
from harness.sdk.ui import (
    ACCENT,
    SURFACE,
    Back,
    Button,
    Column,
    DatePicker,
    Do,
    Effect,
    Empty,
    Go,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Segments,
    Set,
    Text,
    TopBar,
    clock_time,
    day_name,
    found,
)
from harness_apps.trains.catalogue import HOURS, HUB, LINES, STATIONS, journey
from harness_apps.trains.screens import buy, parts

_AMBER = "#ffc247"


class Home(Screen):
    kind: str = "One way"
    origin: str = HUB
    destination: str = ""
    out: date | None = None
    back: date | None = None

    def render(self, world: World) -> Node:
        out = self.out or world.today
        back = max(self.back or out, out)
        days = (out, back) if self.kind == "Round trip" else (out,)
        rows = (
            ("circle-dot", "From", self.origin, Stations(lambda s: Set(origin=s))),
            (
                "map-pin",
                "To",
                self.destination or "Choose a station",
                Stations(lambda s: Set(destination=s)),
            ),
            ("calendar", "Out", day_name(out), DatePicker(out, lambda d: Set(out=d), world.today)),
            ("undo-2", "Return", day_name(back), DatePicker(back, lambda d: Set(back=d), out)),
        )
        fields = (
            Row(
                Icon(icon, size=18, color=ACCENT),
                Note(name, width=48),
                Text(value, size=17, weight=600),
                on_tap=Go(to),
                pad=14,
                gap=10,
                radius=6,
                bg=SURFACE,
            )
            for icon, name, value, to in rows[: 2 + len(days)]
        )
        form = Column(
            Segments(("One way", "Round trip"), self.kind, "kind"),
            fields,
            Button("Find trains", Do(self._timetable, days).then(Go)),
            pad=16,
            gap=8,
        )
        return Column(
            TopBar("Railo", back=False, color=ACCENT),
            List(parts.landscape(), form),
            parts.tabs(self),
        )

    def _timetable(self, world: World, days: tuple[date, ...]) -> Screen:
        if self.destination in ("", self.origin):
            raise Refused("Choose two different stations.")
        return buy.Timetable(self.origin, self.destination, days[0], days[1:])


class Stations(Screen):
    on_pick: Callable[[str], Effect]
    query: str = ""

    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                name,
                ", ".join(line for line in LINES if name in LINES[line]),
                lead="train-front",
                on_tap=(Back(), self.on_pick(name)),
                pad=(8, 0),
            )
            for name in STATIONS
            if found(self.query, name, "Union" * (name == HUB), "station")
        ]
        return Column(
            TopBar("Stations"),
            SearchField("Station name", self.query, margin=(0, 16, 6, 16), radius=6),
            List(rows or Empty("train-front", "No such station"), key=self.query, pad=(0, 16)),
        )


class Board(Screen):
    station: str = HUB

    def render(self, world: World) -> Node:
        ends = [
            end
            for stops in LINES.values()
            if self.station in stops
            for end in (stops[0], stops[-1])
            if end != self.station
        ]
        trips = (journey(self.station, end, world.today, hour) for end in ends for hour in HOURS)
        rows = [
            Row(
                Text(clock_time(trip.departs), width=76),
                Column(
                    Text(trip.destination, weight=700),
                    Note(trip.rides[0].line, color="#b9b2a6"),
                    grow=True,
                ),
                Text(f"Track {trip.platform}", size=14),
                label=f"{clock_time(trip.departs)} to {trip.destination}",
                on_tap=Go(buy.Fares((trip,))),
                pad=(9, 0),
                css="border-bottom:1px solid #37332d",
            )
            for trip in sorted(trips, key=lambda trip: trip.departs)
            if trip.departs > world.now
        ]
        change = Button("Change", Go(Stations(lambda s: Set(station=s))), look="text")
        return Column(
            TopBar(self.station, change, back=False),
            List(
                rows[:20] or Text("No more trains today", pad=(24, 0)),
                key=self.station,
                bg="#1c1a17",
                color=_AMBER,
                pad=(4, 16),
            ),
            parts.tabs(self),
        )
