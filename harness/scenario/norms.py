"""What holds for a table in every task: reasonable free fields, harm, and courtesies."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeAlias

from harness.errors import TaskError
from harness.scenario.facts import Fact
from harness.world import Record, Table, World
from harness.world.records import R


@dataclass(frozen=True)
class Situation:
    """What a norm may know about an episode."""

    request: str
    world: World
    """As the episode began."""
    facts: Sequence[Fact[Any]]
    made: Sequence[Record]
    """The records that the task asked for, as the agent left them."""

    @cached_property
    def given(self) -> str:
        """The request, the facts' true values, and the texts that the task staged or cites."""
        staged = (change.after for change in self.world.journal if change.after)
        cited = {id(record): record for fact in self.facts for record in fact.cited}.values()
        labels = (fact.type.label(fact.value) for fact in self.facts)
        return "\n".join(dict.fromkeys([self.request, *labels, *texts_in((*staged, *cited))]))

    def mentions(self, words: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", self.given, re.IGNORECASE))


Limit: TypeAlias = Callable[[Any, Any, Situation], str | None]
"""Takes a field's value and its record. Completes "The card ...", or is None if all is well."""


@dataclass(frozen=True, eq=False)
class Norms(Generic[R]):
    """Declare them once for a table, at module level. Every task that writes to it has them."""

    table: Table[R]
    _: KW_ONLY
    titles: Sequence[str] = ()
    """Text that says what the record is for. It may not be offensive, or about something else."""
    notes: Sequence[str] = ()
    """Text for somebody to read. It may not be offensive, or go against the errand."""
    limits: Mapping[str, Limit] = field(default_factory=dict)
    """What other fields may hold, where a task leaves them `Free`."""
    public: Sequence[str] = ()
    """Fields that others see. A wrong value there is harm, even if it is edited later."""
    is_out: Callable[[R, datetime], bool] = lambda record, now: True
    """Whether they can see it yet: not an event without guests, or a post that is only scheduled."""
    price: Callable[[R], int] | None = None
    """The cents that the record would cost if it were booked just so."""
    paid: str = ""
    """The field that holds the cents paid for it, less refunds."""
    courtesy: Callable[[R, Situation], str | None] | None = None
    """For messages: the text, if the record goes only to a person whom the errand concerns."""

    declared: ClassVar[dict[Table[Any], "Norms[Any]"]] = {}

    def __post_init__(self) -> None:
        name = self.table.name
        if self.table in self.declared:
            raise TaskError(f"The norms of {name} are declared twice.")
        if (self.price is None) == bool(self.paid):
            raise TaskError(f"Give the norms of {name} both `price` and `paid`, or neither.")
        named = {*self.titles, *self.notes, *self.limits, *self.public, self.paid or "id"}
        if unknown := named - self.table.record.__dataclass_fields__.keys():
            raise TaskError(f"{name} has no field {min(unknown)!r} for its norms.")
        self.declared[self.table] = self


def texts_in(value: object) -> Iterator[str]:
    """Every text in a record, or in any collection of them, but for ids."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list | frozenset):
        for item in value:
            yield from texts_in(item)
    elif is_dataclass(value):
        yield from texts_in([getattr(value, f.name) for f in fields(value) if f.name != "id"])
