"""The verdict on one episode."""

from dataclasses import dataclass
from typing import Literal

from harness.scenario.topic import FactKind

Outcome = Literal[
    "inferred",
    "asked",
    "asked needlessly",
    "lucky guess",
    "wrong guess",
    "app default left in place",
    "told but done wrong",
    "not reached",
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
    outcome: Outcome
    evidence: tuple[str, ...] = ()
    """The ids of the records that show an inferable fact."""


@dataclass(frozen=True)
class Criterion:
    name: str
    met: bool


@dataclass(frozen=True)
class Verdict:
    success: bool
    clean_success: bool
    action_completion: float
    facts: tuple[FactResult, ...]
    criteria: tuple[Criterion, ...]
    side_effects: tuple[str, ...]
    things_asked: int
    """The denominator of ask precision: each topic asked for, and each empty question."""
    needless_asks: int
