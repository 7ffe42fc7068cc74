"""How a person operates Nightly."""

from datetime import date, datetime

from harness.sdk import Operator, step_to
from harness.sdk.ui import day_name
from harness_apps.hotels.catalogue import Hotel
from harness_apps.hotels.state import Stay


async def open_stays(phone: Operator) -> None:
    await phone.open("hotels")
    await phone.tap("Stays")


async def open_stay(phone: Operator, stay: Stay) -> None:
    await open_stays(phone)
    await phone.tap(stay)


async def book(
    phone: Operator,
    hotel: Hotel,
    check_in: date,
    check_out: date,
    *,
    room: str,
    rate: str,
    request: str,
    guests: int = 1,
    card: str = "",
) -> None:
    await phone.open("hotels")
    await phone.tap("Where")
    await phone.tap(hotel.city)
    await phone.tap("When")
    await _pick_nights(phone, check_in, check_out)
    await step_to(phone, "guests", guests)
    await phone.tap("Search hotels")
    await phone.tap(hotel.name)
    await phone.tap("Choose a room")
    await phone.tap(f"{room}, {rate} rate")
    await phone.select(request)
    if card:
        await phone.tap("Payment")
        await phone.tap(card)
    await phone.tap("Reserve")


async def change_dates(phone: Operator, stay: Stay, check_in: date, check_out: date) -> None:
    await open_stay(phone, stay)
    await phone.tap("Change dates")
    await _pick_nights(phone, check_in, check_out)


async def cancel(phone: Operator, stay: Stay) -> None:
    await open_stay(phone, stay)
    await phone.tap("Cancel stay")
    await phone.tap("Yes, cancel")


async def _pick_nights(phone: Operator, check_in: date, check_out: date) -> None:
    for day in (check_in, check_out):
        while (shown := datetime.strptime(phone.texts("Month")[0], "%B %Y").date()) != day.replace(
            day=1
        ):
            await phone.tap("Next month" if shown < day else "Previous month")
        await phone.tap(day_name(day))
    await phone.tap("Save dates")
