"""Where a person is and when, so that they are never in two places, nor at work on a holiday."""

from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache
from typing import Literal

import holidays

Where = Literal["home", "office", "meeting", "out"]
"""Two things can go on at once at home, or at the desk. Nothing goes on beside one that is "out"."""

_AT_WORK = ("office", "meeting")


@cache
def days_off(year: int) -> dict[date, str]:
    """The federal holidays, and the two days that offices add to them."""
    found = dict(holidays.country_holidays("US", years=year, language="en_US"))
    thanksgiving = next(day for day, name in found.items() if "Thanksgiving" in name)
    added = {
        thanksgiving + timedelta(1): "Day after Thanksgiving",
        date(year, 12, 24): "Christmas Eve",
    }
    return added | found


def holiday(day: date) -> str:
    """Its name, or nothing."""
    return days_off(day.year).get(day, "")


class Diary:
    def __init__(self, trips: Iterable[tuple[date, date]]) -> None:
        self._away = {
            leave + timedelta(n) for leave, back in trips for n in range((back - leave).days + 1)
        }
        self._booked: dict[date, list[tuple[datetime, datetime, Where]]] = {}

    def is_workday(self, day: date) -> bool:
        """A day at the office in town."""
        return day.weekday() < 5 and not holiday(day) and day not in self._away

    def is_free(self, start: datetime, minutes: int, where: Where = "out") -> bool:
        day, end = start.date(), start + timedelta(minutes=minutes)
        if day in self._away or (where in _AT_WORK and not self.is_workday(day)):
            return False
        return all(
            end <= first or last <= start or _together(where, place)
            for first, last, place in self._booked.get(day, ())
        )

    def book(self, start: datetime, minutes: int, where: Where = "out") -> None:
        """Takes the time, free or not. Whatever is booked later goes round it."""
        entry = start, start + timedelta(minutes=minutes), where
        self._booked.setdefault(start.date(), []).append(entry)


def _together(one: Where, other: Where) -> bool:
    return {one, other} in ({"home"}, {"office"}, {"office", "meeting"})
