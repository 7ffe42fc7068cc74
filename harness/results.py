"""Reads runs from Python, also while they are being written. docs/run-format.md has the fields."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.bundle.reading import open_run
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import Result, RunInfo, StepRecord

__all__ = [
    "Result",
    "RunFolder",
    "RunInfo",
    "StepRecord",
    "StoredEpisode",
    "episode_rows",
    "fact_rows",
]

_AS_THEY_ARE = (
    *("instruction", "success", "clean_success", "action_completion", "ending", "steps"),
    *("max_steps", "needless_asks", "effort", "effort_needed"),
)


def episode_rows(*runs: RunFolder | Path | str) -> list[dict[str, Any]]:
    """A flat row for each scored episode of these runs or bundles, for `pandas.DataFrame`."""
    rows = []
    for run, result in _results(runs):
        twin = run.twin(result)
        rows.append(
            _keys(run, result)
            | {name: getattr(result, name) for name in _AS_THEY_ARE}
            | {
                "pair_success": twin and twin.clean_success and result.clean_success,
                "questions": len(result.dialogue),
                "corrections": len(result.corrections),
                "side_effects": len(result.side_effects),
                "misreport": result.misreport is not None,
                "tags": ",".join(result.tags),
                "live_twists": ",".join(sorted({t.kind for t in result.twists if t.live})),
                **vars(result.usage),
            }
        )
    return rows


def fact_rows(*runs: RunFolder | Path | str) -> list[dict[str, Any]]:
    """A flat row for each fact of each of those episodes."""
    return [
        _keys(run, result)
        | {"fact": fact.name}
        | {name: held for name, held in vars(fact).items() if name != "name"}
        | {"evidence": len(fact.evidence)}
        for run, result in _results(runs)
        for fact in result.facts
    ]


def _results(runs: tuple[RunFolder | Path | str, ...]) -> Iterator[tuple[RunFolder, Result]]:
    for given in runs:
        run = given if isinstance(given, RunFolder) else open_run(Path(given).expanduser())
        yield from ((run, episode.result) for episode in run.episodes())


def _keys(run: RunFolder, result: Result) -> dict[str, Any]:
    info = run.info
    return {
        "run": str(run.path),
        "name": info.label,
        "suite": info.plan.suite,
        "standard": bool(info.suite and info.suite.standard),
        "privileged": info.settings.privileged,
        "episode": result.id,
        **{name: getattr(result, name) for name in ("task", "persona", "trial", "cluster", "pair")},
        "session": run.session(result.id).number if info.plan.sessions else None,
        "app": result.apps[0],
    }
