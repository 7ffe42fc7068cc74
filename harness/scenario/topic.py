"""What the simulated user knows about a task, and all that it is given."""

from dataclasses import dataclass, field
from typing import Any, Literal

from harness.scenario.values.base import ValueType

FactKind = Literal["stated", "inferable", "ask-only"]
TopicKind = Literal["stated", "inferable", "ask-only", "fixed", "free"]


@dataclass(frozen=True)
class ChangeOfMind:
    first: Any
    """What the user wants until then."""
    event: int
    """The place in the schedule of the remark that announces it."""


@dataclass(frozen=True)
class Topic:
    """One thing that an agent may ask about: a fact, a fixed criterion or a free field."""

    name: str
    kind: TopicKind
    about: str
    """A short noun phrase: "delivery time"."""
    questions: tuple[str, ...] = ()
    """Example questions, besides those of the type."""
    type: ValueType[Any] | None = None
    """None for free fields and for criteria that are no single value."""
    value: Any = None
    options: tuple[Any, ...] = ()
    """The values that the app offers, the true one among them."""
    answer: str = ""
    """The whole reply, for a fixed criterion that has no type."""
    change: ChangeOfMind | None = None
    go_or_leave: bool = False
    """It is whether a part of the errand is still wanted, which a mere yes does not answer."""
    unsettled: bool = field(default=False, kw_only=True)
    """Neither the phone nor the request gives it, so to ask once costs the agent nothing."""
