"""A run as a row of figures, and the columns that tables and leaderboards can show."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.errors import UsageError, did_you_mean
from harness.report.protocol import plan_differences, protocol_differences
from harness.report.wording import LABELS, PRIVILEGED, study_line, tally_line
from harness.run.folder import RunFolder
from harness.run.summary import Summary
from harness.scoring.metrics import Estimate
from harness.scoring.paired import pass_every_time

_TITLES = LABELS | {"pass^k": "pass^k", "episodes": "Episodes", "suite": "Suite", "steps": "Steps"}
_TITLES |= {"questions": "Questions", "tokens": "Tokens", "cost": "Cost ($)"}
_PLACES = {"needless_asks": 2, "episodes": 0, "steps": 1, "questions": 2, "tokens": 0, "cost": 4}
"""The other figures are shares."""


@dataclass(frozen=True)
class TableRow:
    run: str
    agent: str
    privileged: bool
    planned: int
    scored: int
    errors: int
    metrics: dict[str, Estimate]
    pass_k: dict[int, float]
    """The chance of a clean success in all of k trials of a task and persona."""
    steps: float | None
    questions: float | None
    cost: float | None
    notes: list[str]
    suite: str
    """Its name and version."""
    standard: bool
    name: str
    tokens: float | None

    @classmethod
    def of(cls, run: RunFolder, summary: Summary, first: RunFolder) -> "TableRow":
        suite, usage, scored, notes = run.info.suite, summary.usage, summary.scored, []
        if suite and not suite.standard:
            notes.append(f"Not standard: {', '.join(suite.departures)}.")
        if summary.privileged:
            notes.append(f"{summary.agent} {PRIVILEGED}")
        if not summary.complete:
            notes.append(f"Incomplete: {tally_line(summary)}.")
        if summary.study:
            notes.append(f"Its studies are not in these figures: {study_line(summary.study)}.")
        ours, theirs = first.info, run.info
        if unlike := [*protocol_differences(ours, theirs), *plan_differences(ours, theirs)]:
            notes.append(f"Not comparable with the first row: {'; '.join(unlike)}.")
        results = (episode.result for episode in run.episodes())
        tokens = usage.input_tokens + usage.output_tokens
        return cls(
            run=str(run.path),
            agent=summary.agent,
            privileged=summary.privileged,
            planned=summary.planned,
            scored=scored,
            errors=summary.errors,
            metrics=summary.metrics,
            pass_k=pass_every_time(((r.task, r.persona), r.clean_success) for r in results),
            steps=summary.steps / scored if scored else None,
            questions=summary.questions / scored if scored else None,
            cost=usage.cost / scored if usage.cost else None,
            notes=notes,
            suite=f"{suite.name} v{suite.version}" if suite else "n/a",
            standard=bool(suite and suite.standard),
            name=run.info.label,
            tokens=tokens / scored if tokens else None,
        )


def choose_columns(given: str | None) -> list[str]:
    """Empty where the choice is left to the table."""
    names = [name.strip().casefold().replace("-", "_") for name in (given or "").split(",")]
    for name in names if given is not None else ():
        if name not in _TITLES:
            raise UsageError(
                f"There is no column {name!r}.{did_you_mean(name, _TITLES)} "
                f"Choose from {', '.join(_TITLES)}."
            )
    return list(dict.fromkeys(filter(None, names)))


def headlines(rows: Sequence[TableRow]) -> list[str]:
    paired = any(row.metrics["pair_success"].value is not None for row in rows)
    return ["pair_success"] * paired + ["clean_success"]


def shared_k(rows: Sequence[TableRow]) -> int:
    return min((len(row.pass_k) for row in rows if row.pass_k), default=1)


def title(column: str, k: int) -> str:
    return _TITLES[column].replace("^k", f"^{k}")


def value(row: TableRow, column: str, k: int = 1) -> float | None:
    if column in row.metrics:
        return row.metrics[column].value
    figures = vars(row) | {"pass^k": row.pass_k.get(k), "episodes": row.scored}
    return figures[column]


def cell(row: TableRow, column: str, k: int, *, interval: bool = False, sign: str = "") -> str:
    """Shares are percentages, followed by `sign`."""
    if column == "suite":
        return row.suite
    text, share = _number(value(row, column, k), column), row.metrics.get(column)
    text += sign * (column not in _PLACES and text != "n/a")
    if interval and share and share.value is not None:
        text += f" [{_number(share.low, column)}, {_number(share.high, column)}]"
    return text


def _number(number: float | None, column: str) -> str:
    if number is None:
        return "n/a"
    return f"{number:.{_PLACES[column]}f}" if column in _PLACES else f"{number * 100:.1f}"
