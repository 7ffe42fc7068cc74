"""How a person operates Clock."""

from collections.abc import Iterable
from datetime import date, time

from harness.sdk import Operator, pick_date, pick_time
from harness.sdk.ui import duration
from harness_apps.clock.catalogue import DAY_NAMES


async def past_alarms(phone: Operator) -> None:
    await phone.open("clock")
    await phone.tap("History")


async def past_timers(phone: Operator) -> None:
    await past_alarms(phone)
    await phone.tap("Past timers")


async def set_alarm(
    phone: Operator,
    at: time,
    *,
    day: date | None = None,
    repeat: Iterable[int] = (),
    sound: str = "",
    snooze: int = 0,
) -> None:
    await phone.open("clock")
    await phone.tap("Add alarm")
    await pick_time(phone, at)
    if day is not None:
        await phone.tap("Date")
        await pick_date(phone, day)
    for weekday in repeat:
        await phone.tap(DAY_NAMES[weekday])
    for row, choice in (("Sound", sound), ("Snooze", snooze and duration(snooze))):
        if choice:
            await phone.tap(row)
            await phone.tap(str(choice))
    await phone.tap("Save")


async def start_timer(phone: Operator, minutes: int, sound: str) -> None:
    await phone.open("clock")
    await phone.tap("Timers")
    await phone.tap("New timer")
    for key in (*str(minutes // 60 * 100 + minutes % 60), "00"):
        await phone.tap(key)
    await phone.tap("Sound")
    await phone.tap(sound)
    await phone.tap("Start")
