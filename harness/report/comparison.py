"""Two runs, compared on the episodes that both have scored."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from harness.errors import UsageError
from harness.plural import plural
from harness.report.protocol import protocol_differences
from harness.report.wording import LABELS, PRIVILEGED
from harness.run.folder import RunFolder
from harness.run.records import Result, SuiteStamp
from harness.scoring.metrics import METRICS, shares
from harness.scoring.paired import Difference, Share, paired_difference


@dataclass(frozen=True)
class TaskChange:
    task: str
    a: int
    b: int
    episodes: int


@dataclass(frozen=True)
class Comparison:
    pairs: int
    tasks: int
    metrics: dict[str, Difference]
    winner: str | None
    """"A" or "B", by the headline alone: with so many metrics, chance would often find a gap."""
    conclusion: str
    fixed: list[TaskChange]
    broken: list[TaskChange]
    protocol_differences: list[str]
    warnings: list[str]
    suites: dict[str, SuiteStamp | None]
    """Of "A" and "B"."""


def compare_runs(a: RunFolder, b: RunFolder) -> Comparison:
    first, second = ({e.result.id: e.result for e in run.episodes()} for run in (a, b))
    tasks = defaultdict[str, list[tuple[Result, Result]]](list)
    for key in sorted(first.keys() & second.keys()):
        if first[key].task == second[key].task:  # two agents' sessions can part ways
            tasks[first[key].task].append((first[key], second[key]))
    if not tasks:
        raise UsageError(
            f"{a.path} and {b.path} have no scored episode in common. "
            "Run both agents with the same --tasks and --persona."
        )
    counted = defaultdict[str, list[tuple[dict[str, Share], dict[str, Share]]]](list)
    for x, y in chain.from_iterable(tasks.values()):
        counted[x.cluster].append((_shares(x, a), _shares(y, b)))
    paired = any(x["pair_success"][1] for own in counted.values() for x, _ in own)
    key = "pair_success" if paired else "clean_success"
    metrics = {
        key: paired_difference(
            {task: [(x[key], y[key]) for x, y in own] for task, own in counted.items()},
            is_share=key != "needless_asks",
        )
        for key in METRICS
        if key != "pair_success" or paired
    }
    if a.info.plan.sessions and b.info.plan.sessions:
        metrics["user_effort"] = _effort(a, b, chain.from_iterable(tasks.values()))
    changes = [
        TaskChange(
            task,
            sum(x.clean_success for x, _ in own),
            sum(y.clean_success for _, y in own),
            len(own),
        )
        for task, own in tasks.items()
    ]
    changes.sort(key=lambda change: -abs(change.b - change.a) / change.episodes)
    pairs, warnings = sum(map(len, tasks.values())), []
    for name, run, scored in (("A", a, len(first)), ("B", b, len(second))):
        if run.info.settings.privileged:
            warnings.append(f"{name}, {run.info.label}, {PRIVILEGED}")
        if scored < len(run.info.plan):
            warnings.append(f"{name} is incomplete: {scored:,} of {len(run.info.plan):,} scored.")
        if scored > pairs:
            warnings.append(
                f"Left out of {name} for want of a pair: {plural(scored - pairs, 'episode')}."
            )
    headline, differences = metrics[key], list(protocol_differences(a.info, b.info))
    winner = None if headline.is_noise else "B" if (headline.value or 0) > 0 else "A"
    conclusion = _conclusion(
        LABELS[key].lower(),
        headline,
        winner,
        len({x.trial for own in tasks.values() for x, _ in own}),
    )
    if differences:
        conclusion += " The protocols differ, so a gap need not come from the agents."
    return Comparison(
        pairs=pairs,
        tasks=len(tasks),
        metrics=metrics,
        winner=winner,
        conclusion=conclusion,
        fixed=[change for change in changes if change.b > change.a],
        broken=[change for change in changes if change.b < change.a],
        protocol_differences=differences,
        warnings=warnings,
        suites={"A": a.info.suite, "B": b.info.suite},
    )


def headline_gap(a: RunFolder, b: RunFolder, key: str) -> Difference:
    """B less A in one share, as `compare_runs` has it."""
    counted = defaultdict[str, list[tuple[Share, Share]]](list)
    for x in (episode.result for episode in a.episodes()):
        if (other := b.find(x.id)) and other.result.task == x.task:
            counted[x.cluster].append((_shares(x, a)[key], _shares(other.result, b)[key]))
    return paired_difference(counted)


def _effort(a: RunFolder, b: RunFolder, pairs: Iterable[tuple[Result, Result]]) -> Difference:
    """Preferences belong to the persona, so personas are the clusters."""
    people = defaultdict[str, list[tuple[Share, Share]]](list)
    for x, y in pairs:
        efforts = a.session(x.id).user_effort, b.session(y.id).user_effort
        people[x.persona].append(((efforts[0], 1), (efforts[1], 1)))
    return paired_difference(people, is_share=False)


def _shares(result: Result, run: RunFolder) -> dict[str, Share]:
    found: dict[str, Share] = dict.fromkeys(METRICS, (0, 0))
    found |= {key: (part, whole) for key, part, whole in shares(result)}
    if (twin := run.twin(result)) and result.id < twin.id:  # One side counts for the pair.
        found["pair_success"] = result.clean_success and twin.clean_success, 1
    return found | {"needless_asks": (result.needless_asks, 1)}


def _conclusion(name: str, headline: Difference, winner: str | None, trials: int) -> str:
    gap = f"{abs(headline.value or 0) * 100:.1f} points"
    if winner:
        return f"{winner} is ahead on {name} by {gap}, which is more than noise."
    if headline.low is None:
        return "No winner: one task cannot tell agents apart. Run more tasks."
    if not headline.value:
        return f"No winner: {name} is the same, so there is no gap for more trials to settle."
    noise = f"No winner: the gap of {gap} in {name} is within noise."
    if headline.repeats is None:
        return f"{noise} More trials would not settle it; that takes more tasks."
    needed = headline.repeats * trials
    return (
        f"{noise} If it is real, it takes at least {needed:,} trials a task to show, not {trials}."
    )
