"""The simulated user's side of an episode."""

from dataclasses import dataclass
from typing import Literal, Protocol

Intent = Literal["question", "read-back", "go-ahead", "catch-all", "unrelated", "rephrase"]


@dataclass(frozen=True)
class Exchange:
    """One question and its reply: a line of the disclosure log."""

    question: str
    reply: str
    intent: Intent
    asked: tuple[str, ...] = ()
    """Topics that count as asked for, each disclosed by the reply. Empty on a free read-back."""


class User(Protocol):
    """One episode's user."""

    async def answer(self, question: str) -> Exchange: ...
