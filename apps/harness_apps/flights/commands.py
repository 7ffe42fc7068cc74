"""Everything that changes Aerolane's state, with its rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from random import Random

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural
from harness_apps.flights.catalogue import (
    BAG_CENTS,
    FARES,
    MAX_BAGS,
    SEAT_FEES,
    Flight,
    free_seats,
    side_of,
    zone_of,
)
from harness_apps.flights.state import SOLD_OUT, TICKETS, Ticket
from harness_apps.shared import city
from harness_apps.shared.account import cards
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge

BRAND = "Aerolane"


@dataclass(frozen=True)
class Leg:
    flight: Flight
    seat: str


def bags_text(bags: int) -> str:
    return plural(bags, "checked bag") if bags else "No checked bag"


def seat_text(seat: str) -> str:
    return f"{seat} · {side_of(seat)} · {zone_of(seat)}" if seat else "Not assigned"


def price(flight: Flight, fare: str, bags: int, seat: str = "") -> int:
    return flight.cents + FARES[fare][0] + bags * BAG_CENTS + SEAT_FEES.get(fare, 0) * bool(seat)


def seat_fee(world: World, ticket: Ticket) -> int:
    """For a first seat on a fare without one. What is left at check-in is free."""
    return 0 if ticket.seat or check_in_is_open(world, ticket) else SEAT_FEES.get(ticket.fare, 0)


def refund(ticket: Ticket) -> int:
    return ticket.paid * FARES[ticket.fare][1] // 100


def change_cost(ticket: Ticket, leg: Leg) -> int:
    return max(0, price(leg.flight, ticket.fare, ticket.bags, leg.seat) - ticket.paid)


def is_sold_out(world: World, flight: Flight) -> bool:
    return world[SOLD_OUT].first(airline=flight.airline, day=flight.departs.date()) is not None


def is_coming(world: World, ticket: Ticket) -> bool:
    return not ticket.cancelled and ticket.flight.departs > world.now


def check_in_is_open(world: World, ticket: Ticket) -> bool:
    return is_coming(world, ticket) and ticket.day - world.today <= timedelta(1)


def book(world: World, legs: Sequence[Leg], fare: str, bags: int, card: str = "") -> list[Ticket]:
    """One leg, or out and back. The fare and the bags hold for both."""
    for leg in legs:
        _check_flight(world, leg.flight)
        if leg.seat or fare not in SEAT_FEES:
            _check_seat(leg.flight, leg.seat)
    if len(legs) > 1 and legs[1].flight.departs <= legs[0].flight.arrives:
        raise Refused("The return leaves before you land. Choose a later flight.")
    rng = Random(f"code/{world.today}/{len(world[TICKETS])}")
    code, card = "".join(rng.choices("BCDFGHJKLMNPQRTVWXZ2346789", k=6)), card or cards(world)[0]
    tickets = [
        world[TICKETS].add(
            Ticket(
                city=leg.flight.city,
                inbound=leg.flight.inbound,
                day=leg.flight.departs.date(),
                number=leg.flight.number,
                fare=fare,
                seat=leg.seat,
                bags=bags,
                card=card,
                code=code,
                paid=price(leg.flight, fare, bags, leg.seat),
            )
        )
        for leg in legs
    ]
    lines, extras = (
        [_describe(ticket) for ticket in tickets],
        f"{fare} fare, {bags_text(bags).lower()}",
    )
    world.log("flights.booked", f"Booked {' and '.join(lines)}; {extras}, on {card}", *tickets)
    payment = Payment(BRAND, sum(ticket.paid for ticket in tickets), "Travel", card)
    charge(world, payment, f"Your trip to {legs[0].flight.ends[1]} ({code})", *lines, extras)
    for ticket in tickets:
        _announce(world, ticket)
    return tickets


def change_flight(world: World, ticket_id: str, leg: Leg) -> None:
    ticket = _open_ticket(world, ticket_id)
    _check_flight(world, leg.flight)
    _check_seat(leg.flight, leg.seat)
    extra = change_cost(ticket, leg)
    ticket = world[TICKETS].update(
        ticket_id,
        day=leg.flight.departs.date(),
        number=leg.flight.number,
        seat=leg.seat,
        checked_in=False,
        paid=ticket.paid + extra,
    )
    world.log("flights.changed", f"Changed a flight to {_describe(ticket)}", ticket)
    if extra:
        charge(
            world,
            Payment(BRAND, extra, "Travel", ticket.card),
            "Your flight was changed",
            _describe(ticket),
        )
    _announce(world, ticket)


def change_seat(world: World, ticket_id: str, seat: str) -> None:
    ticket = _open_ticket(world, ticket_id)
    _check_seat(ticket.flight, seat)
    fee = seat_fee(world, ticket)
    ticket = world[TICKETS].update(ticket_id, seat=seat, paid=ticket.paid + fee)
    world.log("flights.seat_changed", f"Took seat {seat_text(seat)} on {ticket.number}", ticket)
    if fee:
        charge(world, Payment(BRAND, fee, "Travel", ticket.card), "Your seat", _describe(ticket))


def change_bags(world: World, ticket_id: str, bags: int) -> None:
    ticket = _open_ticket(world, ticket_id)
    if not 0 <= bags <= MAX_BAGS:
        raise Refused(f"You can check up to {MAX_BAGS} bags.")
    if extra := (bags - ticket.bags) * BAG_CENTS:
        world[TICKETS].update(ticket_id, bags=bags, paid=ticket.paid + extra)
        text = f"{bags_text(bags)} on {ticket.number}, {day_name(ticket.day)}"
        world.log("flights.bags_changed", text, ticket)
        charge(world, Payment(BRAND, extra, "Travel", ticket.card), "Your bags were updated", text)


def check_in(world: World, ticket_id: str) -> None:
    ticket = _open_ticket(world, ticket_id)
    if not check_in_is_open(world, ticket):
        raise Refused("Check-in opens the day before your flight.")
    if not ticket.seat:
        raise Refused("Choose a seat before you check in.")
    world[TICKETS].update(ticket_id, checked_in=True)
    world.log(
        "flights.checked_in", f"Checked in for {ticket.number} to {ticket.flight.ends[1]}", ticket
    )


def cancel(world: World, ticket_id: str) -> None:
    ticket = _open_ticket(world, ticket_id)
    world[TICKETS].update(ticket_id, cancelled=True)
    world.log("flights.cancelled", f"Canceled {_describe(ticket)}", ticket)
    if cents := refund(ticket):
        charge(
            world,
            Payment(BRAND, -cents, "Travel", ticket.card),
            "Your flight was canceled",
            _describe(ticket),
        )
    world.emit(Cancellation(ticket.id))


def _open_ticket(world: World, ticket_id: str) -> Ticket:
    if not is_coming(world, ticket := world[TICKETS][ticket_id]):
        raise Refused("This flight can no longer be changed.")
    return ticket


def _check_flight(world: World, flight: Flight) -> None:
    if flight.departs <= world.now:
        raise Refused("That flight has already left.")
    if is_sold_out(world, flight):
        raise Refused(f"{flight.number} is sold out.")
    if world[TICKETS].first(number=flight.number, day=flight.departs.date(), cancelled=False):
        raise Refused(f"You are already booked on {flight.number} that day.")


def _check_seat(flight: Flight, seat: str) -> None:
    if seat not in free_seats(flight.number, flight.departs.date()):
        raise Refused("Choose a seat that is free.")


def _describe(ticket: Ticket) -> str:
    flight = ticket.flight
    notes = ", ".join(filter(None, (flight.stops, flight.highlight)))
    return (
        f"{flight.airline} {flight.number} from {' to '.join(flight.ends)} on {day_name(ticket.day)} "
        f"at {clock_time(flight.departs)} ({notes}), seat {seat_text(ticket.seat)}"
    )


def _announce(world: World, ticket: Ticket) -> None:
    flight = ticket.flight
    airport = f"{ticket.city} Airport" if ticket.inbound else city.AIRPORT
    title = f"Flight to {flight.ends[1]} ({flight.number})"
    world.emit(Booking(ticket.id, title, flight.departs, flight.arrives, airport))
