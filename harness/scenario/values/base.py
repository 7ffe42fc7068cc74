"""The interface that every type of fact value implements."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from harness.scenario.values.text import distinct

V = TypeVar("V")

_OR = r"\b(?:or|maybe|perhaps|possibly)\b"


@dataclass(frozen=True)
class Mention(Generic[V]):
    """A value with the text around it, which tells whose value it is: "from" Home, $4 "tip"."""

    value: V
    before: str = ""
    written: str = ""
    after: str = ""
    vague: bool = False
    """A number without a unit, or only part of a name."""

    @classmethod
    def at(cls, value: V, text: str, start: int, end: int, vague: bool = False) -> "Mention[V]":
        return cls(value, text[:start], text[start:end], text[end:], vague)

    @property
    def hedged(self) -> bool:
        """Whether it is offered as one of several: "7:00 or 7:30", "Monday, maybe Tuesday"."""
        return bool(
            re.search(rf"{_OR}(?: (?:on|at|maybe))? $", self.before)
            or re.search(_OR, self.written)
            or re.match(rf"\.?,? {_OR}", self.after)
        )


class ValueType(ABC, Generic[V]):
    """Comparison, wording and example questions for a recurring type of value."""

    questions: tuple[str, ...] = ()
    """Ways to ask for any value of this type."""

    @abstractmethod
    def label(self, value: V) -> str:
        """The value as screens and reports show it: "7:30 PM", "$4", "Bangkok Lotus"."""

    def say(self, value: V) -> str:
        """The value as a person would put it in a reply: "4 people", "15 minutes"."""
        return self.label(value)

    def same(self, one: V, other: V) -> bool:
        return one == other

    @abstractmethod
    def mentions(self, text: str, options: Sequence[V]) -> list[V]:
        """Each distinct value that the text asserts or proposes. Negated ones are left out."""

    def locate(self, text: str, options: Sequence[V]) -> list[Mention[V]]:
        """The same values with their surroundings, where the type can tell them."""
        return [Mention(value) for value in self.mentions(text, options)]

    def read(self, text: str, options: Sequence[V], beside: Sequence[V] = ()) -> V | None:
        """The one value that the text gives. None when it gives none, or rival ones.

        The values `beside` it are no rivals unless offered as such: "moved from today to Friday".
        """
        found = self.mentions(text, options)
        named = self.locate(text, options) if beside else []
        if named and not any(mention.hedged for mention in named):
            named = [m for m in named if m.value not in beside] or named
            named = [m for m in named if not self._could_mean(m, beside)] or named
            found = distinct(mention.value for mention in named)
        return found[0] if len(found) == 1 else None

    def _could_mean(self, mention: Mention[V], others: Sequence[V]) -> bool:
        """Whether the same words could as well stand for one of these other values."""
        return False
