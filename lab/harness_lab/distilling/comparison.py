"""Cloning, intents and OPTD-style training. Each seed holds out another fifth of the people."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from statistics import fmean, stdev

from scipy.stats import t

from harness.scoring.metrics import Estimate
from harness_lab.distilling.optd import School
from harness_lab.fidelity.levels import MEASURES, Values, score
from harness_lab.fidelity.study import Study
from harness_lab.simulator import Simulator

METHODS = ("cloning", "guided", "optd")


async def compare(study: Study, advance: Callable[[], None]) -> dict[str, list[Values]]:
    """For each method, its measures with each seed."""
    found: dict[str, list[Values]] = {method: [] for method in METHODS}
    people, test = study.people, study.test
    for number, fold in enumerate(study.folds):
        seed = test.seed * len(study.folds) + number
        school = School(study.corpus, test.replay, people.keys() - set(fold), seed)
        students: tuple[Simulator, ...] = (
            school.teacher.told,
            school.teacher,
            await school.distilled(),
        )
        for method, student in zip(METHODS, students, strict=True):
            tallies = {who: await test.tally(student, people[who], people[who]) for who in fold}
            found[method].append(score(tallies, people, resamples=0).values)
        advance()
    return found


def summarize(found: Mapping[str, Sequence[Values]]) -> dict[str, dict[str, Estimate]]:
    """For each measure, each method's mean, and the paired difference of OPTD from cloning."""
    table = {}
    for key in MEASURES:
        seeds = [
            [value for own in values if (value := own[key]) is not None]
            for values in zip(*(found[method] for method in METHODS), strict=True)
        ]
        if len(whole := [own for own in seeds if len(own) == len(METHODS)]) > 1:
            columns = dict(zip(METHODS, zip(*whole, strict=True), strict=True))
            columns["difference"] = tuple(own[-1] - own[0] for own in whole)
            table[key] = {name: _mean(values) for name, values in columns.items()}
    return table


def _mean(values: Sequence[float]) -> Estimate:
    margin = float(t.ppf(0.975, len(values) - 1)) * stdev(values) / sqrt(len(values))
    return Estimate(mean := fmean(values), mean - margin, mean + margin)
