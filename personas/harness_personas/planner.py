"""Finds the days of a habit: spread over the history, and where the diary has room."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from harness.sdk import Trait
from harness_personas.choices import (
    Chooser,
    Habit,
    Picks,
    Wanted,
    allowed,
    choose,
    majority_of_split,
)
from harness_personas.diary import Where, holiday
from harness_personas.life import NOW, START, WEEKDAYS, WEEKEND, Life, Trip, between
from harness_personas.life_events.model import Effect
from harness_personas.spread import scattered

RECENT = NOW.date() - timedelta(45)
_OBEYED = 2
"""A habit that ended since then has been done the new way this often at most."""
_SHOWN = 4
"""A circumstance gets this many occasions at most."""
_RESUMED = 2
"""After them the habit gets this many at least, where there are days for it."""
_NOTICE = 2
"""Days by which a table or a delivery is booked ahead."""


@dataclass(frozen=True)
class Takes:
    """The time that an occasion takes in the diary."""

    where: Where
    start: Trait[time] | time | tuple[float, float]
    """A pair is two hours of the day, and it starts anywhere between them."""
    minutes: Trait[int] | int

    def book(self, life: Life, rng: Random, picks: Picks, *, anyway: bool) -> bool:
        """Takes the time if it is free, and sets `picks.start`."""
        minutes = picks[self.minutes] if isinstance(self.minutes, Trait) else self.minutes
        for start in self._starts(life, rng, picks):
            if anyway or life.diary.is_free(start, minutes, self.where):
                life.diary.book(start, minutes, self.where)
                picks.start = start
                if isinstance(self.start, Trait):
                    picks.chosen[self.start] = start.time()
                return True
        return False

    def _starts(self, life: Life, rng: Random, picks: Picks) -> list[datetime]:
        if isinstance(self.start, tuple):
            return [between(rng, picks.day, *self.start) for _ in range(3)]
        if isinstance(self.start, time):
            return [datetime.combine(picks.day, self.start)]
        hours = [picks[self.start]]
        # An hour with no habit to it gives way, where the day cannot.
        if (
            picks.day in life.cue_days
            and life[self.start] is None
            and self.start not in picks.reasons
        ):
            hours += allowed(life, self.start, picks.day, life.options(self.start))
        return [datetime.combine(picks.day, hour) for hour in hours]


def plan(
    life: Life,
    rng: Random,
    count: int,
    weekdays: Collection[int],
    *wanted: Wanted,
    takes: Takes | None = None,
    since: date = START,
    until: date = date.max,
    company: Collection[str] = (),
    minding: Sequence[Trait[Any]] = (),
) -> list[Picks]:
    """That many occasions at home, in order, with their picks. No weekday is favored.

    A busy person gets about that many: fewer where the diary is full, and more on the days of a
    circumstance. A collision moves the one occasion, and draws nothing from `rng`. `minding`
    names traits that the caller chooses afterwards for these days.
    """
    salt, habits = rng.random(), [w if isinstance(w, Habit) else Habit(w) for w in wanted]
    pool = life.free_days(weekdays, since=since, until=until)
    if takes and takes.where == "out":
        pool = [day for day in pool if not holiday(day)]
    if life.busy:
        # Other habits keep clear of the days of a circumstance, so that its own has room.
        pool = [day for day in pool if not takes or day not in life.cue_days]
        effects = _effects(life, [*(habit.trait for habit in habits), *minding], company)
        slots = _busy_slots(life, Random(salt), effects, pool, count, until)
    else:
        slots = _ordinary_slots(habits, pool, count)
    chooser, made = Chooser(life, rng, habits, len(slots)), list[Picks]()
    turns = scattered(Random(salt), weekdays, len(slots))
    for number, slot in enumerate(slots):
        own = Random(f"{salt}/{number}")
        days = sorted(own.sample(slot, len(slot)), key=lambda day: day.weekday() != turns[number])
        if not life.busy:
            days += _around(slot, pool, len(slots) - number - 1)
        days = [day for day in days if not made or day > made[-1].day]
        # An ordinary history needs all its occasions, so at the very worst one is double-booked.
        for tried, day in enumerate(days + days[: not life.busy]):
            picks = chooser.propose(number, day, company)
            if takes and not takes.book(life, own, picks, anyway=tried == len(days)):
                continue
            chooser.accept()
            made.append(picks)
            break
    while surplus := next(
        filter(None, (majority_of_split(life, h.trait, made) for h in habits)), None
    ):
        made = [picks for picks in made if picks is not surplus]
    return made


def for_trips(
    life: Life, rng: Random, trips: Sequence[Trip], *wanted: Wanted
) -> Iterator[tuple[Trip, Picks]]:
    """The picks for what is booked with each trip."""
    days, booked = [trip.leave for trip in trips], [trip.booked for trip in trips]
    return zip(trips, choose(life, rng, days, *wanted, decided=booked), strict=True)


def _parts(days: Sequence[date], count: int) -> list[list[date]]:
    return [list(days[len(days) * n // count : len(days) * (n + 1) // count]) for n in range(count)]


def _ordinary_slots(
    habits: Sequence[Habit[object]], pool: list[date], count: int
) -> list[list[date]]:
    slots = _parts(pool, count)
    for change in (habit.change for habit in habits):
        if change and change.on:
            before = [day for day in pool if day < change.on]
            slots = _parts(before, change.after) + _parts(pool[len(before) :], count - change.after)
    if not all(slots):
        raise ValueError(f"A habit wants {count} days, and only {len(pool)} fit.")
    return slots


def _around(slot: list[date], pool: list[date], to_come: int) -> list[date]:
    """The days before a slot, nearest first, then those after it that leave room for the rest."""
    first, last = pool.index(slot[0]), pool.index(slot[-1])
    return pool[:first][::-1] + pool[last + 1 : len(pool) - to_come]


def _effects(life: Life, traits: Sequence[Trait[Any]], company: Collection[str]) -> list[Effect]:
    """What decoys only seem to do counts too, so that the days do not give the form away."""
    return [
        effect
        for trait in traits
        for event in life.events.touching(trait)
        for effect in (*event.effects, *event.seeming)
        if effect.trait == trait.key and effect.company in ("", *company)
    ]


def _busy_slots(
    life: Life, rng: Random, effects: Sequence[Effect], pool: list[date], count: int, until: date
) -> list[list[date]]:
    special, shown = set[date](), set[date]()
    kinds = [group for group in (WEEKDAYS, WEEKEND) if any(d.weekday() in group for d in pool)]
    possible = {day for kind in kinds for day in life.free_days(kind, since=pool[0], until=until)}
    for days in dict.fromkeys(effect.days for effect in effects if effect.days):
        special |= days
        fitting = sorted(days & possible, key=lambda day: (day not in pool, -day.toordinal()))
        shown.update(fitting[:_SHOWN])
    starts = {e.first for e in effects if e.days is None and e.first > START}
    # What happens just after a change was booked before it, and could follow either habit.
    special |= {start + timedelta(n) for start in starts for n in range(_NOTICE + 1)}
    pool = [day for day in pool if day not in special]
    slots = [slot for slot in _parts(pool, count) if slot]
    ended = [
        e.first for e in effects if e.first in starts and e.first >= RECENT and e.how != "split"
    ]
    if ended and life.is_history:
        lately = [slot for slot in slots if slot[-1] >= min(ended)]
        slots = slots[: len(slots) - len(lately)] + rng.sample(lately, min(_OBEYED, len(lately)))
    # A slot ends before the next day that is taken, since occasions come in order.
    for day in shown:
        slots = [[d for d in slot if d < day] if slot[0] < day else slot for slot in slots]
    # The habit is seen again after its last exception, which would else look like a change.
    last = max(shown, default=date.max)
    since = [day for day in pool if day > last]
    if sum(slot[0] > last for slot in slots) < _RESUMED <= len(since):
        slots = [slot for slot in slots if slot[0] < last] + _parts(since, _RESUMED)
    return sorted([*slots, *([day] for day in shown)])
