"""How a person operates Fettle."""

from datetime import date, datetime

from harness.sdk import Operator
from harness.sdk.ui import clock_time, relative_day
from harness_apps.fitness.catalogue import SPOTS_IN_A_ROW


async def open_bookings(phone: Operator) -> None:
    await phone.open("fitness")
    await phone.tap("Bookings")


async def open_workouts(phone: Operator) -> None:
    await phone.open("fitness")
    await phone.tap("Workouts")


async def open_goal(phone: Operator) -> None:
    await phone.open("fitness")
    await phone.tap("Change goal")


async def book(
    phone: Operator, kind: str, studio: str, start: datetime, row: str, today: date
) -> None:
    await phone.open("fitness")
    await phone.tap("Classes")
    await phone.tap(kind)
    await phone.select(studio)
    await phone.select(relative_day(start, today))
    await phone.tap(clock_time(start))
    await phone.tap("Choose a spot")
    spots = (f"{row}, spot {number + 1}" for number in range(SPOTS_IN_A_ROW))
    await phone.tap(next(spot for spot in spots if phone.can_tap(spot)))
    await phone.tap("Book class")
