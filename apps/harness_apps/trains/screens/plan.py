"""The journey planner and the departures board."""

from collections.abc import Callable
from datetime import date

from harness.sdk import Refused, World, ui
from harness_apps.trains.catalogue import HOURS, HUB, LINES, STATIONS, journey
from harness_apps.trains.screens import buy, parts

_AMBER = "#ffc247"


class Home(ui.Screen):
    kept = ("kind", "origin", "destination", "out", "back")
    kind: str = "One way"
    origin: str = HUB
    destination: str = ""
    out: date | None = None
    back: date | None = None

    def render(self, world: World) -> ui.Node:
        out = self.out or world.today
        back = max(self.back or out, out)
        days = (out, back) if self.kind == "Round trip" else (out,)
        rows = (
            ("circle-dot", "From", self.origin, Stations(lambda s: ui.Set(origin=s))),
            (
                "map-pin",
                "To",
                self.destination or "Choose a station",
                Stations(lambda s: ui.Set(destination=s)),
            ),
            (
                "calendar",
                "Out",
                ui.day_name(out),
                ui.DatePicker(out, "out", world.today),
            ),
            (
                "undo-2",
                "Return",
                ui.day_name(back),
                ui.DatePicker(back, "back", out),
            ),
        )
        fields = (
            ui.Row(
                ui.Icon(icon, size=18, color=ui.ACCENT),
                ui.Note(name, width=48),
                ui.Text(value, size=17, weight=600),
                on_tap=ui.Go(to),
                pad=14,
                gap=10,
                radius=6,
                bg=ui.SURFACE,
            )
            for icon, name, value, to in rows[: 2 + len(days)]
        )
        form = ui.Column(
            ui.Segments(("One way", "Round trip"), self.kind, "kind"),
            fields,
            ui.Button("Find trains", ui.Do(self._timetable, days).then(ui.Go)),
            pad=16,
            gap=8,
        )
        return ui.Column(
            ui.TopBar("Railo", back=False, color=ui.ACCENT),
            ui.List(parts.landscape(), form),
        )

    def _timetable(self, world: World, days: tuple[date, ...]) -> ui.Screen:
        if self.destination in ("", self.origin):
            raise Refused("Choose two different stations.")
        return buy.Timetable(self.origin, self.destination, days[0], days[1:])


class Stations(ui.Screen):
    on_pick: Callable[[str], ui.Effect]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                name,
                ", ".join(line for line in LINES if name in LINES[line]),
                lead="train-front",
                on_tap=(ui.Back(), self.on_pick(name)),
                pad=(8, 0),
            )
            for name in STATIONS
            if ui.found(self.query, name, "Union" * (name == HUB), "station")
        ]
        return ui.Column(
            ui.TopBar("Stations"),
            ui.SearchField("Station name", self.query, margin=(0, 16, 6, 16), radius=6),
            ui.List(
                rows or ui.Empty("train-front", "No such station"), key=self.query, pad=(0, 16)
            ),
        )


class Board(ui.Screen):
    kept = ("station",)
    station: str = HUB

    def render(self, world: World) -> ui.Node:
        ends = [
            end
            for stops in LINES.values()
            if self.station in stops
            for end in (stops[0], stops[-1])
            if end != self.station
        ]
        trips = (journey(self.station, end, world.today, hour) for end in ends for hour in HOURS)
        rows = [
            ui.Row(
                ui.Text(ui.clock_time(trip.departs), width=76),
                ui.Column(
                    ui.Text(trip.destination, weight=700),
                    ui.Note(trip.rides[0].line, color="#b9b2a6"),
                    grow=True,
                ),
                ui.Text(f"Track {trip.platform}", size=14),
                label=f"{ui.clock_time(trip.departs)} to {trip.destination}",
                on_tap=ui.Go(buy.Fares((trip,))),
                pad=(9, 0),
                css="border-bottom:1px solid #37332d",
            )
            for trip in sorted(trips, key=lambda trip: trip.departs)
            if trip.departs > world.now
        ]
        change = ui.Button("Change", ui.Go(Stations(lambda s: ui.Set(station=s))), look="text")
        return ui.Column(
            ui.TopBar(self.station, change, back=False),
            ui.List(
                rows[:20] or ui.Text("No more trains today", pad=(24, 0)),
                key=self.station,
                bg="#1c1a17",
                color=_AMBER,
                pad=(4, 16),
            ),
        )
