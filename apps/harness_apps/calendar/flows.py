"""How a person operates Daybook. Tasks build their solutions from these."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from harness.sdk import Operator, pick_date, pick_time
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.calendar.catalogue import LENGTHS
from harness_apps.calendar.state import Event


async def search(phone: Operator, words: str) -> None:
    """Lists matching events, newest first, with their day, hours, place and guests."""
    await phone.open("calendar")
    await phone.tap("Search")
    await phone.fill("Search events", words, enter=True)


async def open_schedule(phone: Operator, day: date) -> None:
    """The list of events, from that day on."""
    await phone.open("calendar")
    await phone.tap("Go to date")
    await pick_date(phone, day)


async def open_event(phone: Operator, event: Event) -> None:
    await search(phone, event.title)
    await phone.tap(event)


async def create_event(
    phone: Operator,
    title: str,
    day: date,
    start: time | None,
    *,
    minutes: int | None = None,
    guests: Iterable[str] = (),
    place: str = "",
    reminder: str = "",
    color: str = "",
) -> None:
    """Without a `start` it lasts all day. What is not given stays as the app fills it in."""
    await phone.open("calendar")
    await phone.tap("New event")
    await phone.fill("Title", title, enter=True)
    await phone.select("All day", start is None)
    await set_when(phone, day, start, minutes)
    if names := sorted(guests):
        await phone.tap("Guests")
        for name in names:
            await phone.fill("Search contacts", name)
            await phone.select(name)
        await phone.tap("Done")
    if place:
        await phone.tap("Location")
        await phone.fill("Room, place or address", place, enter=True)
    for row, value in (("Reminder", reminder), ("Color", color)):
        if value and value not in phone.texts(row):
            await phone.tap(row)
            await phone.tap(value)
    await phone.tap("Save")


async def set_when(
    phone: Operator, day: date, start: time | None = None, minutes: int | None = None
) -> None:
    """In the editor. A length that has no chip needs the `start`."""
    if day_name(day) not in phone.texts("Date"):
        await phone.tap("Date")
        await pick_date(phone, day)
    if start is not None and clock_time(start) not in phone.texts("Start time"):
        await phone.tap("Start time")
        await pick_time(phone, start)
    if minutes in LENGTHS:
        await phone.select(duration(minutes))
    elif minutes is not None and start is not None:
        await phone.tap("End time")
        await pick_time(phone, (datetime.combine(day, start) + timedelta(minutes=minutes)).time())


async def delete_event(phone: Operator, event: Event) -> None:
    await open_event(phone, event)
    await phone.tap("Delete event")
    await phone.tap("Delete")
