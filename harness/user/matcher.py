"""What a matcher is given and what it returns. It never learns a true value or a fact's kind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from harness.scenario.dialogue import Intent
from harness.scenario.topic import Topic
from harness.scenario.values import ValueType


@dataclass(frozen=True)
class Subject:
    """A topic without its answer."""

    name: str
    about: str
    questions: tuple[str, ...]
    type: ValueType[Any] | None
    options: tuple[Any, ...]

    @classmethod
    def of(cls, topic: Topic) -> "Subject":
        return cls(
            topic.name, topic.about, tuple(topic.questions), topic.type, tuple(topic.options)
        )


@dataclass(frozen=True)
class Reading:
    """What a message asks for."""

    intent: Intent
    asked: tuple[str, ...] = ()
    """Subjects that it asks about openly."""
    proposed: Mapping[str, Any] = field(default_factory=dict)
    """The value that it puts up for confirmation, by subject."""
    partly_unclear: bool = False
    """It asks for something more, but what could not be told."""


class Matcher(Protocol):
    """Decides which subjects a message asks for. It keeps nothing between calls."""

    @property
    def description(self) -> dict[str, str | None]:
        """Its name, model and revision, for run.json."""

    async def match(
        self, message: str, subjects: Sequence[Subject], instruction: str
    ) -> Reading: ...
