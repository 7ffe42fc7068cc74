"""The timetable, the fares, and paying."""

from datetime import date, timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    LINE,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Center,
    Chevron,
    Chips,
    Choose,
    Column,
    Confirm,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    Set,
    Text,
    Toast,
    TopBar,
    clock_time,
    day_name,
    duration,
    money,
    short_money,
)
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


class Timetable(Screen):
    origin: str
    destination: str
    day: date
    later_days: tuple[date, ...] = ()
    chosen: tuple[Journey, ...] = ()
    replaces: str = ""

    def render(self, world: World) -> Node:
        trips = (journey(self.origin, self.destination, self.day, hour) for hour in HOURS)
        rows = [self._row(world, trip) for trip in trips if trip.departs > world.now]
        days = Row(
            IconButton(
                "chevron-left",
                "Previous day",
                Set(day=self.day - timedelta(1)),
                disabled=self.day <= world.today,
            ),
            Text(day_name(self.day), weight=700, center=True, grow=True),
            IconButton("chevron-right", "Next day", Set(day=self.day + timedelta(1))),
            bg=SURFACE,
        )
        return Column(
            TopBar(f"{self.origin} to {self.destination}"),
            days,
            List(
                rows or Empty("moon", "No more trains on this day"), key=str(self.day), pad=(0, 16)
            ),
        )

    def _row(self, world: World, trip: Journey) -> Node:
        gone = commands.is_sold_out(world, trip)
        bars = (
            Column(width=22 * len(ride.calls), height=5, radius=3, bg=parts.LINE_COLORS[ride.line])
            for ride in trip.rides
        )
        way = f"{duration(trip.minutes)} · {'1 change' if len(trip.rides) > 1 else 'Direct'}"
        return Row(
            Column(
                Text(parts.times(trip), size=16, weight=700),
                Row(bars, gap=4),
                Note(way),
                gap=4,
                grow=True,
            ),
            Text(
                "Sold out" if gone else short_money(trip.cents()),
                weight=700,
                color=DANGER if gone else ACCENT,
            ),
            label=clock_time(trip.departs),
            on_tap=Go(self._after(world, trip)),
            disabled=gone,
            pad=(10, 0),
            css=f"border-bottom:1px solid {LINE}",
        )

    def _after(self, world: World, trip: Journey) -> Screen:
        if self.replaces:
            extra = money(commands.exchange_cost(world[TICKETS][self.replaces], trip))
            body = f"{day_name(trip.departs)}, {parts.times(trip)}. To pay: {extra}."
            swap = (Do(commands.exchange, self.replaces, trip), Back())
            return Confirm("Take this train instead?", body, "Yes, exchange", swap)
        if self.later_days:
            return Timetable(self.destination, self.origin, self.later_days[0], chosen=(trip,))
        return Fares((*self.chosen, trip))


class Fares(Screen):
    trips: tuple[Journey, ...]

    def render(self, world: World) -> Node:
        def fare(travel_class: str, kind: str) -> Node:
            cents = sum(trip.cents(travel_class, kind) for trip in self.trips)
            return Center(
                Text(kind, size=13, weight=600),
                Text(short_money(cents), size=18, weight=700, color=ACCENT),
                Note(f"{KINDS[kind][1]}% refund", size=11),
                label=f"{travel_class}, {kind}",
                on_tap=Go(Checkout(self.trips, travel_class, kind)),
                pad=(8, 0),
                radius=6,
                bg=SURFACE,
            )

        fares = (
            (
                Heading(f"{name} class", size=16),
                Grid(3, (fare(name, kind) for kind in KINDS), gap=8),
            )
            for name in CLASSES
        )
        stops = (parts.calling_points(ride) for trip in self.trips for ride in trip.rides)
        return Column(
            TopBar("Class and ticket"),
            List(fares, Heading("Calling points", size=16), stops, pad=(0, 16, 16, 16), gap=8),
        )


class Checkout(Screen):
    trips: tuple[Journey, ...]
    travel_class: str
    kind: str
    coach: str = ANY
    seat: str = ANY
    card: str = ""

    def render(self, world: World) -> Node:
        card = self.card or cards(world)[0]
        extras = commands.Extras(self.travel_class, self.kind, self.coach, self.seat)
        total = sum(trip.cents(self.travel_class, self.kind) for trip in self.trips)
        pay = Choose("Pay with", cards(world), card, lambda name: Set(card=name))
        buy = (
            Do(commands.buy, self.trips, extras, card),
            Restart(tickets.Tickets()),
            Toast("Purchase complete"),
        )
        return Column(
            TopBar(f"{self.travel_class} · {self.kind}"),
            List(
                (
                    ListRow(
                        f"{t.origin} to {t.destination}",
                        f"{day_name(t.departs)} · {parts.times(t)}",
                        lead="train-front",
                        pad=0,
                    )
                    for t in self.trips
                ),
                Heading("Coach", size=16),
                Grid(
                    2,
                    Chips((ANY, *COACHES), self.coach, "coach", "{} coach".format, radius=6, pad=0),
                    gap=6,
                ),
                Heading("Seat", size=16),
                Grid(
                    3,
                    Chips((ANY, *SEATS), self.seat, "seat", "{} seat".format, radius=6, pad=0),
                    gap=6,
                ),
                ListRow("Payment", card, lead="credit-card", trail=Chevron(), on_tap=Go(pay)),
                pad=(0, 16),
                gap=10,
            ),
            BottomBar(Button("Buy", buy, detail=money(total))),
        )
