"""Everything that changes Railo's state, with its rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name
from harness_apps.shared import city
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge
from harness_apps.trains.catalogue import ANY, HUB, KINDS, Journey
from harness_apps.trains.state import SOLD_OUT, TICKETS, Ticket

BRAND = "Railo"


@dataclass(frozen=True)
class Extras:
    travel_class: str = "Standard"
    kind: str = "Advance"
    coach: str = ANY
    seat: str = ANY


def is_sold_out(world: World, trip: Journey) -> bool:
    return (
        world[SOLD_OUT].first(origin=trip.origin, day=trip.departs.date(), hour=trip.departs.hour)
        is not None
    )


def is_coming(world: World, ticket: Ticket) -> bool:
    return not ticket.cancelled and ticket.journey.departs > world.now


def refundable(ticket: Ticket) -> int:
    return ticket.paid * KINDS[ticket.kind][1] // 100


def exchange_cost(ticket: Ticket, trip: Journey) -> int:
    return max(0, trip.cents(ticket.travel_class, ticket.kind) - ticket.paid)


def buy(world: World, trips: Sequence[Journey], extras: Extras, card: str = "") -> list[Ticket]:
    for trip in trips:
        _check(world, trip)
    if len(trips) > 1 and trips[1].departs <= trips[0].arrives:
        raise Refused("The return leaves before you arrive. Choose a later train.")
    card = card or cards(world)[0]
    tickets = [
        world[TICKETS].add(
            Ticket(
                origin=trip.origin,
                destination=trip.destination,
                day=trip.departs.date(),
                hour=trip.departs.hour,
                travel_class=extras.travel_class,
                kind=extras.kind,
                coach=extras.coach,
                seat=extras.seat,
                card=card,
                paid=trip.cents(extras.travel_class, extras.kind),
            )
        )
        for trip in trips
    ]
    lines = [_describe(trip) for trip in trips]
    chosen = f"{extras.travel_class} class, {extras.kind}, {extras.coach} coach, {extras.seat} seat"
    world.log("trains.bought", f"Bought train tickets: {' and '.join(lines)}; {chosen}", *tickets)
    payment = Payment(BRAND, sum(ticket.paid for ticket in tickets), "Travel", card)
    charge(world, payment, f"Your tickets to {trips[0].destination}", *lines, chosen)
    for ticket in tickets:
        _announce(world, ticket)
    return tickets


def exchange(world: World, ticket_id: str, trip: Journey) -> None:
    ticket = _open_ticket(world, ticket_id)
    _check(world, trip)
    extra = exchange_cost(ticket, trip)
    ticket = world[TICKETS].update(
        ticket_id, day=trip.departs.date(), hour=trip.departs.hour, paid=ticket.paid + extra
    )
    world.log("trains.exchanged", f"Exchanged a ticket for {_describe(trip)}", ticket)
    if extra:
        charge(
            world, Payment(BRAND, extra, "Travel", ticket.card), "Your new train", _describe(trip)
        )
    _announce(world, ticket)


def cancel(world: World, ticket_id: str) -> None:
    ticket = world[TICKETS].update(_open_ticket(world, ticket_id).id, cancelled=True)
    text = _describe(ticket.journey)
    world.log("trains.cancelled", f"Canceled the ticket from {text}", ticket)
    if cents := refundable(ticket):
        charge(world, Payment(BRAND, -cents, "Travel", ticket.card), "Your refund", text)
    world.emit(Cancellation(ticket.id))


def give_feedback(world: World, ticket_id: str, text: str) -> None:
    if not text.strip():
        raise Refused("Write a few words first.")
    ticket = world[TICKETS].update(ticket_id, feedback=text.strip())
    world.log("trains.feedback", f"Told Railo: {ticket.feedback}", ticket)


def _open_ticket(world: World, ticket_id: str) -> Ticket:
    if not is_coming(world, ticket := world[TICKETS][ticket_id]):
        raise Refused("This ticket can no longer be changed.")
    return ticket


def _check(world: World, trip: Journey) -> None:
    if trip.departs <= world.now:
        raise Refused("That train has already left.")
    if is_sold_out(world, trip):
        raise Refused("That train is sold out.")


def _describe(trip: Journey) -> str:
    return f"{trip.origin} to {trip.destination}, {day_name(trip.departs)} at {clock_time(trip.departs)}"


def _announce(world: World, ticket: Ticket) -> None:
    trip = ticket.journey
    station = city.STATION if trip.origin == HUB else f"{trip.origin} Station"
    world.emit(
        Booking(ticket.id, f"Train to {trip.destination}", trip.departs, trip.arrives, station)
    )
