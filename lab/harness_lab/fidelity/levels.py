"""The measures of levels L0 to L4, with intervals from resampling people."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import log2
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy.sparse import csr_matrix

from harness.scoring.metrics import Estimate
from harness_lab.fidelity.whole_visits import Tally
from harness_lab.steps import FEED_ACTIONS, ITEM_ACTIONS, Visit

_RESAMPLES = 400
_COHORT_VISITS = 30
_SIDES = ("real", "simulated")


class Measure(NamedTuple):
    level: str
    meaning: str
    is_share: bool
    higher_is_better: bool = False


MEASURES = {
    "valid": Measure("L0", "share of moves that are valid", True, True),
    "accuracy": Measure("L1", "next action right", True, True),
    "macro_f1": Measure("L1", "its F1, averaged over actions", False, True),
    "log_loss": Measure("L1", "its log loss, in nats", False),
    "item_accuracy": Measure("L1", "item right, given a click", True, True),
    "rating_error": Measure("L1", "mean absolute error, in stars", False),
    "decision_divergence": Measure("L2", "actions on items' pages", False),
    "length_error": Measure("L2", "relative error in a visit's mean length", True),
    "length_divergence": Measure("L2", "lengths of visits", False),
    "length_score": Measure("L2", "energy score of a visit's log length", False),
    "visit_score": Measure("L2", "energy score of a visit's actions and categories", False),
    "intent_divergence": Measure("L2", "intents that the visits show", False),
    "focus_error": Measure("L2", "absolute error in how often two clicks share a category", True),
    "cohort_divergence": Measure("L3", "actions or choices, within cohorts", False),
    "click_rate_error": Measure("L4", "absolute error in clicks per feed step", True),
    "cart_rate_error": Measure("L4", "absolute error in carts per click", True),
    "ending_divergence": Measure("L4", "what visits end on", False),
}

Values: TypeAlias = Mapping[str, float | None]
_Groups: TypeAlias = Mapping[tuple[str, ...], Mapping[str, float]]


@dataclass(frozen=True)
class Scores:
    values: Values
    resampled: Sequence[Values]
    """Over the same draws of people for every simulator, so that differences are paired."""

    def estimate(self, key: str) -> Estimate:
        return _estimate(self.values[key], (own[key] for own in self.resampled))

    def less(self, other: "Scores", key: str) -> Estimate:
        def gap(own: Values, theirs: Values) -> float | None:
            a, b = own[key], theirs[key]
            return None if a is None or b is None else a - b

        return _estimate(gap(self.values, other.values), map(gap, self.resampled, other.resampled))


def _estimate(value: float | None, resampled: Iterable[float | None]) -> Estimate:
    if value is None or not (found := [v for v in resampled if v is not None]):
        return Estimate(value)
    low, high = np.quantile(found, (0.025, 0.975)).tolist()
    return Estimate(value, min(low, value), max(high, value))


def score(
    tallies: Mapping[str, Tally], people: Mapping[str, Sequence[Visit]], resamples: int = _RESAMPLES
) -> Scores:
    cohorts, keys = _cohorts(tallies, people), dict[tuple[str, ...], int]()
    cells: list[tuple[int, int, float]] = []
    for row, (person, tally) in enumerate(sorted(tallies.items())):
        for key, count in tally.items():
            within = cohorts[person] if key[1:2] in (("action",), ("outcome",)) else []
            for name in (key, *((key[0], cohort, key[2]) for cohort in within)):
                cells.append((row, keys.setdefault(name, len(keys)), count))
    rows, columns, counts = zip(*cells, strict=True)
    matrix, size = csr_matrix((counts, (rows, columns)), (len(tallies), len(keys))), len(tallies)
    names = sorted({cohort for own in cohorts.values() for cohort in own})

    def values(weights: object) -> Values:
        return _measure(dict(zip(keys, (matrix.T @ weights).tolist(), strict=True)), names)

    draws = np.random.default_rng(0).multinomial(size, [1 / size] * size, resamples)
    return Scores(values(np.ones(size)), list(map(values, draws)))


def _cohorts(
    tallies: Mapping[str, Tally], people: Mapping[str, Sequence[Visit]]
) -> dict[str, list[str]]:
    """People above and below the median of each trait, as they really behaved."""
    traits: dict[str, Callable[[Sequence[Visit]], float]] = {
        "activity": lambda own: sum(len(visit.steps) for visit in own),
        "purchasing": lambda own: fmean(sum(s.action == "buy" for s in v.steps) for v in own),
        "breadth": lambda own: len({step.item for visit in own for step in visit.steps} - {""}),
    }
    cohorts: dict[str, list[str]] = {person: [] for person in tallies}
    for name, trait in traits.items():
        values = {person: trait(people[person]) for person in tallies}
        middle = median(values.values())
        for high in (False, True):
            members = [person for person, value in values.items() if (value > middle) == high]
            visits = sum(tallies[person].get(("real", "visits"), 0) for person in members)
            if visits >= _COHORT_VISITS and len(members) < len(tallies):
                for person in members:
                    cohorts[person].append(f"{'high' if high else 'low'} {name}")
    return cohorts


def _measure(tally: Tally, cohorts: Sequence[str]) -> Values:
    groups = defaultdict[tuple[str, ...], dict[str, float]](dict)
    for key, count in tally.items():
        groups[key[:-1]][key[-1]] = count
    totals, (real, made) = groups[()], (groups[side, "action"] for side in _SIDES)
    confusion = {key[1]: row for key, row in groups.items() if key[:1] == ("predicted",)}
    confusion = {action: row for action, row in confusion.items() if any(row.values())}
    predictions = sum(sum(row.values()) for row in confusion.values())
    lengths = [_ratio(groups[side,].get("steps"), groups[side,].get("visits")) for side in _SIDES]
    focus = [
        _ratio(groups[side,].get("focus"), groups[side,].get("visits with clicks"))
        for side in _SIDES
    ]
    by_cohort = [d for name in cohorts if (d := _divergence(groups, name)) is not None]
    clicks = [
        _ratio(own.get("click", 0), sum(own.get(a, 0) for a in FEED_ACTIONS))
        for own in (real, made)
    ]
    carts = [_ratio(own.get("add_to_cart", 0), own.get("click")) for own in (real, made)]
    return {
        "valid": _ratio(totals.get("valid"), totals.get("moves")),
        "accuracy": _ratio(sum(row.get(a, 0) for a, row in confusion.items()), predictions),
        "macro_f1": fmean(_f1(confusion, action) for action in confusion) if confusion else None,
        "log_loss": _ratio(totals.get("surprise"), predictions),
        "item_accuracy": _ratio(totals.get("right choices"), totals.get("choices")),
        "rating_error": _ratio(totals.get("stars off"), totals.get("ratings")),
        "decision_divergence": _divergence(groups, "action", ITEM_ACTIONS),
        "length_error": _ratio(_gap(*lengths), lengths[0]),
        "length_divergence": _divergence(groups, "length"),
        "length_score": _ratio(totals.get("length energy"), totals.get("redrawn visits")),
        "visit_score": _ratio(totals.get("visit energy"), totals.get("redrawn visits")),
        "intent_divergence": _divergence(groups, "intent"),
        "focus_error": _gap(*focus),
        "cohort_divergence": fmean(by_cohort) if by_cohort else None,
        "click_rate_error": _gap(*clicks),
        "cart_rate_error": _gap(*carts) if real.get("add_to_cart") else None,
        "ending_divergence": _divergence(groups, "ending"),
    }


def _f1(confusion: Mapping[str, Mapping[str, float]], action: str) -> float:
    predicted = sum(row.get(action, 0) for row in confusion.values())
    return 2 * confusion[action].get(action, 0) / (predicted + sum(confusion[action].values()))


def _divergence(groups: _Groups, name: str, only: Sequence[str] = ()) -> float | None:
    """Jensen-Shannon, in bits: 0 for equal shares, and 1 for nothing in common."""
    real, made = (
        {
            key: n
            for key, n in groups.get((side, name), {}).items()
            if n and (not only or key in only)
        }
        for side in _SIDES
    )
    if not (real and made):
        return 1.0 if real else None
    p, q = (
        {key: n / total for key, n in own.items()}
        for own in (real, made)
        for total in [sum(own.values())]
    )
    halves = (
        s * log2(2 * s / (s + other.get(k, 0)))
        for a, other in ((p, q), (q, p))
        for k, s in a.items()
    )
    return max(sum(halves) / 2, 0)


def _ratio(part: float | None, whole: float | None) -> float | None:
    return part / whole if part is not None and whole else None


def _gap(real: float | None, simulated: float | None) -> float | None:
    return None if real is None or simulated is None else abs(simulated - real)


def figure(key: str, value: float | None) -> str:
    if value is None:
        return "–"
    if MEASURES[key].is_share:
        return f"{value:.{2 if value < 0.01 else 1}%}"
    return f"{value:.{4 if value < 0.1 else 3}f}"
