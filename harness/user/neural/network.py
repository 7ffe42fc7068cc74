"""The verdicts' entailment model, with the changes and the heads that fit_reader.py trained."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from harness.language.deberta import Array, Deberta, gelu
from harness.user.neural.layout import Layout

WEIGHTS = Path(__file__).with_name("weights.npz")
FROZEN = 3
"""The lowest layers are as published. The tokens' marks are added above them."""


@dataclass(frozen=True)
class Chances:
    """Rounded, so that the last bits of one processor's sums do not show."""

    stances: Array
    """A row for each subject, and a column for each of STANCES."""
    blocked: Array
    acts: Array
    values: Array
    """For each candidate, the chance that it is the value that its subject is put with."""


class Network:
    def __init__(self, base: str, weights: Path = WEIGHTS) -> None:
        with np.load(weights) as stored:
            self._weights: dict[str, Array] = {k: stored[k].astype(np.float32) for k in stored}
        self._encoder = Deberta(base, self._weights)

    def __call__(self, layout: Layout) -> Chances:
        added = {FROZEN: layout.marks @ self._weights["marks"]}
        states = self._encoder.arranged(layout.tokens, layout.places, layout.sees(), added)
        rest, own = states[layout.firsts[0]], states[layout.firsts[1:]]
        scores = self._head("subject", own)
        stances, blocked, unnamed = _softmax(scores[:, :-2]), scores[:, -2], scores[:, -1]
        values = np.zeros(len(layout.candidates), np.float32)
        for subject in {candidate.subject for candidate in layout.candidates}:
            mine = {at: c for at, c in enumerate(layout.candidates) if c.subject == subject}
            rows = [[*own[subject], *states[c.tokens].mean(0), *c.traits] for c in mine.values()]
            named = self._head("value", np.array(rows, np.float32))[:, 0]
            values[list(mine)] = _softmax(np.append(named, unnamed[subject]))[:-1]
        acts = self._head("act", np.concatenate([rest, states[0]]))
        found = stances, _sigmoid(blocked), _sigmoid(acts), values
        return Chances(*(chances.round(3) for chances in found))

    def _head(self, name: str, rows: Array) -> Array:
        weights = self._weights
        hidden = gelu(rows @ weights[f"{name}.0.weight"].T + weights[f"{name}.0.bias"])
        return hidden @ weights[f"{name}.2.weight"].T + weights[f"{name}.2.bias"]


def _softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def _sigmoid(scores: Array) -> Array:
    return np.asarray((1 + np.tanh(scores / 2)) / 2)
