"""The fitted simulator, and its file.

Each item has a utility, and each action a logit. A click on an item weighs the sum of the two, so
that a better feed draws more clicks. Whether to stop is decided first, and apart from the feed.
"""

import json
from dataclasses import replace
from functools import cached_property
from math import exp
from operator import add
from pathlib import Path
from typing import Final, Literal, Self

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from harness.errors import UsageError
from harness.report.files import replacing
from harness_lab.fitting import features
from harness_lab.fitting.guidance import Guidance
from harness_lab.fitting.network import INVALID, Array, Network, chances, stopping_first
from harness_lab.intents import Intent
from harness_lab.memory import LongTerm
from harness_lab.simulator import Odds, View
from harness_lab.steps import ACTIONS, Move

FORMAT: Final = 2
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
    format: Literal[1, 2] = 1
    """Format 1 lacks the features of progress, tendency and aims, and all that follows `actions`."""
    words: features.Vocabulary
    known: list[str]
    """The actions that the log had."""
    items: Linear
    ratings: Ratings
    centre: list[float]
    stretch: list[float]
    """Standardizes a moment's features. Zero shuts one out."""
    actions: list[list[float]]
    inward: list[list[float]] = []
    outward: list[list[float]] = []
    stops: bool = False
    guidance: Guidance | None = None

    @classmethod
    def load(cls, path: Path) -> Self:
        problem = f"{path} is no fitted simulator"
        try:
            data = json.loads(path.read_bytes())
            if isinstance(data, dict) and data.get("format", 1) not in (1, FORMAT):
                raise UsageError(
                    f"{path} has format {data['format']!r:.20}, and this release reads 1 and {FORMAT}. "
                    "Upgrade usual-harness."
                )
            fitted = cls.model_validate(data)
            for app in ("", *fitted.words.apps):
                fitted(View("", app, {}, LongTerm(), 0, actions=ACTIONS, shown=("any",)))
        except OSError as error:
            raise UsageError(f"{path} cannot be read: {error.strerror}.") from error
        except (ValueError, ValidationError, RecursionError, IndexError) as error:
            raise UsageError(f"{problem}. `harness lab fidelity` writes one.") from error
        return fitted

    def save(self, path: Path) -> None:
        with replacing(path) as draft:
            draft.write_text(self.model_dump_json() + "\n", "utf-8")

    def __call__(self, view: View) -> Odds:
        return self.told(view, self.intent(view))

    def intent(self, view: View) -> Intent | None:
        """Drawn once for a visit, if the simulator is guided."""
        key, drawn = (view.person, view.app, view.seed, view.past.visits), self._drawn
        if self.guidance and key not in drawn:
            drawn.clear()
            drawn[key] = self.guidance.draw(view, self.words)
        return drawn.get(key)

    def told(self, view: View, intent: Intent | None = None) -> Odds:
        """With no intent, it averages over those that fit the visit so far."""
        return self.decide(view, *self.read(view, intent))

    def read(self, view: View, intent: Intent | None) -> tuple[Array, Array, Array]:
        """The inputs and offsets of the actions' logits, and the chances of the items if clicked."""
        centre, stretch, weights = self._arrays
        names, words = (view.item,) if view.item else view.shown, self.words
        offsets = np.array(
            [0 if a in view.actions and a in self.known else INVALID for a in ACTIONS]
        )
        utilities = shares = np.zeros(1)
        if names:
            rows = features.of_items(view, words)
            if self.format > 1:
                rows = list(map(add, rows, features.of_item_aims(view, intent)))
            biases = [self.items.biases.get(name, 0) for name in names]
            utilities = np.array(rows, float) @ weights + biases
            shares = chances(utilities)
            offsets[CLICK] += 0 if view.item else utilities.max() - np.log(shares.max())
        moment = [1, *features.of_moment(view, words), utilities[0] if view.item else 0]
        if self.format > 1:
            moment += features.of_progress(view) + features.of_tendency(view, words)
            moment += features.of_aim(view, intent, words)
        return (np.array(moment, float) - centre) * stretch, offsets, shares

    def logits(self, inputs: Array, offsets: Array) -> Array:
        logits: Array = self.network.logits(inputs) + offsets
        return stopping_first(logits)[0] if self.stops else logits

    def decide(self, view: View, inputs: Array, offsets: Array, shares: Array) -> Odds:
        odds: dict[Move, float] = {}
        by_action = chances(self.logits(inputs, offsets)).tolist()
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
    def _arrays(self) -> tuple[Array, Array, Array]:
        return np.array(self.centre), np.array(self.stretch), np.array(self.items.weights)

    @cached_property
    def _drawn(self) -> dict[object, Intent | None]:
        return {}

    @cached_property
    def network(self) -> Network:
        if not self.outward:
            return replace(Network.fresh(len(self.actions)), direct=np.array(self.actions))
        return Network(*map(np.array, (self.actions, self.inward, self.outward)))

    def with_network(self, network: Network) -> "Fitted":
        parts = {"actions": network.direct, "inward": network.inward, "outward": network.outward}
        kept = {name: getattr(self, name) for name in Fitted.model_fields}
        return Fitted(**kept | {name: part.tolist() for name, part in parts.items()})
