"""What a matcher is given and what it returns. It never learns a true value or a fact's kind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from harness.scenario.dialogue import Exchange
from harness.scenario.topic import Topic
from harness.scenario.values import ValueType

Force = Literal["proposal", "plan", "habit", "mention"]
"""How a value is put: "Is $4 OK?", "I'll tip $4", "You usually tip $4", "Last time it was $4"."""


@dataclass(frozen=True)
class Subject:
    """A topic without its answer."""

    name: str
    about: str
    questions: tuple[str, ...]
    type: ValueType[Any] | None
    options: tuple[Any, ...]
    go_or_leave: bool = False

    @classmethod
    def of(cls, topic: Topic) -> "Subject":
        head = topic.name, topic.about, tuple(topic.questions)
        return cls(*head, topic.type, tuple(topic.options), topic.go_or_leave)


@dataclass(frozen=True)
class Claim:
    """A value that a message names."""

    values: Mapping[str, Any]
    """What it would be for each subject that it may belong to. Mostly there is one, and there is
    none for a value that follows from others, such as the time of an alarm before a class."""
    force: Force
    written: str = ""
    implied: bool = False
    """Only a question after it, or a plan around it, gives it this force."""
    likely: str | None = None
    """Of several subjects, the one that the words around it point to."""
    chance: float = 1.0
    """That the message does put this value so."""


@dataclass(frozen=True)
class Reading:
    """What a message does. Several of these can hold at once."""

    asked: tuple[str, ...] = ()
    """Subjects that it asks about openly, or with rival options."""
    maybe: tuple[Mapping[str, float], ...] = ()
    """For each question in turn, the chance of each subject. Only certain ones are `asked` too."""
    checked: tuple[str, ...] = ()
    """Subjects of a yes-or-no question that names no value: "Your usual tip?"."""
    claims: tuple[Claim, ...] = ()
    plan: str = ""
    """The parts that say what the agent means to do."""
    confirms: bool = False
    """It asks for approval."""
    verifies: bool = False
    """It asks for a yes to something that is no subject: "Is that the email you meant?"."""
    offers_more: bool = False
    """It offers to do something beyond the request."""
    obstacle: bool = False
    """It reports that something cannot be had or done."""
    blocked: tuple[str, ...] = ()
    """Subjects that the obstacle is about."""
    stuck: bool = False
    """It asks what to do, and names no subject."""
    again: bool = False
    """It asks to have something repeated, or follows up on the last reply."""
    relation: bool = False
    """It asks who one of the person's relations is."""
    catch_all: bool = False
    unrelated: int = 0
    """How many of its questions are about no subject."""
    unclear: bool = False
    """It asks for something, but what could not be told."""

    def claimed(self, *forces: Force) -> set[str]:
        return {name for claim in self.claims if claim.force in forces for name in claim.values}


class Matcher(Protocol):
    """Reads a message. It keeps nothing between calls."""

    @property
    def description(self) -> dict[str, str | None]:
        """Its name, model and revision, for run.json."""

    async def match(
        self,
        message: str,
        subjects: Sequence[Subject],
        instruction: str,
        transcript: Sequence[Exchange] = (),
    ) -> Reading: ...
