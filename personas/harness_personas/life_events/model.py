"""What a life event is, and what the events of a life make of a habit on a given day."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Generic, Literal, TypeVar

from harness.sdk import Profile, Trait, World
from harness_personas.talk.passage import Passage

V = TypeVar("V")

Twist = Literal["split", "circumstance", "superseded", "someone-else", "clash", "moot", "impostor"]
Form = Literal["live", "expired", "taken-back", "about-another", "settled", "look-alike"]
"""Every form but `live` is a decoy: it resembles the live one, and changes nothing from today on."""


@dataclass(frozen=True)
class Effect:
    """A consequence for one habit: it `is` one value, `avoids` some, or is `split` among some."""

    trait: str
    """The key of a Trait."""
    how: Literal["is", "avoids", "split"]
    values: tuple[Any, ...]
    first: date = date.min
    last: date = date.max
    days: frozenset[date] | None = None
    """If given, only on these days."""
    company: str = ""
    """If given, only when this person comes along, or when it is done for them."""

    def holds(self, day: date, company: Collection[str] = ()) -> bool:
        return (
            self.first <= day <= self.last
            and (self.days is None or day in self.days)
            and (not self.company or self.company in company)
        )


@dataclass(frozen=True)
class Trace:
    """One record in which an event shows."""

    app: str
    thread: str
    """The chat, channel or correspondent; empty in an app that has none."""
    at: datetime
    """When it was written. For a remark, when its passage begins."""
    words: str
    """Those that carry the point, before the speaker's voice is put on them."""
    deciding: bool
    """One needs it to know what to do. Other traces only support it."""
    tag: str = ""
    """A remark's tag in its passage."""
    write: Callable[[World], object] | None = field(default=None, compare=False)
    """Makes a trace that is no remark."""
    span: tuple[datetime, datetime] | None = None
    """When a calendar entry starts and ends."""


@dataclass(frozen=True)
class Lead:
    """Something that an errand brings up, and that leads to a trace."""

    by: Literal["person", "day", "search", "pointer"]
    """A pointer is a thread that the event's first remark names, and not the errand."""
    app: str
    value: str
    """The person whose thread to open, an ISO day, or the words to search for."""


@dataclass(frozen=True)
class LifeEvent:
    id: str
    """The same for every person: the kind, or KIND.2 and so on for further instances."""
    kind: str
    twist: Twist
    form: Form
    summary: str
    start: date
    end: date | None = None
    """The last day, if there is one."""
    people: tuple[str, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    """Days, amounts in cents, places and names. Both forms have the same keys."""
    effects: tuple[Effect, ...] = ()
    """What it really does, or did. Habits obey these."""
    seeming: tuple[Effect, ...] = ()
    """For a decoy, what the live form would do."""
    traces: tuple[Trace, ...] = ()
    leads: tuple[Lead, ...] = ()
    passages: tuple[Passage, ...] = field(default=(), repr=False)
    """The exchanges that hold its remarks."""

    @property
    def live(self) -> bool:
        return self.form == "live"

    def __getitem__(self, detail: str) -> Any:
        return self.details[detail]


@dataclass(frozen=True)
class Ruling(Generic[V]):
    """A trait on one day."""

    usual: V
    """The profile's value."""
    value: V | None
    """None if one has to ask: the habit is split, or its value is ruled out with none in its place."""
    split: tuple[V, ...] = ()
    """The values that it is split among."""
    avoid: tuple[V, ...] = ()
    deciding: tuple[LifeEvent, ...] = ()
    decoys: tuple[LifeEvent, ...] = ()
    """Those that only look as if they decided it."""


class LifeEvents:
    """The events of one life, by id. A person who is not busy has none."""

    def __init__(self, profile: Profile, events: Iterable[LifeEvent] = ()) -> None:
        self._profile = profile
        self._by_id = {event.id: event for event in events}
        self._by_trait: dict[str, list[LifeEvent]] = {}
        for event in sorted(self._by_id.values(), key=lambda event: event.start):
            for key in {effect.trait for effect in (*event.effects, *event.seeming)}:
                self._by_trait.setdefault(key, []).append(event)

    def __iter__(self) -> Iterator[LifeEvent]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __getitem__(self, id: str) -> LifeEvent:
        return self._by_id[id]

    def touching(self, trait: Trait[Any]) -> list[LifeEvent]:
        """The events that bear on the trait on some day, or seem to, earliest first."""
        return self._by_trait.get(trait.key, [])

    def on(self, trait: Trait[V], day: date, company: Collection[str] = ()) -> Ruling[V]:
        """The trait on the day when the thing happens (the ride, the dinner), with these people.

        A later event overrides an earlier one; one for certain days or company overrides both.
        """
        usual = self._profile[trait]

        def holding(effects: Iterable[Effect]) -> list[Effect]:
            return [e for e in effects if e.trait == trait.key and e.holds(day, company)]

        held = [(e, event) for event in self.touching(trait) for e in holding(event.effects)]
        held.sort(key=lambda pair: (bool(pair[0].company), pair[0].days is not None))
        choices: tuple[V, ...] = (usual,)
        avoid: tuple[V, ...] = ()
        for effect, _ in held:
            if effect.how == "avoids":
                avoid += effect.values
            else:
                choices = effect.values
        left = tuple(value for value in choices if value not in avoid)
        deciding = {event.id: event for _, event in held}
        return Ruling(
            usual,
            left[0] if len(left) == 1 else None,
            left if len(left) > 1 else (),
            avoid,
            tuple(deciding.values()),
            tuple(e for e in self.touching(trait) if e.id not in deciding and holding(e.seeming)),
        )
