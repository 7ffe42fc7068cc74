"""The fitted simulator, and its file.

Each item has a utility, and each action a logit. A click on an item weighs the sum of the two, so
that a better feed draws more clicks.
"""

import json
from functools import cached_property
from math import exp
from pathlib import Path
from typing import Literal, Self

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from harness.errors import UsageError
from harness.report.files import replacing
from harness_lab.fitting import features
from harness_lab.fitting.examples import Array
from harness_lab.fitting.network import INVALID, chances
from harness_lab.memory import LongTerm
from harness_lab.simulator import Odds, View
from harness_lab.steps import ACTIONS, Move

FORMAT = 1
CLICK = ACTIONS.index("click")


class _Part(BaseModel, frozen=True, allow_inf_nan=False):
    pass


class Linear(_Part, frozen=True):
    weights: list[float] = []
    biases: dict[str, float] = {}
    """For each item."""


class Ratings(Linear, frozen=True):
    scale: list[float] = []
    spread: float = Field(default=1, gt=0)


class Fitted(_Part, frozen=True):
    format: Literal[1] = 1
    words: features.Vocabulary
    known: list[str]
    """The actions that the log had."""
    items: Linear
    ratings: Ratings
    centre: list[float]
    stretch: list[float]
    """Standardizes a moment's features. Zero shuts one out."""
    actions: list[list[float]]

    @classmethod
    def load(cls, path: Path) -> Self:
        problem = f"{path} is no fitted simulator"
        try:
            data = json.loads(path.read_bytes())
            if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
                raise UsageError(
                    f"{path} has format {data['format']!r:.20}, and this release reads {FORMAT}. "
                    "Upgrade usual-harness."
                )
            fitted = cls.model_validate(data)
            fitted(View("", "", {}, LongTerm(), 0, actions=ACTIONS, shown=("any",)))
        except OSError as error:
            raise UsageError(f"{path} cannot be read: {error.strerror}.") from error
        except (ValueError, ValidationError, RecursionError, IndexError) as error:
            raise UsageError(f"{problem}. `harness lab fidelity` writes one.") from error
        return fitted

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json() + "\n", "utf-8")

    def __call__(self, view: View) -> Odds:
        return self.decide(view, *self.read(view))

    def read(self, view: View) -> tuple[Array, Array, Array]:
        """The inputs and offsets of the actions' logits, and the chances of the items if clicked."""
        centre, stretch, _, weights = self._arrays
        names = (view.item,) if view.item else view.shown
        offsets = np.array(
            [0 if a in view.actions and a in self.known else INVALID for a in ACTIONS]
        )
        utilities = shares = np.zeros(1)
        if names:
            biases = [self.items.biases.get(name, 0) for name in names]
            utilities = np.array(features.of_items(view, self.words)) @ weights + biases
            shares = chances(utilities)
            offsets[CLICK] += 0 if view.item else utilities.max() - np.log(shares.max())
        moment = [1, *features.of_moment(view, self.words), utilities[0] if view.item else 0]
        return (np.array(moment) - centre) * stretch, offsets, shares

    def decide(self, view: View, inputs: Array, offsets: Array, shares: Array) -> Odds:
        odds: dict[Move, float] = {}
        by_action = chances(inputs @ self._arrays[2] + offsets).tolist()
        for action, chance in zip(ACTIONS, by_action, strict=True):
            if action not in view.actions:
                continue
            if action == "click":
                pairs = zip(view.shown, shares.tolist(), strict=False)
                odds |= {Move(action, item): chance * share for item, share in pairs}
            elif action == "rate":
                odds |= {move: chance * share for move, share in self._ratings(view).items()}
            else:
                odds[Move(action)] = chance
        return odds

    def _ratings(self, view: View) -> Odds:
        """A bell around the expected rating, over the values that the log had."""
        if not (model := self.ratings).scale:
            return {}
        expected = float(np.dot(features.of_rating(view, self.words), model.weights))
        expected = min(
            max(expected + model.biases.get(view.item, 0), model.scale[0]), model.scale[-1]
        )
        bell = [exp(-(((n - expected) / model.spread) ** 2) / 2) + 1e-9 for n in model.scale]
        total = sum(bell)
        return {Move("rate", stars=n): p / total for n, p in zip(model.scale, bell, strict=True)}

    @cached_property
    def _arrays(self) -> tuple[Array, Array, Array, Array]:
        parts = self.centre, self.stretch, self.actions, self.items.weights
        centre, stretch, actions, weights = map(np.array, parts)
        return centre, stretch, actions, weights

    def with_actions(self, weights: Array) -> "Fitted":
        return Fitted(**dict(self) | {"actions": weights.tolist()})
