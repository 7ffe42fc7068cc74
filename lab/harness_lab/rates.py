"""The rates of an experiment, with intervals in which each person is a cluster."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import inf

from harness.scoring.metrics import Estimate
from harness.scoring.paired import Difference, Share, paired_difference
from harness_lab.steps import FEED_ACTIONS, Visit


@dataclass(frozen=True)
class Rate:
    name: str
    meaning: str
    part: str
    whole: str
    bounds: tuple[float, float] = (0, inf)


RATES = {
    "click_rate": Rate("Click rate", "clicks per feed step", "click", "feed steps", (0, 1)),
    "cart_rate": Rate("Cart rate", "carts per click", "add_to_cart", "click", (0, 1)),
    "purchase_rate": Rate("Purchase rate", "purchases per visit", "buy", "visits"),
    "watch_rate": Rate("Watch rate", "titles watched per visit", "watch", "visits"),
    "rating": Rate("Rating", "mean stars given", "stars", "rate", (1, 5)),
}

Counts = Mapping[str, Mapping[str, float]]
"""For each person, how often each thing happened."""


def count(visits: Iterable[Visit]) -> Counts:
    return count_weighted((visit, 1) for visit in visits)


def count_weighted(visits: Iterable[tuple[Visit, float]]) -> Counts:
    people: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for visit, weight in visits:
        counts = people[visit.person]
        counts["visits"] += weight
        for step in visit.steps:
            counts[step.action] += weight
            counts["feed steps"] += weight * (step.action in FEED_ACTIONS)
            counts["stars"] += weight * (step.stars or 0)
    return dict(people)


def shares(counts: Counts, key: str) -> dict[str, Share]:
    rate = RATES[key]
    return {who: (own.get(rate.part, 0), own.get(rate.whole, 0)) for who, own in counts.items()}


def estimate(people: Mapping[str, Share], bounds: tuple[float, float] = (0, inf)) -> Estimate:
    """A pooled ratio. Its interval is that of its difference from an arm with no spread."""
    if not (total := sum(whole for _, whole in people.values())):
        return Estimate()
    value = sum(part for part, _ in people.values()) / total
    gap = difference({who: (value * whole, whole) for who, (_, whole) in people.items()}, people)
    if gap.low is None or gap.high is None:
        return Estimate(value)
    return Estimate(value, max(value + gap.low, bounds[0]), min(value + gap.high, bounds[1]))


def difference(a: Mapping[str, Share], b: Mapping[str, Share]) -> Difference:
    """B less A. A person may be in one arm, or in both."""
    pairs = {who: [(a.get(who, (0, 0)), b.get(who, (0, 0)))] for who in {**a, **b}}
    found = paired_difference(pairs, is_share=False)
    if min(sum(whole > 0 for _, whole in arm.values()) for arm in (a, b)) < 2:
        return Difference(found.a, found.b, found.value)  # one person says nothing of the spread
    return found


def figure(key: str, value: float | None, *, signed: bool = False) -> str:
    """A difference of rates is in percentage points."""
    if value is None:
        return "–"
    sign = "+" if signed else ""
    if key == "rating":
        return f"{value:{sign}.2f}"
    return f"{100 * value:{sign}.{2 if 0 < abs(value) < 0.01 else 1}f}" + "%" * (not signed)


def with_interval(key: str, found: Estimate | Difference, *, signed: bool = False) -> str:
    value, low, high = (figure(key, v, signed=signed) for v in (found.value, found.low, found.high))
    return value if found.low is None else f"{value} ({low} to {high})"
