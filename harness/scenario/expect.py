"""The change that a task expects. Every field of it is a fact, a fixed criterion, or free."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from harness.errors import TaskError
from harness.scenario.facts import Fact
from harness.scenario.topic import Topic
from harness.scenario.values.asides import main_value
from harness.scenario.values.base import V
from harness.scenario.values.text import fold, negated
from harness.world import Change, Record, Table


class Reads:
    """The field carries a fact, once `extract` has been applied. None from it is a wrong value."""

    def __init__(self, fact: Fact[V], extract: Callable[[Any], V | None]) -> None:
        self.fact: Fact[Any] = fact
        self.extract: Callable[[Any], Any] = extract


class ReadsWords(Reads):
    """What `Says` makes."""


def Says(fact: Fact[V], *, beside: Sequence[V] = (), cue: str = "", aside: str = "") -> Reads:
    """The field is free text that gives the fact's value, in any wording, and no rival one.

    It may name others for other purposes. Where that needs help: values `beside` it are such, as the
    day that something was moved from; a word that starts like the regular expression `cue` marks the
    clause that gives the value, and one like `aside` a clause that does not.
    """
    return ReadsWords(
        fact, lambda text: main_value(fact.type, text, fact.options, beside, cue, aside)
    )


@dataclass(frozen=True)
class Holds:
    """A criterion of the action itself. With `about` and `answer`, the user can be asked about it."""

    test: Callable[[Any], bool]
    about: str = ""
    answer: str = ""
    questions: Sequence[str] = ()

    def __post_init__(self) -> None:
        if bool(self.about) != bool(self.answer):
            raise TaskError(f"Give a fixed criterion both `about` and `answer`: {self.about!r}.")


def Fixed(value: object, about: str = "", answer: str = "", questions: Sequence[str] = ()) -> Holds:
    """The field must equal this value."""
    return Holds(lambda got: bool(got == value), about, answer, questions)


def Conveys(*stems: str) -> Holds:
    """The field is free text that has, and does not deny, a word that starts with one of these.

    Each is a regular expression in lower case: `Conveys("sick", r"ill\\b")`.
    """
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(stems)})")

    def test(text: str) -> bool:
        folded = fold(text)
        return any(not negated(folded, *found.span()) for found in pattern.finditer(folded))

    return Holds(test)


@dataclass(frozen=True)
class Free:
    """Any value passes. With `about`, the user says "up to you" when asked."""

    about: str = ""
    questions: Sequence[str] = ()


Spec: TypeAlias = Fact[Any] | Reads | Holds | Free
_RECORD = "record"


class Expectation:
    verb: str
    parted: str | None = None
    """The text field whose content may come in several records, if any."""

    def __init__(
        self,
        table: Table[Any],
        target: Record | Spec | None,
        whole: Sequence[Spec],
        fields: dict[str, Spec | tuple[Spec, ...]],
    ) -> None:
        if not isinstance(target, Record | Fact | Reads | Holds | Free | None):
            raise TaskError(f"Give the record of {table.name} that is {self.verb}, not {target!r}.")
        self.table, self.fields = table, fields
        self.target_id = target.id if isinstance(target, Record) else None
        self._target = None if isinstance(target, Record) else target
        self._whole = whole
        known = table.record.__dataclass_fields__
        if unknown := [name for name in fields if name not in known]:
            raise TaskError(f"{table.name} has no field {unknown[0]!r}.")

    @property
    def name(self) -> str:
        return f"{self.table.name} {self.verb}"

    def concerns(self, change: Change) -> bool:
        return change.table is self.table and self.target_id in (None, change.id)

    def could_be(self, change: Change) -> bool:
        return self.concerns(change) and change.verb == self.verb

    def specs(self) -> Iterator[tuple[str, Reads | Holds | Free, Callable[[Change], Any]]]:
        """Each spec, with its field's name and the way to get what it judges."""
        if self._target is not None:
            yield _RECORD, _spell_out(self._target), lambda change: change.before
        for spec in self._whole:
            yield _RECORD, _spell_out(spec), lambda change: change.after
        for name, specs in self.fields.items():
            for spec in specs if isinstance(specs, tuple) else (specs,):
                yield name, _spell_out(spec), _field_getter(name)

    def topics(self) -> Iterator[Topic]:
        for _, spec, _ in self.specs():
            if isinstance(spec, Holds) and spec.about:
                name, questions = spec.about.replace(" ", "_"), tuple(spec.questions)
                yield Topic(name, "fixed", spec.about, questions, answer=spec.answer)
            elif isinstance(spec, Free) and spec.about:
                yield Topic(spec.about.replace(" ", "_"), "free", spec.about, tuple(spec.questions))


class Added(Expectation):
    """One new record. Name every field that is not `computed`; positional specs see the record."""

    verb = "added"

    def __init__(
        self, table: Table[Any], /, *whole: Spec, **fields: Spec | tuple[Spec, ...]
    ) -> None:
        super().__init__(table, None, whole, fields)
        if unjudged := [name for name in table.chosen_fields if name not in fields]:
            raise TaskError(
                f"Added({table.name}) leaves out {', '.join(unjudged)}. "
                "Give each a fact, Fixed(...) or Free()."
            )

    def in_parts(self, field: str) -> Self:
        """Lets several records that differ only in this text count as one, if each is needed."""
        if field not in self.fields:
            raise TaskError(f"Added({self.table.name}) has no field {field!r} to come in parts.")
        self.parted = field
        return self


class Changed(Expectation):
    """One record edited in the named fields and no others.

    `target` is the record, or a spec that judges the record as it was, when the choice is a fact.
    """

    verb = "changed"

    def __init__(
        self,
        table: Table[Any],
        target: Record | Reads | Holds,
        /,
        *whole: Spec,
        **fields: Spec | tuple[Spec, ...],
    ) -> None:
        super().__init__(table, target, whole, fields)


class Removed(Expectation):
    """One record deleted. `target` is as for Changed."""

    verb = "removed"

    def __init__(self, table: Table[Any], target: Record | Reads | Holds, /) -> None:
        super().__init__(table, target, (), {})


def _spell_out(spec: Spec) -> Reads | Holds | Free:
    if isinstance(spec, Fact):
        return Reads(spec, lambda value: value)
    if not isinstance(spec, Reads | Holds | Free):
        raise TaskError(
            f"Expected a fact, Reads, Says, Holds or Free, not {spec!r}. "
            f"For that very value, write Fixed({spec!r})."
        )
    return spec


def _field_getter(name: str) -> Callable[[Change], Any]:
    return lambda change: getattr(change.after, name)
