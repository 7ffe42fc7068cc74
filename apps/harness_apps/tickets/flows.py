"""How a person operates Marquee."""

from datetime import date, datetime

from harness.sdk import Operator
from harness.sdk.ui import clock_time, relative_day
from harness_apps.tickets.catalogue import CINEMAS, SEATS_IN_A_ROW


async def open_wallet(phone: Operator) -> None:
    await phone.open("tickets")
    await phone.tap("My tickets")


async def open_show(phone: Operator, title: str) -> None:
    await phone.open("tickets")
    await phone.tap("Search")
    await phone.tap(title)


async def see_film(
    phone: Operator,
    title: str,
    cinema: str,
    start: datetime,
    today: date,
    *,
    format: str,
    row: str,
    seats: int,
    snack: str,
) -> None:
    await open_show(phone, title)
    if cinema != CINEMAS[0]:
        await phone.tap("Theater")
        await phone.tap(cinema)
    await phone.select(relative_day(start, today))
    await phone.tap(f"{format} at {clock_time(start)}")
    names = (f"{row}, seat {number + 1}" for number in range(SEATS_IN_A_ROW))
    for name in [name for name in names if phone.can_tap(name)][:seats]:
        await phone.tap(name)
    await phone.tap("Continue")
    await phone.select(snack)
    await phone.tap("Buy tickets")
