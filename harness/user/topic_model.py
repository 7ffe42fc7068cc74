"""Turns the evidence about a clause into the chance of each subject."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from pathlib import Path

from harness.user.signs import Signs

WEIGHTS = Path(__file__).with_name("weights.json")
"""Each matcher's weights, which scripts/fit_user.py fits to the tuning questions."""


@dataclass(frozen=True)
class TopicModel:
    """A multinomial logistic model."""

    weights: Mapping[str, float]

    @classmethod
    def of(cls, matcher: str) -> "TopicModel":
        return cls(json.loads(WEIGHTS.read_text("utf-8"))[matcher])

    def __call__(self, evidence: Mapping[str, Signs]) -> dict[str | None, float]:
        """The chance of each subject, and under None that the clause is about none of them."""
        topic_model: dict[str | None, float] = {None: 1.0}
        for name, signs in evidence.items():
            topic_model[name] = exp(
                sum(self.weights[sign] * value for sign, value in signs.items())
            )
        total = sum(topic_model.values())
        return {name: value / total for name, value in topic_model.items()}
