"""`eval --estimate`: what the rest of a run will take, from a few of its episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from random import Random
from statistics import fmean, stdev

from harness.run.records import Job
from harness.scoring.paired import t_quantile

SAMPLE = 8


@dataclass(frozen=True)
class Forecast:
    value: float
    low: float | None
    high: float | None
    """A range needs two episodes."""


def sample(unplayed: Sequence[Job]) -> set[str]:
    """Episodes of as many clusters as can be, since those of one cluster take about the same."""
    if any(job.session for job in unplayed):
        return {job.id for job in unplayed[:SAMPLE]}  # A session needs those before it.
    turns: dict[str, int] = {}
    ranked = []
    for job in Random(len(unplayed)).sample(unplayed, len(unplayed)):
        turns[job.cluster] = turns.get(job.cluster, 0) + 1
        ranked.append((turns[job.cluster], job.id))
    return {id for _, id in sorted(ranked, key=lambda entry: entry[0])[:SAMPLE]}


def forecast(measured: Sequence[float], left: int, spent: float = 0) -> Forecast:
    """`spent` and `left` more like those measured, with a 95% prediction interval.

    The interval is taken on a logarithmic scale, since a few episodes take far more than the rest.
    """
    mean = fmean(measured)
    if not (left and mean):
        return Forecast(spent, spent, spent)
    rest = left * mean
    if len(measured) < 2:
        return Forecast(spent + rest, None, None)
    spread = stdev(measured) / mean * sqrt(1 / len(measured) + 1 / left)
    factor = exp(t_quantile(len(measured) - 1) * spread)
    return Forecast(spent + rest, spent + rest / factor, spent + rest * factor)
