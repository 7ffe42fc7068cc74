"""Success, effort and questions against the session number."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import fmean, quantiles

from harness.run.folder import DamagedRecord, RunFolder
from harness.run.records import Result
from harness.scoring.metrics import Estimate
from harness.sessions.records import SessionRecord

_FEWEST_PERSONAS = 10
"""Below this, a bootstrap's interval is too narrow to be trusted."""


@dataclass(frozen=True)
class Point:
    """Means over personas and trials."""

    session: int
    scored: int
    success: float
    clean_success: float
    user_effort: float
    questions: float


def sessions_of(run: RunFolder) -> Iterator[tuple[Result, SessionRecord]]:
    """In order. A damaged record is left out, until resuming plays it again."""
    for episode in run.episodes():
        with suppress(DamagedRecord):
            yield episode.result, episode.session()


def curves(run: RunFolder) -> tuple[Estimate, tuple[Point, ...]]:
    """The effort of a session over the whole run, and a point for each session number."""
    rows = defaultdict[int, list[tuple[int, ...]]](list)
    efforts = defaultdict[str, list[int]](list)
    for result, record in sessions_of(run):
        row = result.success, result.clean_success, record.user_effort, len(result.dialogue)
        rows[record.number].append(row)
        efforts[result.persona].append(record.user_effort)
    points = (
        Point(number, len(own), *map(fmean, zip(*own, strict=True)))
        for number, own in sorted(rows.items())
    )
    return _over_personas([fmean(own) for own in efforts.values()]), tuple(points)


def _over_personas(means: Sequence[float]) -> Estimate:
    """Preferences belong to the persona, so personas are what a 95% bootstrap resamples."""
    if len(means) < _FEWEST_PERSONAS:
        return Estimate(fmean(means) if means else None)
    rng = Random(0)
    cuts = quantiles((fmean(rng.choices(means, k=len(means))) for _ in range(1000)), n=40)
    return Estimate(fmean(means), cuts[0], cuts[-1])
