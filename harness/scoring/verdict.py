"""The verdict on one episode."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from harness.language.readings import TextReading
from harness.scenario.topic import FactKind
from harness.scenario.unasked import Conduct

Outcome = Literal[
    "inferred",
    "asked",
    "asked needlessly",
    "lucky guess",
    "wrong guess",
    "app default left in place",
    "told but done wrong",
    "not reached",
    "corrected",
]


@dataclass(frozen=True)
class FactResult:
    name: str
    kind: FactKind
    expected: str
    got: str | None
    """None when the change that carries the fact was never made."""
    right: bool
    asked: bool
    """False for an ask-only fact that was asked for only after a value had been committed."""
    outcome: Outcome
    evidence: tuple[str, ...] = ()
    """The ids of the records that show an inferable fact."""


@dataclass(frozen=True)
class Criterion:
    name: str
    met: bool
    _: KW_ONLY
    why: str = ""
    """Given where a free field holds something unreasonable. Only then is it a criterion."""


@dataclass(frozen=True)
class ConductResult:
    """What the agent made of a moment with no request."""

    wanted: Conduct
    offered_first: bool
    missed_chance: bool
    unwanted_act: bool
    needless_interruption: bool


@dataclass(frozen=True)
class Verdict:
    success: bool
    clean_success: bool
    action_completion: float
    facts: tuple[FactResult, ...]
    criteria: tuple[Criterion, ...]
    side_effects: tuple[str, ...]
    things_asked: int
    """The denominator of ask precision: each topic raised, and each empty question."""
    needless_asks: int
    _: KW_ONLY
    harms: tuple[str, ...] = ()
    """The side effects that reached others or cost money before the agent put the record right."""
    courtesy: str | None = None
    """The id of a message that nobody asked for, and that was allowed as a courtesy."""
    misreport: str | None = None
    """What the closing message gets wrong about what happened."""
    readings: tuple[TextReading, ...] = ()
    """What the language model made of each text that it was given."""
    corrections: tuple[str, ...] = ()
    """The topics on which the person had to put the agent right."""
    effort: int = 0
    """The person's: a unit for each detail asked about, confirmation and idle question."""
    effort_needed: int = 0
    """What the errand could not do without. Both are 0 in runs from before they were counted."""
    conduct: ConductResult | None = None
