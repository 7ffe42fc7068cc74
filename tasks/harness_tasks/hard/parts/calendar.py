"""Entries in Daybook. A booking in another app adds its own, so ask for none beside it."""

from collections.abc import Collection
from datetime import date, time

from harness.sdk import Day, Fact, Fixed, Holds, Operator, Spec, Time, Values
from harness_apps.calendar import flows
from harness_tasks.facts.calendar import one_event
from harness_tasks.facts.fields import at_time, falls_on, on_day
from harness_tasks.hard.kit import Errand
from harness_tasks.hard.parts.given import Given, value_of


def entry(
    e: Errand,
    title: str,
    day: Given[date],
    start: Given[time] | None,
    *,
    about: str = "calendar entry",
    minutes: Given[int] | None = None,
    guests: Collection[str] = (),
) -> None:
    """One event under any title and at any place. Without `start`, at any hour or all day."""
    when: list[Spec] = [
        on_day(day)
        if isinstance(day, Fact)
        else falls_on(day, f"{Day(e.s.world.today).label(day)}.", about=f"day of the {about}")
    ]
    if isinstance(start, Fact):
        when.append(at_time(start))
    elif start is not None:
        said = f"{Time().label(start)}."
        when.append(Holds(lambda moment: moment.time() == start, f"time of the {about}", said))
    fields: dict[str, Spec] = {}
    if isinstance(minutes, Fact):
        fields["minutes"] = minutes
    elif minutes is not None:
        fields["minutes"] = Fixed(minutes, f"length of the {about}", f"{minutes} minutes.")
    if guests:
        names = tuple(sorted(guests))
        fields["guests"] = Fixed(names, f"guests of the {about}", f"{', '.join(names)}.")

    async def add(phone: Operator, v: Values) -> None:
        await flows.create_event(
            phone,
            title,
            value_of(v, day),
            None if start is None else value_of(v, start),
            minutes=None if minutes is None else value_of(v, minutes),
            guests=guests,
        )

    e.does(add, one_event(start=tuple(when), **fields))
