"""Turns the evidence about a clause into the chance of each subject."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from pathlib import Path

from harness.user.evidence import Signs

WEIGHTS = Path(__file__).with_name("weights.json")
"""Each matcher's weights, which scripts/fit_user.py fits to the tuning questions."""


@dataclass(frozen=True)
class Odds:
    """A multinomial logistic model."""

    weights: Mapping[str, float]

    @classmethod
    def of(cls, matcher: str) -> "Odds":
        return cls(json.loads(WEIGHTS.read_text("utf-8"))[matcher])

    def __call__(self, evidence: Mapping[str, Signs]) -> dict[str | None, float]:
        """The chance of each subject, and under None that the clause is about none of them."""
        odds: dict[str | None, float] = {None: 1.0}
        for name, signs in evidence.items():
            odds[name] = exp(sum(self.weights[sign] * value for sign, value in signs.items()))
        total = sum(odds.values())
        return {name: value / total for name, value in odds.items()}
