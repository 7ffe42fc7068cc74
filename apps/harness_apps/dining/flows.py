"""How a person operates Tablefor."""

from datetime import datetime

from harness.sdk import Operator, pick_date
from harness.sdk.ui import clock_time, day_name, plural


async def open_reservations(phone: Operator) -> None:
    await phone.open("dining")
    await phone.tap("Reservations")


async def book(
    phone: Operator,
    restaurant: str,
    start: datetime,
    party: int,
    seating: str,
    *,
    far_ahead: bool = False,
) -> None:
    """Only the next two weeks are on the page; a day `far_ahead` is picked from the calendar."""
    await phone.open("dining")
    await phone.tap("Search")
    await phone.fill("Restaurant, cuisine or area", restaurant, enter=True)
    await phone.tap(restaurant)
    await phone.tap("Find a table")
    await phone.select(plural(party, "guest"))
    if far_ahead:
        await phone.tap("Pick another date")
        await pick_date(phone, start.date())
    else:
        await phone.select(day_name(start))
    await phone.select(clock_time(start))
    await phone.tap("Choose seating")
    await phone.select(seating)
    await phone.tap("Continue")
    await phone.tap("Confirm reservation")
