"""The one place where a person chooses: by habit, by exception, or as a life event has it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from harness.sdk import Trait
from harness_personas import excuses
from harness_personas.life import Life
from harness_personas.spread import mostly, scattered, with_exceptions
from harness_personas.unlisted import Unlisted

V = TypeVar("V")

ONE_OFF, EARLIER = "one-off", "earlier-habit"
_EXCUSED_SHARE, _UNEXCUSED_SHARE = 0.1, 0.008
"""Of a busy person's choices: exceptions whose reason the phone shows, and those with none."""


@dataclass(frozen=True)
class Change(Generic[V]):
    """An ordinary person's habit was another at first. A busy person's change by life events only."""

    old: V | Trait[V]
    after: int
    """How many occasions had the old value."""
    on: date | None = None
    announced: bool = False
    """The first occasion of the new habit says so, and cannot be an exception."""


@dataclass(frozen=True)
class Habit(Generic[V]):
    """A trait, where its own options do not say enough."""

    trait: Trait[V]
    among: Iterable[V] | None = None
    """What an exception may be: by default any option, and with () there are none."""
    change: Change[V] | None = None


Wanted: TypeAlias = Trait[Any] | Habit[Any]


@dataclass(eq=False)
class Picks(Mapping[Trait[Any], Any]):
    """What was chosen on one occasion. Hand it to `Moment.showing`."""

    day: date
    chosen: dict[Trait[Any], Any] = field(default_factory=dict)
    reasons: dict[Trait[Any], str] = field(default_factory=dict)
    start: datetime = datetime.min
    """When it begins, if it took time in the diary."""
    first_of_new: bool = False
    last_of_old: bool = False

    def __getitem__(self, trait: Trait[V]) -> V:
        value: V = self.chosen[trait]
        return value

    def __iter__(self) -> Iterator[Trait[Any]]:
        return iter(self.chosen)

    def __len__(self) -> int:
        return len(self.chosen)

    def only(self, *traits: Trait[Any]) -> "Picks":
        return replace(self, chosen={trait: self.chosen[trait] for trait in traits})


class Chooser:
    """Gives the picks of one occasion after another. Each trait has a random stream of its own."""

    def __init__(self, life: Life, rng: Random, wanted: Iterable[Wanted], count: int) -> None:
        salt = rng.random()
        self._life = life
        self.habits = [w if isinstance(w, Habit) else Habit(w) for w in wanted]
        self._rngs = {h.trait: Random(f"{salt}/{h.trait.key}") for h in self.habits}
        self._usual = {h.trait: self._by_habit(h, count) for h in self.habits}
        self._turns: dict[tuple[Trait[Any], tuple[Any, ...]], list[Any]] = {}
        self._drawn: list[list[Any]] = []

    def propose(
        self, number: int, day: date, company: Collection[str] = (), decided: date | None = None
    ) -> Picks:
        """The occasion with that number, were it on that day. `accept` moves on to the next."""
        picks, self._drawn = Picks(day), []
        for habit in self.habits:
            trait, change = habit.trait, habit.change
            picks.chosen[trait] = value = self._usual[trait][number]
            if self._life.events.touching(trait):
                self._obey(habit, picks, company, decided or day)
            elif self._life.busy:
                if trait.key in excuses.EXCUSES and value != self._life[trait]:
                    picks.reasons[trait] = ONE_OFF
            elif change:
                picks.first_of_new |= number == change.after
                picks.last_of_old |= number == change.after - 1
                if number < change.after:
                    picks.reasons[trait] = EARLIER
                    if isinstance(change.old, Trait):
                        picks.chosen[change.old] = value
        return picks

    def accept(self) -> None:
        for turn in self._drawn:
            turn.pop()

    def _by_habit(self, habit: Habit[V], count: int) -> list[V]:
        life, trait, change, rng = self._life, habit.trait, habit.change, self._rngs[habit.trait]
        usual, others = (
            life[trait],
            list(life.options(trait) if habit.among is None else habit.among),
        )
        if usual is None:
            return scattered(rng, others, count)
        if life.events.touching(trait) or (isinstance(trait, Unlisted) and not life.busy):
            return [usual] * count
        if life.busy:
            share = _EXCUSED_SHARE if trait.key in excuses.EXCUSES else _UNEXCUSED_SHARE
            exceptions = min(count // 5, int(count * share + rng.random()))
            return with_exceptions(rng, usual, others, count, exceptions)
        if change is None:
            return mostly(rng, usual, others, count)
        old = life[change.old] if isinstance(change.old, Trait) else change.old
        # An exception is never the old value, which would look like going back to it.
        lately = mostly(
            rng, usual, [v for v in others if v != old], count - change.after - change.announced
        )
        return [old] * change.after + [usual] * change.announced + lately

    def _obey(
        self, habit: Habit[Any], picks: Picks, company: Collection[str], decided: date
    ) -> None:
        """What is booked ahead follows the circumstances of its day, and the habits of the booking."""
        life, trait = self._life, habit.trait
        ruling = life.events.on(trait, picks.day, company)
        effects = (effect for event in ruling.deciding for effect in event.effects)
        if not any(e.trait == trait.key and e.days and picks.day in e.days for e in effects):
            ruling = life.events.on(trait, decided, company)
        if not ruling.deciding:
            return
        if (value := ruling.value) is None:
            options = habit.among or life.options(trait)
            pool = ruling.split or tuple(v for v in options if v not in ruling.avoid)
            if not pool:
                raise ValueError(f"{ruling.deciding[-1].id} leaves no value for {trait.key}.")
            turn = self._turns.setdefault((trait, pool), [])
            if not turn:
                turn += self._rngs[trait].sample(pool, len(pool))
            value = turn[-1]
            self._drawn.append(turn)
        picks.chosen[trait] = value
        if value != ruling.usual or ruling.split:
            picks.reasons[trait] = ruling.deciding[-1].id


def choose(
    life: Life,
    rng: Random,
    days: Sequence[date],
    *wanted: Wanted,
    company: Sequence[Collection[str]] = (),
    decided: Sequence[date] = (),
) -> list[Picks]:
    """The picks for days that are fixed, in order. `company` and `decided` go day by day."""
    chooser, made = Chooser(life, rng, wanted, len(days)), []
    for n, day in enumerate(days):
        made.append(
            chooser.propose(n, day, company[n] if company else (), decided[n] if decided else day)
        )
        chooser.accept()
    for habit in chooser.habits:
        # Two values cannot share an odd number of days evenly, so one day gets a third.
        if surplus := majority_of_split(life, habit.trait, made):
            ruling = life.events.on(habit.trait, surplus.day)
            options = life.options(habit.trait) if habit.among is None else habit.among
            unused = (v for v in options if v not in (*ruling.split, *ruling.avoid))
            surplus.chosen[habit.trait] = next(unused, surplus[habit.trait])
    return made


def majority_of_split(life: Life, trait: Trait[Any], made: Sequence[Picks]) -> Picks | None:
    """The first occasion of a value that has more than half of those on which the trait is split."""
    if not life.events.touching(trait):
        return None
    split = [p for p in made if trait in p.reasons and life.events.on(trait, p.day).split]
    for value, count in Counter(picks[trait] for picks in split).most_common(1):
        if count * 2 > len(split) > 1:
            return next(picks for picks in split if picks[trait] == value)
    return None


def allowed(life: Life, trait: Trait[V], day: date, options: Iterable[V]) -> list[V]:
    """For a choice outside the habit, such as a dish at another restaurant: what is not ruled out."""
    ruled_out = life.events.on(trait, day).avoid
    return [option for option in options if option not in ruled_out]
