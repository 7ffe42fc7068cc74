"""How a person operates Railo."""

from collections.abc import Sequence

from harness.sdk import Operator, pick_date
from harness.sdk.ui import clock_time
from harness_apps.trains.catalogue import Journey
from harness_apps.trains.commands import Extras
from harness_apps.trains.state import Ticket


async def open_tickets(phone: Operator) -> None:
    await phone.open("trains")
    await phone.tap("Tickets")


async def buy(phone: Operator, trips: Sequence[Journey], extras: Extras) -> None:
    """From Alderport: one way, or out and back."""
    await phone.open("trains")
    await phone.select("Round trip" if len(trips) > 1 else "One way")
    await phone.tap("To")
    await phone.tap(trips[0].destination)
    for field, trip in zip(("Out", "Return"), trips, strict=False):
        await phone.tap(field)
        await pick_date(phone, trip.departs.date())
    await phone.tap("Find trains")
    for trip in trips:
        await phone.tap(clock_time(trip.departs))
    await phone.tap(f"{extras.travel_class}, {extras.kind}")
    await phone.select(f"{extras.coach} coach")
    await phone.select(f"{extras.seat} seat")
    await phone.tap("Buy")


async def exchange(phone: Operator, ticket: Ticket, trip: Journey) -> None:
    await open_tickets(phone)
    await phone.tap(ticket)
    await phone.tap("Exchange")
    await pick_date(phone, trip.departs.date())
    await phone.tap(clock_time(trip.departs))
    await phone.tap("Yes, exchange")
