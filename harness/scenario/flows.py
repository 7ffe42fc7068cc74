"""How a solution operates the kit's own widgets."""

from datetime import date, datetime, time

from harness.scenario.operator import Operator
from harness.ui.wording import day_name


async def step_to(phone: Operator, name: str, value: int) -> None:
    """Sets the Stepper of that name."""
    while (now := int(phone.texts(name)[0])) != value:
        await phone.tap(f"{'Increase' if now < value else 'Decrease'} {name}")


async def pick_date(phone: Operator, day: date) -> None:
    """Completes an open DatePicker."""
    while (shown := datetime.strptime(phone.texts("Month")[0], "%B %Y").date()) != day.replace(
        day=1
    ):
        await phone.tap("Next month" if shown < day else "Previous month")
    await phone.select(day_name(day))
    await phone.tap("OK")


async def pick_time(phone: Operator, value: time) -> None:
    """Completes an open TimePicker."""
    await phone.select("AM" if value.hour < 12 else "PM")
    await phone.tap(f"{value.hour % 12 or 12} o'clock")
    await phone.select(f"{value.minute:02} minutes")
    await phone.tap("OK")
