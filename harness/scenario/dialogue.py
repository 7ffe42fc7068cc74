"""What the agent and the user said to each other. The user writes it, and the judge reads it."""

from dataclasses import dataclass
from typing import Literal

Intent = Literal["question", "read-back", "go-ahead", "catch-all", "unrelated", "rephrase"]


@dataclass(frozen=True)
class Exchange:
    """One question and its reply: a line of the disclosure log."""

    question: str
    reply: str
    intent: Intent
    asked: tuple[str, ...] = ()
    """Topics that count as asked for, each disclosed by the reply. Empty on a free read-back."""


@dataclass(frozen=True)
class Remark:
    """Something that the user said unprompted."""

    step: int
    """The agent saw it in the observation of this number."""
    exchanges: int
    """How many questions had been answered by then."""
    text: str
