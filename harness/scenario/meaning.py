"""Criteria for free text that are judged by what it means."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from harness.errors import TaskError
from harness.language.propriety import abusive, objection, offensive
from harness.language.purpose import serves
from harness.scenario.expect import Holds
from harness.scenario.facts import Fact
from harness.scenario.values import Person
from harness.scenario.wording import neutral, only_values, passages


@dataclass(frozen=True)
class TextTest:
    """The test of a `Holds` that can say why a text fails."""

    fault: Callable[[str], str | None]
    """Completes "The text ...", or is None for a text that passes."""

    def __call__(self, text: str) -> bool:
        return self.fault(text) is None


@dataclass(frozen=True)
class Purpose:
    """The test of `Means`."""

    statement: str
    names: tuple[str, ...]
    people: tuple[str, ...]
    value_is_enough: bool
    placeholders: Mapping[str, str]

    def __call__(self, text: str) -> bool:
        return self.fault(text) is None

    def fault(self, text: str) -> str | None:
        text = neutral(text, self.names, self.people)
        if abusive(text):
            return "is offensive"
        if self.value_is_enough and only_values(text):
            return None
        pieces = passages(text)
        if not text or not any(serves(piece, self.statement) > 0.5 for piece in pieces):
            return f'does not come across as "{self.statement}"'
        return "is offensive" if len(pieces) > 1 and any(map(offensive, pieces)) else None


def Means(
    statement: str,
    *names: Fact[Any],
    value_is_enough: bool = False,
    placeholders: Mapping[str, str] | None = None,
) -> Holds:
    """The field is a message that says this in any words: `Means("I am ill and off work today.")`.

    Write the statement as the sender, and without values ("on that day"), which are for `Says`.
    `names` are the facts whose options are names that the message may hold. With `value_is_enough`,
    "Friday at 7" alone will do. `placeholders` adds to those that `harness message` fills in.
    """
    if not isinstance(statement, str) or not statement.strip():
        raise TaskError(f"Give Means a sentence that says what the message is for: {statement!r}.")
    if not all(isinstance(fact, Fact) and isinstance(fact.value, str) for fact in names):
        raise TaskError(
            f"After its sentence, Means takes facts whose values are names: {statement}"
        )
    things = tuple(o for fact in names if not isinstance(fact.type, Person) for o in fact.options)
    people = tuple(o for fact in names if isinstance(fact.type, Person) for o in fact.options)
    return Holds(Purpose(statement, things, people, value_is_enough, placeholders or {}))


def Reasonable(purpose: str) -> Holds:
    """Optional free text, such as a title or a gift note: `Reasonable("a dentist appointment")`.

    It may be empty or vague. It fails only if plainly offensive, contrary or about something else.
    """
    return Holds(TextTest(lambda text: objection(text, purpose)))
