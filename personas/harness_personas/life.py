"""A life's timeline: its span, people and trips. It comes first, and every habit reads it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from random import Random
from typing import Any, Literal, TypeVar, cast

from harness.sdk import Persona, Profile, Refused, Trait
from harness_apps.shared import city
from harness_apps.shared.people import Contact
from harness_personas import circle
from harness_personas.diary import Diary, holiday
from harness_personas.life_events.model import LifeEvents
from harness_personas.unlisted import Unlisted

__all__ = ["Life", "Trip", "at", "between"]

V = TypeVar("V")

START = date(2025, 9, 8)
NOW = datetime(2026, 5, 13, 11, 10)
"""A Wednesday."""
WEEK_PLANNING = datetime(2025, 9, 8, 9)
"""Everyone's one weekly meeting."""
MON, TUE, WED, THU, FRI, SAT, SUN = range(7)
WEEKDAYS, WEEKEND, ANY_DAY = (MON, TUE, WED, THU, FRI), (SAT, SUN), range(7)

Purpose = Literal["work", "leisure", "family"]


@dataclass(frozen=True)
class Trip:
    """Work and leisure trips go by air, with a hotel; family visits by rail, to the parents."""

    purpose: Purpose
    city: str
    booked: date
    leave: date
    back: date


class Life:
    is_history = True
    """False for the weeks that follow it, between sessions."""

    def __init__(
        self,
        profile: Profile,
        seed: int,
        *,
        busy: bool = False,
        mirrored: bool = False,
        flipped: Collection[str] = (),
    ) -> None:
        self._profile, self._seed = profile, seed
        self.busy = busy or mirrored
        """The phone is too full to skim, and the life has life events."""
        self.mirrored = mirrored
        """The same busy life, with the live and decoy forms of its life events exchanged."""
        self.flipped = frozenset(flipped)
        """The ids of life events that take their other form."""
        self._unlisted: dict[str, object] = {}
        self.later: list[Any] = []
        """What `later` has planned of those weeks so far."""

    def __getitem__(self, trait: Trait[V]) -> V:
        if not isinstance(trait, Unlisted):
            return self._profile[trait]
        if trait.key not in self._unlisted:
            usual = self.arranged(trait.key, trait.usual)
            self._unlisted[trait.key] = usual[0] if usual else None
        return cast("V", self._unlisted[trait.key])

    def options(self, trait: Trait[V]) -> Sequence[V]:
        return trait.options(self) if callable(trait.options) else trait.options

    def many(self, ordinary: int, busy: int) -> int:
        return busy if self.busy else ordinary

    def arranged(self, name: str, items: Iterable[V]) -> list[V]:
        """As given, or for a busy person in an order of their own."""
        items = list(items)
        return self.stream(f"order/{name}").sample(items, len(items)) if self.busy else items

    def stream(self, name: str) -> Random:
        """A random stream of its own, so that editing one habit moves no other."""
        return Random(f"{self._seed}/{name}")

    @cached_property
    def people(self) -> list[Contact]:
        return circle.circle(self._profile, self.stream("circle"))

    @cached_property
    def events(self) -> LifeEvents:
        """They follow from the profile, the people and the trips, and never from a habit."""
        # Imported here, since the kinds of event are written in terms of a Life.
        from harness_personas.life_events.build import events_of

        return events_of(self) if self.busy else LifeEvents(self)

    def named(self, relation: str) -> list[str]:
        """The names of everyone who is a "Friend", a "Colleague" and so on."""
        return [person.name for person in self.people if person.relation == relation]

    @property
    def home(self) -> str:
        return self[circle.HOME]

    @property
    def office(self) -> str:
        return city.locate(self[circle.EMPLOYER]).address

    def address(self, place: str) -> str:
        """Of "Home" or "Work". Anything else is an address already."""
        return {"Home": self.home, "Work": self.office}.get(place, place)

    @cached_property
    def diary(self) -> Diary:
        """It starts with what life events put in the calendar. Habits book in the order of `routines`."""
        diary = Diary((trip.leave, trip.back) for trip in self.trips)
        for week in range((NOW.date() - START).days // 7 + 12):
            diary.book(WEEK_PLANNING + timedelta(weeks=week), 30, "meeting")
        for start, end in (t.span for event in self.events for t in event.traces if t.span):
            if end - start < timedelta(1):
                diary.book(start, (end - start) // timedelta(minutes=1))
        return diary

    @cached_property
    def cue_days(self) -> frozenset[date]:
        """The days on which a circumstance makes an exception, or seems to."""
        events = (event for event in self.events if event.twist == "circumstance")
        return frozenset(
            d for event in events for e in (*event.effects, *event.seeming) for d in e.days or ()
        )

    @cached_property
    def trips(self) -> list[Trip]:
        """In order: six past trips of each purpose, then one of each that is booked and still ahead."""
        rng, this_week = self.stream("trips"), (NOW.date() - START).days // 7
        purposes: tuple[Purpose, ...] = ("work", "leisure", "family")
        while True:
            weeks = [
                *sorted(rng.sample(range(3, this_week - 1), 18)),
                *(this_week + ahead for ahead in (2, 4, 5)),
            ]
            order = [purpose for _ in range(6) for purpose in rng.sample(purposes, 3)] + [*purposes]
            if not any(
                purpose == "work" and holiday(START + timedelta(weeks=week, days=day))
                for week, purpose in zip(weeks, order, strict=True)
                for day in (TUE, WED, THU)
            ):
                break
        elsewhere = [name for name in city.FLIGHT_CITIES if name != self[circle.CLIENT_CITY]]
        rng.shuffle(elsewhere)
        places = {
            "work": [self[circle.CLIENT_CITY]] * 7,
            "leisure": elsewhere,
            "family": [self[circle.HOMETOWN]] * 7,
        }
        places["work"][rng.randrange(7)] = rng.choice(elsewhere)
        trips = []
        for week, purpose in zip(weeks, order, strict=True):
            first, last = {"work": (TUE, THU), "leisure": (FRI, SUN), "family": (SAT, SUN)}[purpose]
            leave, back = (START + timedelta(weeks=week, days=day) for day in (first, last))
            booked = min(
                leave - timedelta(rng.randint(8, 19)), NOW.date() - timedelta(rng.randint(2, 9))
            )
            trips.append(Trip(purpose, places[purpose].pop(0), booked, leave, back))
        return trips

    @cached_property
    def home_days(self) -> list[date]:
        """Every day before today that was spent wholly in the city."""
        away = {
            t.leave + timedelta(n) for t in self.trips for n in range((t.back - t.leave).days + 1)
        }
        days = (START + timedelta(n) for n in range(1, (NOW.date() - START).days))
        return [day for day in days if day not in away]

    def monthly(self, day: int) -> list[date]:
        """That day of every month in the history."""
        months = (START.month - 1 + ahead for ahead in range(12))
        days = (date(START.year + month // 12, month % 12 + 1, day) for month in months)
        return [when for when in days if START < when < NOW.date()]

    def free_days(
        self, weekdays: Collection[int], *, since: date = START, until: date = date.max
    ) -> list[date]:
        """The days at home among these weekdays. What is done on workdays only skips holidays."""
        days = [day for day in self.home_days if day.weekday() in weekdays and since <= day < until]
        return [day for day in days if not holiday(day)] if max(weekdays) < SAT else days

    def days(
        self,
        rng: Random,
        count: int,
        weekdays: Collection[int] = range(7),
        *,
        since: date = START,
        until: date = date.max,
    ) -> list[date]:
        """That many days at home, in order, spread over the span from `since` to before `until`."""
        days = self.free_days(weekdays, since=since, until=until)
        if len(days) < count:
            raise ValueError(f"A habit wants {count} days, and only {len(days)} fit.")
        edges = [len(days) * part // count for part in range(count + 1)]
        return [days[rng.randrange(edges[part], edges[part + 1])] for part in range(count)]


def life_of(persona: Persona) -> Life:
    """For a task: `life_of(persona).events.on(TRAIT, day)` says what holds on that day."""
    if not isinstance(persona.life, Life):
        raise Refused(f"{persona.id} has no life here: load the person with --persona.")
    return persona.life


def at(day: date, hour: int, minute: int = 0) -> datetime:
    return datetime.combine(day, time(hour, minute))


def between(rng: Random, day: date, first_hour: float, last_hour: float) -> datetime:
    return at(day, 0) + timedelta(minutes=rng.randrange(int(first_hour * 60), int(last_hour * 60)))
