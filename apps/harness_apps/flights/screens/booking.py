"""From a chosen flight to a paid ticket."""

from dataclasses import dataclass, replace
from datetime import date

from harness.sdk import World, ui
from harness_apps.flights import commands
from harness_apps.flights.catalogue import BAG_CENTS, FARES, MAX_BAGS, SEAT_FEES, Flight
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


def next_step(plan: Plan) -> ui.Screen:
    if len(plan.flights) < len(plan.days):
        return results.Results(plan, plan.days[len(plan.flights)])
    if not plan.fare:
        return Fares(plan)
    if len(plan.seats) < len(plan.flights):
        return seats.SeatMap(
            plan.flights[len(plan.seats)],
            lambda seat: ui.Go(next_step(replace(plan, seats=(*plan.seats, seat)))),
            fee=SEAT_FEES.get(plan.fare, 0),
            optional=plan.fare in SEAT_FEES and not plan.replaces,
        )
    return ReviewChange(plan) if plan.replaces else Review(plan)


class Fares(ui.Screen):
    plan: Plan

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar("Choose a fare"),
            ui.List(
                map(parts.summary, self.plan.flights),
                map(self._fare, FARES),
                bg=ui.SURFACE,
                pad=12,
                gap=10,
            ),
        )

    def _fare(self, fare: str) -> ui.Node:
        total = sum(commands.price(flight, fare, 0) for flight in self.plan.flights)
        perks = (
            ui.Row(
                ui.Icon(
                    "x" if perk.startswith("No ") else "plus" if "$" in perk else "check",
                    size=15,
                    color=ui.MUTED,
                ),
                ui.Note(perk),
                gap=6,
            )
            for perk in FARES[fare][2]
        )
        return ui.Row(
            ui.Column(ui.Heading(fare, size=18), perks, gap=2, grow=True),
            ui.Text(ui.short_money(total), size=20, weight=700, color=ui.ACCENT),
            ui.Chevron(),
            label=fare,
            on_tap=ui.Go(next_step(replace(self.plan, fare=fare))),
            pad=14,
            gap=6,
            radius=16,
            bg=ui.BACKGROUND,
            css=f"border-left:5px solid hsl(202,90%,{78 - 18 * list(FARES).index(fare)}%)",
        )


class Review(ui.Screen):
    kept = ("bags", "card")
    plan: Plan
    bags: int = 0
    card: str = ""

    def render(self, world: World) -> ui.Node:
        plan, card = self.plan, self.card or cards(world)[0]
        total = sum(commands.price(leg.flight, plan.fare, self.bags, leg.seat) for leg in plan.legs)
        pay = ui.Do(commands.book, plan.legs, plan.fare, self.bags, card).then(
            lambda tickets: ui.Restart(trips.Trips(), trips.TripPage(tickets[0].id))
        )
        bags = ui.Stepper("checked bags", self.bags, "bags", 0, MAX_BAGS)
        return ui.Column(
            ui.TopBar("Review and pay"),
            ui.List(
                (
                    parts.summary(
                        leg.flight, ui.Note(f"{plan.fare} · Seat {commands.seat_text(leg.seat)}")
                    )
                    for leg in plan.legs
                ),
                ui.ListRow(owner(world).name, "Passenger", lead="user", pad=(2, 0)),
                plan.fare in SEAT_FEES
                and any(plan.seats)
                and ui.ListRow(
                    "Seat choice",
                    f"{ui.short_money(SEAT_FEES[plan.fare])} per flight on {plan.fare}",
                    lead="armchair",
                    pad=(2, 0),
                ),
                ui.ListRow(
                    "Checked bags",
                    f"{ui.short_money(BAG_CENTS)} each, per flight",
                    lead="luggage",
                    trail=bags,
                    pad=(2, 0),
                ),
                ui.Column(
                    ui.Heading("Pay with", size=16),
                    (
                        ui.Option(name, ui.Set(card=name), name == card, pad=(10, 0))
                        for name in cards(world)
                    ),
                ),
                pad=(0, 16),
                gap=10,
            ),
            ui.BottomBar(
                ui.Obstacle(world, pay), ui.Button("Pay and book", pay, detail=ui.money(total))
            ),
        )


class ReviewChange(ui.Screen):
    plan: Plan

    def render(self, world: World) -> ui.Node:
        ticket, leg = world[TICKETS][self.plan.replaces], self.plan.legs[0]
        change = (
            ui.Do(commands.change_flight, ticket.id, leg),
            ui.Restart(trips.Trips(), trips.TripPage(ticket.id)),
        )
        return ui.Column(
            ui.TopBar("Change flight"),
            ui.List(
                ui.Heading("Current flight", size=16),
                parts.summary(ticket.flight),
                ui.Heading("New flight", size=16),
                parts.summary(leg.flight, ui.Note(f"Seat {commands.seat_text(leg.seat)}")),
                ui.Note(f"Your fare and bags carry over. Any difference goes on {ticket.card}."),
                pad=(0, 16),
                gap=10,
            ),
            ui.BottomBar(
                ui.Obstacle(world, change[0]),
                ui.Button(
                    "Confirm change",
                    change,
                    detail=ui.money(commands.change_cost(ticket, leg)),
                ),
            ),
        )
