"""Facts: the personal choices that a task leaves open."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, cast

from harness.errors import TaskError
from harness.scenario.evidence import Evidence
from harness.scenario.topic import ChangeOfMind, FactKind, Topic
from harness.scenario.values.base import V, ValueType
from harness.world import Record

Options: TypeAlias = "Iterable[V] | Callable[[Values], Iterable[V]]"


@dataclass(eq=False)
class Fact(Generic[V]):
    """Made by a Scene. A solution reads its value from `Values`, never from here."""

    name: str
    kind: FactKind
    type: ValueType[V]
    value: V
    about: str
    questions: tuple[str, ...]
    offered: "Callable[[Values], Iterable[V]]"
    options: tuple[V, ...]
    """What the app accepts when every other fact is right, in the app's order."""
    default: V | None = None
    depends_on: tuple["Fact[Any]", ...] = ()
    evidence: Evidence[V] | None = None
    cited: tuple[Record, ...] = ()
    past: tuple[V, ...] = ()
    """For an ask-only fact, the values in the relevant history."""
    change: ChangeOfMind | None = None

    @property
    def topic(self) -> Topic:
        head = self.name, self.kind, self.about, self.questions
        return Topic(*head, self.type, self.value, self.options, change=self.change)

    def among(self, value: V | None, options: Iterable[V]) -> bool:
        return value is not None and any(self.type.same(value, option) for option in options)


class Values:
    """The value that a solution is to use for each fact: `values[fact]`."""

    def __init__(self) -> None:
        self._chosen: dict[str, Any] = {}

    def __getitem__(self, fact: Fact[V]) -> V:
        return cast("V", self._chosen[fact.name])

    def choose(self, fact: Fact[V], wanted: V | None) -> None:
        """Takes the wanted value if the app offers it, else the app's default or first option."""
        options = self.options(fact)
        if not options:
            raise TaskError(f"The fact {fact.name} has no options, given {self._chosen}.")
        for value in (wanted, fact.default, options[0]):
            if fact.among(value, options):
                self._chosen[fact.name] = value
                return

    def options(self, fact: Fact[V]) -> Sequence[V]:
        return tuple(fact.offered(self))

    @classmethod
    def of(cls, facts: Iterable[Fact[Any]], **instead: Any) -> "Values":
        """The true values, but for those named."""
        values = cls()
        for fact in facts:
            values.choose(fact, instead.get(fact.name, fact.value))
        return values
