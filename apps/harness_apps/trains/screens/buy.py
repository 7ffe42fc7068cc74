"""The timetable, the fares, and paying."""

from datetime import date, timedelta

from harness.sdk import World, ui
from harness_apps.shared.account import cards
from harness_apps.trains import commands
from harness_apps.trains.catalogue import (
    ANY,
    CLASSES,
    COACHES,
    HOURS,
    KINDS,
    SEATS,
    Journey,
    journey,
)
from harness_apps.trains.screens import parts, tickets
from harness_apps.trains.state import TICKETS


class Timetable(ui.Screen):
    origin: str
    destination: str
    day: date
    later_days: tuple[date, ...] = ()
    chosen: tuple[Journey, ...] = ()
    replaces: str = ""

    def render(self, world: World) -> ui.Node:
        trips = (journey(self.origin, self.destination, self.day, hour) for hour in HOURS)
        rows = [self._row(world, trip) for trip in trips if trip.departs > world.now]
        days = ui.Row(
            ui.IconButton(
                "chevron-left",
                "Previous day",
                ui.Set(day=self.day - timedelta(1)),
                disabled=self.day <= world.today,
            ),
            ui.Text(ui.day_name(self.day), weight=700, center=True, grow=True),
            ui.IconButton("chevron-right", "Next day", ui.Set(day=self.day + timedelta(1))),
            bg=ui.SURFACE,
        )
        return ui.Column(
            ui.TopBar(f"{self.origin} to {self.destination}"),
            days,
            ui.List(
                rows or ui.Empty("moon", "No more trains on this day"),
                key=str(self.day),
                pad=(0, 16),
            ),
        )

    def _row(self, world: World, trip: Journey) -> ui.Node:
        gone = commands.is_sold_out(world, trip)
        bars = (
            ui.Column(
                width=22 * len(ride.calls), height=5, radius=3, bg=parts.LINE_COLORS[ride.line]
            )
            for ride in trip.rides
        )
        way = f"{ui.duration(trip.minutes)} · {'1 change' if len(trip.rides) > 1 else 'Direct'}"
        return ui.Row(
            ui.Column(
                ui.Text(parts.times(trip), size=16, weight=700),
                ui.Row(bars, gap=4),
                ui.Note(way),
                gap=4,
                grow=True,
            ),
            ui.Text(
                "Sold out" if gone else ui.short_money(trip.cents()),
                weight=700,
                color=ui.DANGER if gone else ui.ACCENT,
            ),
            label=ui.clock_time(trip.departs),
            on_tap=ui.Go(self._after(world, trip)),
            disabled=gone,
            pad=(10, 0),
            css=f"border-bottom:1px solid {ui.LINE}",
        )

    def _after(self, world: World, trip: Journey) -> ui.Screen:
        if self.replaces:
            extra = ui.money(commands.exchange_cost(world[TICKETS][self.replaces], trip))
            body = f"{ui.day_name(trip.departs)}, {parts.times(trip)}. To pay: {extra}."
            swap = (ui.Do(commands.exchange, self.replaces, trip), ui.Back())
            return ui.Confirm("Take this train instead?", body, "Yes, exchange", swap)
        if self.later_days:
            return Timetable(self.destination, self.origin, self.later_days[0], chosen=(trip,))
        return Fares((*self.chosen, trip))


class Fares(ui.Screen):
    trips: tuple[Journey, ...]

    def render(self, world: World) -> ui.Node:
        def fare(travel_class: str, kind: str) -> ui.Node:
            cents = sum(trip.cents(travel_class, kind) for trip in self.trips)
            return ui.Center(
                ui.Text(kind, size=13, weight=600),
                ui.Text(ui.short_money(cents), size=18, weight=700, color=ui.ACCENT),
                ui.Note(f"{KINDS[kind][1]}% refund", size=11),
                label=f"{travel_class}, {kind}",
                on_tap=ui.Go(Checkout(self.trips, travel_class, kind)),
                pad=(8, 0),
                radius=6,
                bg=ui.SURFACE,
            )

        fares = (
            (
                ui.Heading(f"{name} class", size=16),
                ui.Grid(3, (fare(name, kind) for kind in KINDS), gap=8),
            )
            for name in CLASSES
        )
        stops = (parts.calling_points(ride) for trip in self.trips for ride in trip.rides)
        return ui.Column(
            ui.TopBar("Class and ticket"),
            ui.List(
                fares, ui.Heading("Calling points", size=16), stops, pad=(0, 16, 16, 16), gap=8
            ),
        )


class Checkout(ui.Screen):
    kept = ("coach", "seat", "card")
    trips: tuple[Journey, ...]
    travel_class: str
    kind: str
    coach: str = ANY
    seat: str = ANY
    card: str = ""

    def render(self, world: World) -> ui.Node:
        card = self.card or cards(world)[0]
        extras = commands.Extras(self.travel_class, self.kind, self.coach, self.seat)
        total = sum(trip.cents(self.travel_class, self.kind) for trip in self.trips)
        pay = ui.Choose("Pay with", cards(world), card, "card")
        buy = (
            ui.Do(commands.buy, self.trips, extras, card),
            ui.Restart(tickets.Tickets()),
            ui.Toast("Purchase complete"),
        )
        return ui.Column(
            ui.TopBar(f"{self.travel_class} · {self.kind}"),
            ui.List(
                (
                    ui.ListRow(
                        f"{t.origin} to {t.destination}",
                        f"{ui.day_name(t.departs)} · {parts.times(t)}",
                        lead="train-front",
                        pad=0,
                    )
                    for t in self.trips
                ),
                ui.Heading("Coach", size=16),
                ui.Grid(
                    2,
                    ui.Chips(
                        (ANY, *COACHES), self.coach, "coach", "{} coach".format, radius=6, pad=0
                    ),
                    gap=6,
                ),
                ui.Heading("Seat", size=16),
                ui.Grid(
                    3,
                    ui.Chips((ANY, *SEATS), self.seat, "seat", "{} seat".format, radius=6, pad=0),
                    gap=6,
                ),
                ui.LinkRow("Payment", card, lead="credit-card", to=pay),
                pad=(0, 16),
                gap=10,
            ),
            ui.BottomBar(ui.Obstacle(world, buy[0]), ui.Button("Buy", buy, detail=ui.money(total))),
        )
