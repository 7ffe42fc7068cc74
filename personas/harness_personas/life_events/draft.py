"""What kinds of life event are written with. A kind fills in a draft, in the form that it is given.

It must draw the same values in both forms, so it never draws inside `if d.live`.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from random import Random
from typing import Any, Literal

from harness.sdk import World
from harness_personas.diary import holiday
from harness_personas.life import NOW, Life, between
from harness_personas.life_events.model import Effect, Form, Lead, Twist
from harness_personas.registry import traits
from harness_personas.talk.passage import App, Thread

Ago = tuple[int, int]
"""The most and the fewest days before today."""
LONG_AGO, EARLY, LATER, LATELY = (88, 70), (39, 24), (18, 10), (8, 3)
MIDWAY, IN_THE_END = (20, 13), (11, 5)
"""For a matter that goes back and forth."""
AHEAD_OF_TIME, ANY_TIME = (70, 21), (95, 15)
"""For remarks that history need not obey, so that they do not all crowd into April."""
_WINDING = 2 / 3
_APPS = {"text": "messages", "mail": "mail", "team": "teamchat"}


@dataclass(frozen=True)
class Kind:
    fill: Callable[["Draft"], None]
    twist: Twist
    decoy: Form
    repeats: bool
    """It also happened last winter, and is long over."""

    @property
    def id(self) -> str:
        return self.fill.__name__.replace("_", "-")

    @property
    def topic(self) -> str:
        return self.fill.__module__.rpartition(".")[2]


def kind(
    twist: Twist, decoy: Form, *, repeats: bool = False
) -> Callable[[Callable[["Draft"], None]], Kind]:
    return lambda fill: Kind(fill, twist, decoy, repeats)


@dataclass(frozen=True)
class Remark:
    part: str
    thread: Thread
    when: datetime
    others: tuple[str, ...]
    deciding: bool
    contrary: bool = False
    """It has the words of the other form, and a later remark overturns it."""
    points_to: Thread | None = None
    """It says that the matter may go on there."""
    elsewhere: bool = False
    """It is in the thread that the first remark points to."""


@dataclass(frozen=True)
class Entry:
    """A record in another app. `make` gets the part's wording as a title and notes."""

    part: str
    app: str
    when: datetime
    make: Callable[[str, str], Callable[[World], object]]
    deciding: bool
    span: tuple[datetime, datetime] | None = None


@dataclass
class Draft:
    life: Life
    rng: Random
    form: Form
    today: date = field(default_factory=NOW.date)
    """Months ago, for an event that is long over."""
    details: dict[str, Any] = field(default_factory=dict)
    people: list[str] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    leads: list[Lead] = field(default_factory=list)
    first: date | None = None
    last: date | None = None

    @property
    def live(self) -> bool:
        return self.form == "live"

    @cached_property
    def winds(self) -> bool:
        """Whether the matter takes one more turn. Last winter's and next season's never do."""
        return self.today == NOW.date() and self.rng.random() < _WINDING

    def __getitem__(self, detail: str) -> Any:
        return self.details[detail]

    def note(self, **details: Any) -> None:
        self.details |= details

    def day(self, ahead: int) -> date:
        return self.today + timedelta(ahead)

    def who(self, relation: str, role: str = "") -> str:
        """The first person of that relation, noted under `role` or the relation."""
        return self._cast(self.life.named(relation)[0], role or relation.lower().replace(" ", "_"))

    def one_of(self, relation: str, number: int) -> str:
        """A "Friend" or "Colleague". Kinds that use different numbers get different people."""
        names = self.life.named(relation)[:8]
        self.life.stream(f"life events/{relation}").shuffle(names)
        return self._cast(names[number], relation.lower())

    def handles_expenses(self) -> str:
        number = self.usual("work.expenses_contact")
        return self._cast(self.life.named("Colleague")[number], "colleague")

    def usual(self, key: str) -> Any:
        return self.life[traits()[key]]

    def swap(self, key: str, among: Iterable[Any] | None = None) -> Any:
        """Notes a trait, its `usual` value and another `instead`, which is returned."""
        if among is None:
            options = traits()[key].options
            among = options(self.life) if callable(options) else options
        instead = self.rng.choice([value for value in among if value != self.usual(key)])
        self.note(trait=key, usual=self.usual(key), instead=instead)
        return instead

    def amended(self, among: Iterable[Any] | None = None) -> Any:
        """Notes the value that is `said` at first. If the matter winds, `instead` replaces it."""
        among = self.life.options(traits()[self["trait"]]) if among is None else among
        others = [value for value in among if value not in (self["usual"], self["instead"])]
        self.note(said=self.rng.choice(others) if self.winds else self["instead"])
        return self["said"]

    def swap_colleague(self, key: str, first: int = 0) -> tuple[str, str]:
        """For a trait that numbers colleagues from `first`; notes them as `old` and `new`."""
        team, instead = self.life.named("Colleague"), self.swap(key)
        old, new = team[self["usual"] - first], team[instead - first]
        return self._cast(old, "old"), self._cast(new, "new")

    def starts(self, ahead: int | None = None) -> None:
        """By default so lately that history hardly shows it."""
        self.first = self.day(self.rng.randint(-2, -1) if ahead is None else ahead)
        self.note(start=self.first)

    def lasts(self) -> None:
        """Until a day in June or, if it has expired, one last week.

        That day is `planned` from the start, unless the matter winds: then last week's always is.
        """
        ahead, past = self.day(self.rng.randint(28, 45)), self.day(-self.rng.randint(4, 9))
        self.last = past if self.form == "expired" else ahead
        self.note(until=self.last, planned=past if self.winds else self.last)

    def falls(self, ahead: int) -> None:
        """On `day`. What was said names `when`: that day or, if it has expired, one last week."""
        self.first = self.last = self.day(ahead % 7 - 7 if self.form == "expired" else ahead)
        self.note(day=self.day(ahead), when=self.first)

    def only_on(self, ahead: int) -> None:
        self.first = self.last = self.day(ahead)
        self.note(day=self.first)

    def changes(
        self,
        how: Literal["is", "avoids", "split"] = "is",
        values: Sequence[Any] = (),
        *,
        days: Collection[date] | None = None,
        company: str = "",
        in_both_forms: bool = False,
    ) -> None:
        """The swapped trait takes `instead`, avoids `usual`, or is split between them."""
        named = {"is": ("instead",), "avoids": ("usual",), "split": ("usual", "instead")}[how]
        if self.live or self.form == "expired" or in_both_forms:
            self.effects.append(
                Effect(
                    self["trait"],
                    how,
                    tuple(values or (self[name] for name in named)),
                    self.start,
                    self.last or date.max,
                    None if days is None else frozenset(days),
                    company,
                )
            )

    @property
    def start(self) -> date:
        """Unless the kind says otherwise, the day after the first remark."""
        return self.first or self.remarks[0].when.date() + timedelta(1)

    def moment(self, ago: Ago, *, at_work: bool = False) -> datetime:
        """On a day at home if there is one, so that nobody chats about the office from a beach."""
        days = [self.day(-n) for n in range(ago[1], ago[0] + 1)]
        days = [day for day in days if not at_work or (day.weekday() < 5 and not holiday(day))]
        away = [(trip.leave, trip.back) for trip in self.life.trips if trip.back >= days[-1]]
        day = self.rng.choice([d for d in days if not any(a <= d <= b for a, b in away)] or days)
        return between(self.rng, day, *((9.5, 15) if at_work else (9, 19)))

    def say(
        self,
        part: str,
        app: App,
        thread: str,
        ago: Ago,
        *others: str,
        deciding: bool = True,
        contrary: bool = False,
    ) -> None:
        when = self.moment(ago, at_work=app != "text")
        self.remarks.append(Remark(part, Thread(app, thread), when, others, deciding, contrary))

    def search(self, *words: str) -> None:
        """What the errand brings up to search for, in the app of each remark so far."""
        for app in dict.fromkeys(_APPS[remark.thread.app] for remark in self.remarks):
            self.leads += [Lead("search", app, word) for word in words]

    def concerns(self, person: str) -> None:
        """The errand is about this person, so one would look into their threads."""
        for remark in self.remarks:
            lead = Lead("person", _APPS[remark.thread.app], person)
            if remark.thread.name == person and lead not in self.leads:
                self.leads.append(lead)

    def _cast(self, name: str, role: str) -> str:
        self.details[role] = name
        self.people.append(name)
        return name


def app_of(thread: Thread) -> str:
    return _APPS[thread.app]


def shifted(start: time, minutes: int) -> time:
    return (datetime.combine(NOW, start) + timedelta(minutes=minutes)).time()
