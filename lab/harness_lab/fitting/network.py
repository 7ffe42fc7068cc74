"""Logits over the actions: linear, with one hidden layer beside if asked for. Trained by L-BFGS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from harness_lab.steps import ACTIONS

INVALID = -50.0
"""Added to the logit of an action that cannot be taken."""
_PENALTY, _BIAS_PENALTY, _HIDDEN_PENALTY, _FIRM_PENALTY = 8.0, 0.01, 80.0, 1000.0
_TINY = 1e-12
_END = ACTIONS.index("end")

Array: TypeAlias = NDArray[Any]
Loss: TypeAlias = Callable[[Array], tuple[float, Array]]
"""From the actions' chances to the summed loss, and its gradient in the logits."""


@dataclass(frozen=True)
class Batch:
    inputs: Array
    """Standardized, after a first column of ones."""
    offsets: Array
    loss: Loss
    weight: float = 1
    stops: bool = False
    """See `stopping_first`."""
    for_stopping: range = range(0)
    """Inputs that need strong evidence to bear on any other action."""


@dataclass(frozen=True)
class Network:
    direct: Array
    inward: Array
    outward: Array

    @classmethod
    def fresh(cls, inputs: int, hidden: int = 0, seed: int = 0) -> Self:
        rng = np.random.default_rng(seed)
        inward, outward = rng.normal(size=(inputs, hidden)), rng.normal(size=(hidden, len(ACTIONS)))
        return cls(np.zeros((inputs, len(ACTIONS))), 0.1 * inward, 0.1 * outward)

    def logits(self, inputs: Array) -> Array:
        logits: Array = inputs @ self.direct + np.tanh(inputs @ self.inward) @ self.outward
        return logits

    def trained(self, batches: Sequence[Batch], iterations: int = 100) -> "Network":
        parts = self.direct, self.inward, self.outward
        direct = np.full(self.direct.shape, _PENALTY)
        for batch in batches:
            direct[batch.for_stopping] = _FIRM_PENALTY
        direct[:, _END], direct[0] = _PENALTY, _BIAS_PENALTY
        hidden = np.full(self.inward.size + self.outward.size, _HIDDEN_PENALTY)
        penalty = np.concatenate([direct.ravel(), hidden])

        def unpack(flat: Array) -> Network:
            pieces = np.split(flat, np.cumsum([part.size for part in parts[:2]]))
            return Network(*(p.reshape(part.shape) for p, part in zip(pieces, parts, strict=True)))

        def objective(flat: Array) -> tuple[float, Array]:
            total, gradient = 0.5 * penalty @ flat**2, penalty * flat
            for batch in batches:
                loss, slope = unpack(flat)._gradient(batch)
                total, gradient = total + batch.weight * loss, gradient + batch.weight * slope
            return total, gradient

        start = np.concatenate([part.ravel() for part in parts])
        return unpack(minimized(objective, start, iterations))

    def _gradient(self, batch: Batch) -> tuple[float, Array]:
        inputs = batch.inputs
        hidden = np.tanh(inputs @ self.inward)
        logits = inputs @ self.direct + hidden @ self.outward
        logits += batch.offsets
        if batch.stops:
            logits, others = stopping_first(logits)
        loss, slope = batch.loss(chances(logits))
        if batch.stops:
            slope = slope + slope[:, [_END]] * others
        inner = slope @ self.outward.T * (1 - hidden**2)
        parts = inputs.T @ slope, inputs.T @ inner, hidden.T @ slope
        return loss, np.concatenate([part.ravel() for part in parts])


def minimized(objective: Callable[[Array], tuple[float, Array]], start: Array, steps: int) -> Array:
    found = minimize(objective, start, jac=True, method="L-BFGS-B", options={"maxiter": steps})
    return np.asarray(found.x)


def chances(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def stopping_first(logits: Array) -> tuple[Array, Array]:
    """Logits in which `end` has the odds that its own gave it, however tempting the rest are.

    Also the chances of the rest, for someone who stays.
    """
    rest, shifted = logits.copy(), logits.copy()
    rest[..., _END] = -np.inf
    top, others = rest.max(axis=-1), chances(rest)
    shifted[..., _END] += np.where(top > INVALID / 2, top - np.log(others.max(axis=-1)), 0)
    return shifted, others


def cross_entropy(actions: Array) -> Loss:
    rows = np.arange(len(actions))

    def loss(odds: Array) -> tuple[float, Array]:
        slope = odds.copy()
        slope[rows, actions] -= 1
        return -np.log(odds[rows, actions] + _TINY).sum(), slope

    return loss


def jensen_shannon(targets: Array) -> Loss:
    def loss(odds: Array) -> tuple[float, Array]:
        middle = (odds + targets) / 2
        pull = 0.5 * np.log((odds + _TINY) / (middle + _TINY))
        mean_pull = (odds * pull).sum(axis=1, keepdims=True)
        return mean_pull.sum() + 0.5 * divergence(targets, middle).sum(), odds * (pull - mean_pull)

    return loss


def divergence(p: Array, q: Array) -> Array:
    """Kullback-Leibler, for each row."""
    return np.asarray((p * np.log((p + _TINY) / (q + _TINY))).sum(axis=-1))
