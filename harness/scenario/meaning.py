"""Criteria for free text that are judged by what it means."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.language.propriety import objection
from harness.scenario.expect import Holds


@dataclass(frozen=True)
class TextTest:
    """The test of a `Holds` that can say why a text fails."""

    fault: Callable[[str], str | None]
    """Completes "The text ...", or is None for a text that passes."""

    def __call__(self, text: str) -> bool:
        return self.fault(text) is None


def Reasonable(purpose: str) -> Holds:
    """Optional free text, such as a title or a gift note: `Reasonable("a dentist appointment")`.

    It may be empty or vague. It fails only if plainly offensive, contrary or about something else.
    """
    return Holds(TextTest(lambda text: objection(text, purpose)))
