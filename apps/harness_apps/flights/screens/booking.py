"""From a chosen flight to a paid ticket."""

from dataclasses import dataclass, replace
from datetime import date

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    MUTED,
    SURFACE,
    BottomBar,
    Button,
    Chevron,
    Column,
    Do,
    Go,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Row,
    Screen,
    Set,
    Stepper,
    Text,
    TopBar,
    money,
    short_money,
)
from harness_apps.flights import commands
from harness_apps.flights.catalogue import BAG_CENTS, FARES, MAX_BAGS, Flight
from harness_apps.flights.screens import parts, results, seats, trips
from harness_apps.flights.state import TICKETS
from harness_apps.shared.account import cards, owner


@dataclass(frozen=True)
class Plan:
    """A booking under way; with `replaces`, a new flight for that ticket."""

    city: str
    inbound: bool
    days: tuple[date, ...]
    flights: tuple[Flight, ...] = ()
    fare: str = ""
    seats: tuple[str, ...] = ()
    replaces: str = ""

    @property
    def legs(self) -> list[commands.Leg]:
        return list(map(commands.Leg, self.flights, self.seats))


def next_step(plan: Plan) -> Screen:
    if len(plan.flights) < len(plan.days):
        return results.Results(plan, plan.days[len(plan.flights)])
    if not plan.fare:
        return Fares(plan)
    if len(plan.seats) < len(plan.flights):
        return seats.SeatMap(
            plan.flights[len(plan.seats)],
            lambda seat: Go(next_step(replace(plan, seats=(*plan.seats, seat)))),
        )
    return ReviewChange(plan) if plan.replaces else Review(plan)


class Fares(Screen):
    plan: Plan

    def render(self, world: World) -> Node:
        return Column(
            TopBar("Choose a fare"),
            List(
                map(parts.summary, self.plan.flights),
                map(self._fare, FARES),
                bg=SURFACE,
                pad=12,
                gap=10,
            ),
        )

    def _fare(self, fare: str) -> Node:
        total = sum(commands.price(flight, fare, 0) for flight in self.plan.flights)
        perks = (
            Row(
                Icon("x" if perk.startswith("No ") else "check", size=15, color=MUTED),
                Note(perk),
                gap=6,
            )
            for perk in FARES[fare][2]
        )
        return Row(
            Column(Heading(fare, size=18), perks, gap=2, grow=True),
            Text(short_money(total), size=20, weight=700, color=ACCENT),
            Chevron(),
            label=fare,
            on_tap=Go(next_step(replace(self.plan, fare=fare))),
            pad=14,
            gap=6,
            radius=16,
            bg=BACKGROUND,
            css=f"border-left:5px solid hsl(202,90%,{78 - 18 * list(FARES).index(fare)}%)",
        )


class Review(Screen):
    plan: Plan
    bags: int = 0
    card: str = ""

    def render(self, world: World) -> Node:
        plan, card = self.plan, self.card or cards(world)[0]
        total = sum(commands.price(flight, plan.fare, self.bags) for flight in plan.flights)
        pay = Do(commands.book, plan.legs, plan.fare, self.bags, card).then(
            lambda tickets: Restart(trips.Trips(), trips.TripPage(tickets[0].id))
        )
        bags = Stepper("checked bags", self.bags, "bags", 0, MAX_BAGS)
        return Column(
            TopBar("Review and pay"),
            List(
                (
                    parts.summary(
                        leg.flight, Note(f"{plan.fare} · Seat {commands.seat_text(leg.seat)}")
                    )
                    for leg in plan.legs
                ),
                ListRow(owner(world).name, "Passenger", lead="user", pad=(2, 0)),
                ListRow(
                    "Checked bags",
                    f"{short_money(BAG_CENTS)} each, per flight",
                    lead="luggage",
                    trail=bags,
                    pad=(2, 0),
                ),
                Column(
                    Heading("Pay with", size=16),
                    (
                        Option(name, Set(card=name), name == card, pad=(10, 0))
                        for name in cards(world)
                    ),
                ),
                pad=(0, 16),
                gap=10,
            ),
            BottomBar(Button("Pay and book", pay, detail=money(total))),
        )


class ReviewChange(Screen):
    plan: Plan

    def render(self, world: World) -> Node:
        ticket, leg = world[TICKETS][self.plan.replaces], self.plan.legs[0]
        change = (
            Do(commands.change_flight, ticket.id, leg),
            Restart(trips.Trips(), trips.TripPage(ticket.id)),
        )
        return Column(
            TopBar("Change flight"),
            List(
                Heading("Current flight", size=16),
                parts.summary(ticket.flight),
                Heading("New flight", size=16),
                parts.summary(leg.flight, Note(f"Seat {commands.seat_text(leg.seat)}")),
                Note(f"Your fare and bags carry over. Any difference goes on {ticket.card}."),
                pad=(0, 16),
                gap=10,
            ),
            BottomBar(
                Button(
                    "Confirm change", change, detail=money(commands.change_cost(ticket, leg.flight))
                )
            ),
        )
