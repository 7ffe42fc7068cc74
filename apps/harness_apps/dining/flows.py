"""How a person operates Tablefor."""

from datetime import datetime

from harness.sdk import Operator
from harness.sdk.ui import clock_time, day_name, plural


async def open_reservations(phone: Operator) -> None:
    await phone.open("dining")
    await phone.tap("Reservations")


async def book(phone: Operator, restaurant: str, start: datetime, party: int, seating: str) -> None:
    """Within the next two weeks."""
    await phone.open("dining")
    await phone.tap("Search")
    await phone.fill("Restaurant, cuisine or area", restaurant, enter=True)
    await phone.tap(restaurant)
    await phone.tap("Find a table")
    await phone.select(plural(party, "guest"))
    await phone.select(day_name(start))
    await phone.select(clock_time(start))
    await phone.tap("Choose seating")
    await phone.select(seating)
    await phone.tap("Continue")
    await phone.tap("Confirm reservation")
