"""A person as the engine knows one: a hidden profile and the world that it has lived."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from harness.world import World

V = TypeVar("V")


class Profile(Protocol):
    def __getitem__(self, trait: "Trait[V]") -> V: ...


@dataclass(frozen=True, eq=False)
class Trait(Generic[V]):
    """One entry of a profile. Declare it at module level, beside the habit that shows it."""

    key: str
    """DIMENSION.NAME, as in a persona file."""
    options: Sequence[V] | Callable[[Profile], Sequence[V]]
    """Text, whole numbers, booleans or times. Generated people draw from them uniformly."""
    meaning: str
    any_text: bool = False
    """A persona file may give text that is not among the options, such as a name."""


@dataclass(frozen=True, slots=True)
class Occasion:
    """One time that the person made a choice, whether or not it was the usual one."""

    at: datetime
    """When the choice was made."""
    day: date
    """When the thing happened: the day of the dinner, or of the flight."""
    value: Any
    events: tuple[int, ...]
    records: tuple[str, ...]
    reason: str = ""
    """What decided it in place of the habit: a life event's id, "one-off" or "earlier-habit"."""
    told_in: tuple[str, ...] = ()
    """For a one-off, the records in another app that give its reason."""


@dataclass(frozen=True, eq=False)
class Persona:
    id: str
    """As `--persona` takes it: a name, seed:N, busy:N or mirror:N. For a file, its stem."""
    name: str
    voice: str
    profile: Mapping[str, Any]
    world: World
    """Never written to: every task starts from a fork."""
    evidence: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For each entry of the profile, the ids of the events that show it. Follows from `occasions`."""
    occasions: Mapping[str, Sequence[Occasion]] = field(default_factory=dict)
    """Every choice in the history, oldest first, by key. Some keys are not in the profile."""
    life: Any = None
    """The timeline that the history came from. Only its source and the tasks know its type."""
    added: frozenset[str] = frozenset()
    """The ids of the records that a persona file adds to the history. They are no occasions."""

    def __post_init__(self) -> None:
        if self.occasions and not self.evidence:
            agreeing = {
                key: [id for o in self.occasions.get(key, ()) if o.value == own for id in o.events]
                for key, own in self.profile.items()
            }
            object.__setattr__(self, "evidence", agreeing)

    def __getitem__(self, trait: Trait[V]) -> V:
        value: V = self.profile[trait.key]
        return value


class PersonaSource(Protocol):
    """What an entry point in the group `harness.personas` names."""

    default: str

    def names(self) -> Sequence[str]: ...

    def load(self, spec: str) -> Persona:
        """Takes a name, a file, seed:N, busy:N or mirror:N; raises UsageError for anything else."""

    def restore(self, id: str, profile: Mapping[str, Any], world: World) -> Persona:
        """Rebuilds a stored persona from its profile, as JSON, and its world."""

    def file_text(self, spec: str) -> str:
        """The whole profile as a persona file."""

    def meaning(self, key: str) -> str:
        """What an entry of the profile stands for."""


@runtime_checkable
class LivesOn(Protocol):
    """A source whose people may go on living between sessions."""

    def week_later(
        self, persona: Persona, done_for: Mapping[datetime, Collection[str]]
    ) -> Persona | None:
        """The person a week on from their world, or None if nothing happens in their life.

        `done_for` has the time of each errand that an agent has run, and the keys of its traits.
        """
