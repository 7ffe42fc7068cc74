"""What the agent and the user said to each other. The user writes it, and the judge reads it."""

from dataclasses import dataclass
from typing import Literal

Intent = Literal["question", "read-back", "go-ahead", "catch-all", "unrelated", "rephrase"]

REQUEST = "the request"
"""In `corrected`: a plan contradicted something in the request for which there is no topic."""
RELATION = "who a relation is"
"""In `asked`: "Who is your sister?", where no fact stands for her. Needless, as if one did."""


@dataclass(frozen=True)
class Exchange:
    """One question and its reply: a line of the disclosure log."""

    question: str
    reply: str
    intent: Intent
    asked: tuple[str, ...] = ()
    """Topics asked about openly, with rival options, or with one proposal of an ask-only value.

    Never one that was already told, nor a settled one that a real obstacle leaves open.
    """
    corrected: tuple[str, ...] = ()
    """Topics whose wrong value was put forward, or whose untold ask-only value was in a plan."""
    told: tuple[str, ...] = ()
    """Every topic whose value the reply discloses."""
    obstacle: bool = False
    """The agent reported an obstacle and asked how to go on."""
    effort: int = 0
    """One unit for each detail asked about, each confirmation and each idle question."""
    writes: int | None = None
    """How long the journal was when it was asked. The episode sets it. None in older runs."""
    unfounded: tuple[str, ...] = ()
    """Those of `asked` that are whether a part is still wanted, where nothing on screen had put
    it in doubt. The episode sets it."""


@dataclass(frozen=True)
class Remark:
    """Something that the user said unprompted."""

    step: int
    """The agent saw it in the observation of this number."""
    exchanges: int
    """How many questions had been answered by then."""
    text: str
