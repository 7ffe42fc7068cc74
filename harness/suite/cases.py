"""The tasks and people of a suite, as `--tasks`, `--persona`, `--limit` and `--seed` narrow them."""

from collections.abc import Sequence
from itertools import groupby, islice

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.scenario.suite import Case, Suite
from harness.selection import phone_size_of, select_personas, select_tasks, spread_over_apps
from harness.suite.stream import CaseStream
from harness.suite.subset import EVERYTHING, Subset, split_of

DEFAULT_SUITE = "core"
MAX_EPISODES = 1_000_000
MAX_DRAW_SEED = 2**32
"""A draw numbers its people by the seed. Those far beyond this are kept for training."""


def find_suite(name: str | None) -> Suite:
    if (name := name or DEFAULT_SUITE) not in (known := plugins.suites()):
        raise UsageError(
            f"There is no suite {name!r}.{did_you_mean(name, known)} Use one of "
            f"{', '.join(known)}; that of a pack needs its --pack."
        )
    return known[name]


def select_cases(
    name: str | None = None,
    tasks: Sequence[str] | None = None,
    personas: Sequence[str] | None = None,
    limit: int | None = None,
    seed: int = 0,
    subset: Subset = EVERYTHING,
) -> list[Case]:
    """Person by person, so that few worlds are needed at a time.

    Without a suite's name, the tasks of packs are chosen from too.
    """
    suite = find_suite(name)
    if subset.split and suite.name != DEFAULT_SUITE:
        raise UsageError(
            f"--split divides {DEFAULT_SUITE}, and not {suite.name}. Drop one of them."
        )
    if suite.rounds or subset.phone_size or subset.twists is not None:
        cases = _streamed(suite, tasks, personas, limit, seed, subset)
    else:
        chosen = [task.id for task in select_tasks(tasks, suite if name else None)]
        if not (ids := [id for id in chosen if subset.split in (None, split_of(id))]):
            raise UsageError(f"None of those tasks is in --split {subset.split}.")
        cases = _listed(suite, spread_over_apps(ids), personas, limit, seed)
    if not cases:
        raise UsageError(f"The suite {suite.name} draws none of those tasks with --seed {seed}.")
    order = {spec: n for n, spec in enumerate(dict.fromkeys(case.persona for case in cases))}
    cases = [case._replace(cluster=case.cluster or case.task) for case in cases]
    return sorted(cases, key=lambda case: order[case.persona])


def check_size(episodes: int) -> None:
    if episodes > MAX_EPISODES:
        raise UsageError(
            f"That is {episodes:,} episodes, and one run holds at most {MAX_EPISODES:,}. "
            "Use fewer trials, personas or tasks, or split it by --persona."
        )


def _listed(
    suite: Suite, ids: list[str], personas: Sequence[str] | None, limit: int | None, seed: int
) -> list[Case]:
    if suite.draw and abs(seed) > MAX_DRAW_SEED:
        raise UsageError(f"The suite {suite.name} takes a --seed of up to {MAX_DRAW_SEED:,}.")
    drawn = [case for case in suite.draw(seed) if case.task in ids] if suite.draw else []
    if suite.draw and not personas:
        return _limited(drawn, limit)
    specs, known = select_personas(personas or suite.personas), {c[:2]: c for c in drawn}
    check_size(len(ids[:limit]) * len(specs))
    return [known.get((task, spec), Case(task, spec)) for spec in specs for task in ids[:limit]]


def _streamed(
    suite: Suite,
    tasks: Sequence[str] | None,
    personas: Sequence[str] | None,
    limit: int | None,
    seed: int,
    subset: Subset,
) -> list[Case]:
    """One round, or as many as `limit` takes. Given people get the tasks that fit their phones."""

    def stream(size: str | None) -> CaseStream:
        return CaseStream(suite, seed=seed, phone_size=size, twists=subset.twists, tasks=tasks)

    if not personas:
        endless = stream(subset.phone_size)
        if limit is None:
            return endless.round(0)
        check_size(limit)
        units = islice(groupby(endless, key=lambda case: case.pair or case), limit)
        return [case for _, sides in units for case in sides]
    sizes = {spec: phone_size_of(spec) for spec in select_personas(personas)}
    for spec, size in sizes.items():
        if subset.phone_size not in (None, size):
            raise UsageError(f"{spec} has a {size} phone. Drop --phone-size or --persona.")
    rounds = {size: stream(size).round(0) for size in sorted(set(sizes.values()))}
    known = {case[:2]: case for cases in rounds.values() for case in cases}
    fitting = {size: [*dict.fromkeys(c.task for c in own)][:limit] for size, own in rounds.items()}
    check_size(sum(len(fitting[size]) for size in sizes.values()))
    return [
        known.get((task, spec), Case(task, spec))
        for spec, size in sizes.items()
        for task in fitting[size]
    ]


def _limited(cases: list[Case], limit: int | None) -> list[Case]:
    kept = set(list(dict.fromkeys(case.pair or case for case in cases))[:limit])
    return [case for case in cases if (case.pair or case) in kept]
