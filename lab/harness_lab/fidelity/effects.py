"""The simulated effect of an arm over the real one, where the real one can be told from noise."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from harness.scoring.metrics import Estimate
from harness.scoring.paired import Difference, Share
from harness_lab import rates
from harness_lab.steps import Visit

Weighted = Sequence[tuple[Visit, float]]
_RESAMPLES = 1000


@dataclass(frozen=True)
class Effect:
    app: str
    rate: str
    arms: tuple[str, str]
    real: Difference
    simulated: Difference
    ratio: Estimate
    """Empty where the data cannot tell."""


def effects(real: Weighted, simulated: Weighted, arms: Sequence[str]) -> Iterator[Effect]:
    """Of each arm against the first, on each rate that varies in the log."""
    for app in sorted({visit.app for visit, _ in real}):
        counts = [
            {
                arm: rates.count_weighted(w for w in side if (w[0].app, w[0].arm) == (app, arm))
                for arm in arms
            }
            for side in (real, simulated)
        ]
        for key in rates.RATES:
            for arm in arms[1:]:
                shares = [rates.shares(side[a], key) for side in counts for a in (arms[0], arm)]
                own = [share for people in shares[:2] for share in people.values()]
                if any(part for part, _ in own) and any(part != whole > 0 for part, whole in own):
                    gap, made = rates.difference(*shares[:2]), rates.difference(*shares[2:])
                    ratio = Estimate() if gap.is_noise else _ratio(shares, gap, made)
                    yield Effect(app, key, (arms[0], arm), gap, made, ratio)


def _ratio(shares: Sequence[Mapping[str, Share]], real: Difference, made: Difference) -> Estimate:
    if not real.value or made.value is None:
        return Estimate()
    people = sorted({person for own in shares for person in own})
    table = np.array([[own.get(person, (0, 0)) for own in shares] for person in people], float)
    rng, size = np.random.default_rng(0), len(people)
    sums = np.array([table[rng.integers(size, size=size)].sum(axis=0) for _ in range(_RESAMPLES)])
    with np.errstate(all="ignore"):
        a, b, made_a, made_b = (sums[..., 0] / sums[..., 1]).T
        ratios = (made_b - made_a) / (b - a)
    low, high = np.quantile(ratios[np.isfinite(ratios)], (0.025, 0.975)).tolist()
    return Estimate(made.value / real.value, low, high)
