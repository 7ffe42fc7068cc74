"""How a person operates Zoomly."""

from datetime import datetime

from harness.sdk import Operator, pick_date, pick_time
from harness.sdk.ui import plural
from harness_apps.rides.state import Ride
from harness_apps.shared.place_search import pick_place


async def open_activity(phone: Operator) -> None:
    await phone.open("rides")
    await phone.tap("Activity")


async def book(
    phone: Operator,
    pickup: str,
    destination: str,
    ride_type: str,
    *,
    scheduled_for: datetime | None = None,
    card: str = "",
) -> None:
    await phone.open("rides")
    await phone.tap("Where to?")
    await pick_place(phone, destination)
    await phone.tap("Pickup")
    await pick_place(phone, pickup)
    if scheduled_for:
        await phone.tap("Schedule")
        await phone.tap("Date")
        await pick_date(phone, scheduled_for.date())
        await phone.tap("Time")
        await pick_time(phone, scheduled_for.time())
    await phone.tap("See prices")
    await phone.select(ride_type)
    if card:
        await phone.tap("Payment")
        await phone.tap(card)
    await phone.tap("Schedule ride" if scheduled_for else "Request ride")


async def rate(phone: Operator, ride: Ride, stars: int, tip_percent: int) -> None:
    await open_activity(phone)
    await phone.tap(ride)
    await phone.tap("Rate and tip")
    await phone.select(plural(stars, "star"))
    await phone.select(f"{tip_percent}%" if tip_percent else "No tip")
    await phone.tap("Submit")
