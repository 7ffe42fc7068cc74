"""When an exchange can take place: the days and hours that fit its conditions."""

from datetime import date, datetime, timedelta
from random import Random

from harness_personas.life import FRI, MON, NOW, SAT, START, WEEKDAYS, Life, between

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = {"we": (SAT, SAT + 1), "mon": (MON,), "fri": (FRI,)}
_HOURS = {"am": (7.2, 9.0), "eve": (17.8, 20.5)}


class Occasions:
    def __init__(self, life: Life) -> None:
        self._trips, self._home_days = life.trips, life.home_days
        self._workdays = life.free_days(WEEKDAYS)
        self._known: dict[tuple[frozenset[str], bool], list[date]] = {}

    def days(self, conditions: frozenset[str], at_work: bool) -> list[date]:
        """In order. Only talk about a trip, or about a day of the year, is had away from home."""
        if (conditions, at_work) not in self._known:
            days = self._workdays if at_work else self._home_days
            if months := {MONTHS.index(word) + 1 for word in conditions if word in MONTHS}:
                days = [day for day in days if day.month in months]
            for word in conditions.difference(MONTHS, _HOURS):
                days = self._narrowed(days, word)
            self._known[conditions, at_work] = days
        return self._known[conditions, at_work]

    def city(self, day: date) -> str:
        """Where the latest trip went."""
        return next((trip.city for trip in reversed(self._trips) if trip.leave <= day), "")

    def _narrowed(self, days: list[date], word: str) -> list[date]:
        if word in _WEEKDAYS:
            return [day for day in days if day.weekday() in _WEEKDAYS[word]]
        first, _, second = word.partition("-")
        if first.isdecimal():
            day = date(START.year + (int(first) < START.month), int(first), int(second))
            return [day] if day in days else []
        if second not in ("away", "back"):
            raise ValueError(f"A script has the unknown condition {word!r}.")
        trips = [t for t in self._trips if t.purpose == first and t.back < NOW.date()]
        if second == "back":
            return [day for trip in trips if (day := trip.back + timedelta(1)) in days]
        # A visit to the parents has no whole day in it.
        return [trip.leave + timedelta(first != "family") for trip in trips]


def moment_on(day: date, conditions: frozenset[str], at_work: bool, rng: Random) -> datetime:
    hours = (9.5, 15.5) if at_work else (9.0, 18.5)
    for word in conditions:
        hours = (18.0, 21.5) if word.endswith("-away") else _HOURS.get(word, hours)
        if word[0].isdecimal():
            hours = (19.0, 21.0) if word.endswith("-31") else (8.5, 11.0)
    return between(rng, day, *hours)
