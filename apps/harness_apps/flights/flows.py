"""How a person operates Aerolane."""

from collections.abc import Sequence
from datetime import date, datetime

from harness.sdk import Operator, step_to
from harness.sdk.ui import day_name
from harness_apps.flights.catalogue import Flight, seats_like
from harness_apps.flights.screens.parts import flight_name
from harness_apps.flights.screens.seats import seat_name
from harness_apps.flights.state import Ticket


async def open_trips(phone: Operator) -> None:
    await phone.open("flights")
    await phone.tap("Trips")


async def open_ticket(phone: Operator, ticket: Ticket) -> None:
    await open_trips(phone)
    await phone.tap(ticket)


async def book(
    phone: Operator, flights: Sequence[Flight], *, fare: str, side: str, bags: int, card: str = ""
) -> None:
    """One flight, or out and back."""
    await phone.open("flights")
    await phone.select("Round trip" if len(flights) > 1 else "One way")
    await phone.tap("From" if flights[0].inbound else "To")
    await phone.tap(flights[0].city)
    for field, flight in zip(("Depart", "Return"), flights, strict=False):
        await phone.tap(field)
        await _pick_day(phone, flight.departs.date())
    await phone.tap("Search flights")
    for flight in flights:
        await phone.tap(flight_name(flight))
    await phone.tap(fare)
    for flight in flights:
        await pick_seat(phone, flight, side)
    await step_to(phone, "checked bags", bags)
    if card:
        await phone.select(card)
    await phone.tap("Pay and book")


async def pick_seat(phone: Operator, flight: Flight, side: str, zone: str = "") -> None:
    """Completes an open seat map."""
    await phone.select(seat_name(seats_like(flight, side, zone)[0]))
    await phone.tap("Confirm seat")


async def change_flight(phone: Operator, ticket: Ticket, flight: Flight, side: str) -> None:
    await open_ticket(phone, ticket)
    await phone.tap("Change flight")
    await _pick_day(phone, flight.departs.date())
    await phone.tap(flight_name(flight))
    await pick_seat(phone, flight, side)
    await phone.tap("Confirm change")


async def cancel(phone: Operator, ticket: Ticket) -> None:
    await open_ticket(phone, ticket)
    await phone.tap("Cancel flight")
    await phone.tap("Yes, cancel")


async def _pick_day(phone: Operator, day: date) -> None:
    while (shown := datetime.strptime(phone.texts("Month")[0], "%B %Y").date()) != day.replace(
        day=1
    ):
        await phone.tap("Next month" if shown < day else "Previous month")
    await phone.tap(day_name(day))
