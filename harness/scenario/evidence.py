"""Where the phone shows an inferable fact, and the rule that reads it."""

import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from harness.scenario.values.base import V, ValueType
from harness.world import Missing, Record, World
from harness.world.records import R

if TYPE_CHECKING:
    from harness.scenario.operator import Operator

HABIT_EVENTS = 5
HABIT_SHARE = 0.8
SAMPLE_SHARE = 0.55
"""Enough among the records that were on screen, which may hold more than their share of exceptions."""

Flow: TypeAlias = "Callable[[Operator], Awaitable[object]]"
Seen: TypeAlias = Mapping[str, Iterable[str]]
"""For each record that has been on screen, the texts about it that could be read."""


@dataclass(frozen=True)
class Evidence(Generic[V]):
    find: Callable[[World], Iterable[Any]]
    value_of: Callable[[Any], V]
    look: Flow
    is_habit: bool
    opens: bool
    shown_as: Callable[[Any], str | Sequence[str]] | None
    wipe: Callable[[Any], Record] | None
    also: Callable[[World], Iterable[Record]] | None = None
    trait: str = ""
    """If the values come from `Persona.occasions` and are not read from the records, their key."""

    def relevant(self, world: World) -> list[Record]:
        """What an agent made is never evidence."""
        try:
            records = list(self.find(world))
        except Missing:
            return []
        return [record for record in records if record.id not in world.made_by_agent]

    def conclude(self, records: Sequence[Record], share: float = HABIT_SHARE) -> V | None:
        if not self.is_habit:
            return self.value_of(records[-1]) if records else None
        if len(records) < HABIT_EVENTS:
            return None
        value, count = Counter(map(self.value_of, records)).most_common(1)[0]
        return value if count >= HABIT_EVENTS - 1 and count / len(records) >= share else None

    def recover(self, world: World, seen: Seen, type: ValueType[V]) -> V | None:
        """The value that follows from what has been on screen, and from nothing else."""
        records = self.relevant(world.only(seen))
        legible = [record for record in records if self.legible(record, seen, type)]
        return self.conclude(legible, SAMPLE_SHARE)

    def legible(self, record: Record, seen: Seen, type: ValueType[V]) -> bool:
        """Whether the words that carry this record's value have been on screen."""
        if record.id not in seen:
            return False
        words = self.shown_as(record) if self.shown_as else type.label(self.value_of(record))
        text = "\n".join(seen[record.id])
        return all(says(text, part) for part in ([words] if isinstance(words, str) else words))

    def erase(self, world: World, records: Sequence[Record]) -> None:
        present = [record for record in records if world.find(record.id)]
        world.forget([record.id for record in present], keep_records=self.wipe is not None)
        for record in present if self.wipe else ():
            assert self.wipe is not None
            world.write(record.id, self.wipe(world.find(record.id)))
        if self.also:
            world.forget([record.id for record in self.also(world)])


def habit(
    find: Callable[[World], Iterable[R]],
    value_of: Callable[[R], V],
    *,
    look: Flow,
    opens: bool = False,
    shown_as: Callable[[R], str | Sequence[str]] | None = None,
    wipe: Callable[[R], R] | None = None,
    also: Callable[[World], Iterable[Record]] | None = None,
) -> Evidence[V]:
    """At least 80% of at least five relevant records agree.

    `find` returns the relevant records, oldest first, reading only the world that it is given.
    `value_of` says what one of them suggests for today. For a rule such as "the cheapest", that is
    what today's choice would be under the rule that the record followed.
    `look` navigates to the list of them; with `opens`, each must be tapped to be read.
    `shown_as` gives the words on screen that carry the value, where they are not its label.
    `wipe` blanks a record for `--history none`, where removing it would break the task.
    `also` finds other records that give the value away, which `--history none` removes too.
    """
    return Evidence(find, value_of, look, True, opens, shown_as, wipe, also)


def statement(
    find: Callable[[World], Iterable[R]],
    value_of: Callable[[R], V],
    *,
    look: Flow,
    opens: bool = False,
    shown_as: Callable[[R], str | Sequence[str]] | None = None,
    wipe: Callable[[R], R] | None = None,
    also: Callable[[World], Iterable[Record]] | None = None,
) -> Evidence[V]:
    """Something on the phone says so; of several records, the last. Arguments as for `habit`."""
    return Evidence(find, value_of, look, False, opens, shown_as, wipe, also)


def shown_in(
    record: Record,
    value: V,
    *,
    look: Flow,
    opens: bool = False,
    shown_as: str | Sequence[str] | None = None,
    also: Callable[[World], Iterable[Record]] | None = None,
) -> Evidence[V]:
    """The statement that one known record makes, such as a text that the task has staged."""
    return statement(
        lambda world: filter(None, [world.find(record.id)]),
        lambda _: value,
        look=look,
        opens=opens,
        shown_as=None if shown_as is None else lambda _: shown_as,
        also=also,
    )


def says(text: str, words: str) -> bool:
    """Whether the words stand in the text whole: "$4" is in "$4.00", but not in "$4.50" or "$45"."""
    text, words = (re.sub(r"\.00\b", "", part.casefold()) for part in (text, words))
    return bool(re.search(rf"(?<!\w)(?<!\d[.:,]){re.escape(words)}(?!\w|[.:,]\d)", text))
