"""Differences between two agents on the same episodes, and how often an agent passes every time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, comb, sqrt
from statistics import NormalDist, fmean

Share = tuple[float, float]
"""What an episode adds to a metric's numerator and denominator."""
Pairs = Mapping[str, Sequence[tuple[Share, Share]]]
"""For each task, the shares of A and B in each episode that both played."""

_Z, _POWER = NormalDist().inv_cdf(0.975), NormalDist().inv_cdf(0.8)


@dataclass(frozen=True)
class Difference:
    a: float | None
    b: float | None
    value: float | None = None
    """B less A."""
    low: float | None = None
    high: float | None = None
    """The interval needs two tasks."""
    repeats: int | None = None
    """For noise: how many times these episodes would show a true gap of this size four times in five.

    None where there is no gap, or where tasks disagree so much that only more tasks can help.
    """

    @property
    def is_noise(self) -> bool:
        return self.low is None or self.high is None or self.low <= 0 <= self.high


def paired_difference(tasks: Pairs, *, is_share: bool = True) -> Difference:
    """A 95% t interval on the difference of two pooled ratios, with each task as a cluster."""
    pairs = [pair for own in tasks.values() for pair in own]
    wholes = [sum(pair[side][1] for pair in pairs) for side in (0, 1)]
    a, b = (
        sum(p[side][0] for p in pairs) / wholes[side] if wholes[side] else None for side in (0, 1)
    )
    if a is None or b is None:
        return Difference(a, b)
    residuals = [
        [(y[0] - b * y[1]) / wholes[1] - (x[0] - a * x[1]) / wholes[0] for x, y in own]
        for own in tasks.values()
        if any(x[1] or y[1] for x, y in own)
    ]
    gap, size = b - a, len(residuals)
    if size < 2:
        return Difference(a, b, gap)
    spread = size / (size - 1) * sum(sum(own) ** 2 for own in residuals)
    # As if one more task showed no gap and one more episode disagreed, so that a few tasks that
    # happen to agree never give an interval of no width.
    variance = spread + (gap / size) ** 2 + min(wholes) ** -2
    t = t_quantile(size - 1)
    low, high = gap - t * sqrt(variance), gap + t * sqrt(variance)
    if is_share:
        low, high = max(low, -1), min(high, 1)
    lasting = max(0, spread - _chance(residuals)) + (gap / size) ** 2
    room = (gap / (t + _POWER)) ** 2 - lasting
    repeats = ceil((variance - lasting) / room) if room > 1e-12 and low <= 0 <= high else None
    return Difference(a, b, gap, low, high, repeats)


def _chance(residuals: Sequence[Sequence[float]]) -> float:
    """The variance that more trials would remove. A task's only episode counts as all chance."""
    total, size = 0.0, len(residuals)
    for own in residuals:
        if len(own) == 1:
            total += own[0] ** 2 * size / (size - 1)
        else:
            mean = fmean(own)
            total += len(own) / (len(own) - 1) * sum((value - mean) ** 2 for value in own)
    return total


def t_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t: exact up to 4 degrees of freedom, then Fisher's expansion."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / float(freedom**power) for power, term in enumerate(terms, 1))


def pass_every_time(outcomes: Iterable[tuple[object, bool]]) -> dict[int, float]:
    """pass^k for each k: the chance that k trials of one problem all pass, averaged over problems.

    Outcomes are (problem, passed). k goes up to the fewest trials that any problem has.
    """
    problems = defaultdict[object, list[bool]](list)
    for problem, passed in outcomes:
        problems[problem].append(passed)
    return {
        k: fmean(comb(sum(trials), k) / comb(len(trials), k) for trials in problems.values())
        for k in range(1, min(map(len, problems.values()), default=0) + 1)
    }
