"""The tasks and people of a suite, as `--tasks`, `--persona`, `--limit` and `--seed` narrow them."""

from collections.abc import Sequence

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.scenario.suite import Case, Suite
from harness.selection import select_personas, select_tasks, spread_over_apps

DEFAULT_SUITE = "core"
MAX_EPISODES = 1_000_000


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
) -> list[Case]:
    """Person by person, so that few worlds are needed at a time.

    Without a suite's name, the tasks of packs are chosen from too.
    """
    suite = find_suite(name)
    ids = spread_over_apps(task.id for task in select_tasks(tasks, suite if name else None))
    drawn = [case for case in suite.draw(seed) if case.task in ids] if suite.draw else []
    if suite.draw and not personas:
        cases = _limited(drawn, limit)
    else:
        specs, known = select_personas(personas or suite.personas), {c[:2]: c for c in drawn}
        check_size(len(ids[:limit]) * len(specs))
        cases = [
            known.get((task, spec), Case(task, spec)) for spec in specs for task in ids[:limit]
        ]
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


def _limited(cases: list[Case], limit: int | None) -> list[Case]:
    kept = set(list(dict.fromkeys(case.pair or case for case in cases))[:limit])
    return [case for case in cases if (case.pair or case) in kept]
