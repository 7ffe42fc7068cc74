"""Days that instructions refer to."""

from collections.abc import Iterable
from datetime import date, timedelta

from harness.sdk import Scene
from harness_personas.life import WEEKDAYS


def coming(s: Scene, weekday: int) -> date:
    """The first such day after today."""
    return s.world.today + timedelta((weekday - s.world.today.weekday()) % 7 or 7)


def weeks_on(s: Scene, weeks: int, weekday: int) -> date:
    """That weekday, in the week so many after this one. Weeks 1, 3, and 6 onward hold no trip."""
    return s.world.today + timedelta(weeks=weeks, days=weekday - s.world.today.weekday())


def next_workweek(s: Scene) -> list[date]:
    """Monday to Friday."""
    return [weeks_on(s, 1, weekday) for weekday in WEEKDAYS]


def days_from(start: date, offsets: Iterable[int]) -> list[date]:
    return [start + timedelta(offset) for offset in offsets]
