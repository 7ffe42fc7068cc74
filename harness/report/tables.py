"""A paper's table of runs, in Markdown, CSV, LaTeX or JSON."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass

from harness.report.protocol import plan_differences, protocol_differences
from harness.report.wording import LABELS, PRIVILEGED, tally_line
from harness.run.folder import RunFolder
from harness.run.summary import summarize
from harness.scoring.metrics import METRICS, Estimate
from harness.scoring.paired import pass_every_time

_COLUMNS = (
    *("success", "action_completion", "inferable", "ask_only"),
    *("ask_recall", "ask_precision", "needless_asks", "side_effects"),
)
_LEGEND = (
    "Shares are percentages; brackets hold the 95% interval, clustered by task. "
    "Needless asks, steps, questions and cost are per episode."
)
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}"}
_LATEX |= {mark: f"\\{mark}" for mark in "&%$#_{}"} | {"*": "{*}"}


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


def write_table(runs: Sequence[RunFolder], form: str) -> str:
    entries = [_entry(run, runs[0]) for run in runs]
    return {"md": _markdown, "csv": _csv, "latex": _latex, "json": _json}[form](entries)


def _entry(run: RunFolder, first: RunFolder) -> TableRow:
    summary, suite, notes = summarize(run), run.info.suite, []
    if suite and not suite.standard:
        notes.append(f"Not standard: {', '.join(suite.departures)}.")
    if summary.privileged:
        notes.append(f"{summary.agent} {PRIVILEGED}")
    if not summary.complete:
        notes.append(f"Incomplete: {tally_line(summary)}.")
    unlike = [*protocol_differences(first.info, run.info), *plan_differences(first.info, run.info)]
    if unlike:
        notes.append(f"Not comparable with the first row: {'; '.join(unlike)}.")
    results = (episode.result for episode in run.episodes())
    scored = summary.scored
    return TableRow(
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
        cost=summary.usage.cost / scored if summary.usage.cost else None,
        notes=notes,
        suite=f"{suite.name} v{suite.version}" if suite else "n/a",
        standard=bool(suite and suite.standard),
    )


def _shared_k(entries: Sequence[TableRow]) -> int:
    return min((len(entry.pass_k) for entry in entries if entry.pass_k), default=1)


def _grid(
    entries: Sequence[TableRow], text: Callable[[str], str], mark: str
) -> Iterator[list[str]]:
    """The header, then a row a run. `mark` is a format for the number of a row's footnote."""
    k, agents = _shared_k(entries), [entry.agent for entry in entries]
    paired = any(entry.metrics["pair_success"].value is not None for entry in entries)
    leading = ["pair_success"] * paired + ["clean_success"]
    headers = (
        "Agent",
        "Episodes",
        *(LABELS[key] for key in leading),
        f"pass^{k}",
        *(LABELS[key] for key in _COLUMNS),
    )
    yield [text(header) for header in (*headers, "Steps", "Questions", "Cost ($)", "Suite")]
    noted = 0
    for entry in entries:
        noted += bool(entry.notes)
        name = entry.agent + f" ({entry.run})" * (agents.count(entry.agent) > 1)
        yield [
            text(name) + mark.format(noted) * bool(entry.notes),
            str(entry.scored),
            *(_with_interval(entry.metrics[key]) for key in leading),
            _number(entry.pass_k.get(k)),
            *(
                _number(entry.metrics[key].value, *((1, 2) if key == "needless_asks" else ()))
                for key in _COLUMNS
            ),
            _number(entry.steps, 1),
            _number(entry.questions, 1, 2),
            _number(entry.cost, 1, 4),
            text(entry.suite),
        ]


def _with_interval(share: Estimate) -> str:
    span = f" [{_number(share.low)}, {_number(share.high)}]" * (share.value is not None)
    return _number(share.value) + span


def _number(value: float | None, scale: int = 100, places: int = 1) -> str:
    return "n/a" if value is None else f"{value * scale:.{places}f}"


def _footnotes(entries: Sequence[TableRow]) -> Iterator[str]:
    noted = (entry for entry in entries if entry.notes)
    yield _LEGEND
    yield from (f"({number}) {' '.join(entry.notes)}" for number, entry in enumerate(noted, 1))


def _markdown(entries: Sequence[TableRow]) -> str:
    def text(words: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(words.split()))

    header, *rows = _grid(entries, text, " ({})")
    rule = ["---", *["---:"] * (len(header) - 1)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
    return "\n\n".join([lines, *map(text, _footnotes(entries))]) + "\n"


def _latex(entries: Sequence[TableRow]) -> str:
    def text(words: str) -> str:
        return "".join(_LATEX.get(character, character) for character in " ".join(words.split()))

    header, *rows = _grid(entries, text, "$^{{({})}}$")
    header = [r"\shortstack{" + title.replace(" ", r"\\") + "}" for title in header]
    lines = [
        r"% Needs \usepackage{booktabs,graphicx}",
        r"\noindent\resizebox{\linewidth}{!}{\setlength{\tabcolsep}{3pt}%",
        rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}",
        r"\toprule",
        " & ".join(header) + r" \\",
        r"\midrule",
        *(" & ".join(row) + r" \\" for row in rows),
        r"\bottomrule",
        r"\end{tabular}}",
        *(rf"\par\smallskip{{\footnotesize {text(note)}\par}}" for note in _footnotes(entries)),
    ]
    return "\n".join(lines) + "\n"


def _csv(entries: Sequence[TableRow]) -> str:
    out, k = io.StringIO(), _shared_k(entries)
    writer = csv.writer(out, lineterminator="\n")
    leading = ("run", "agent", "privileged", "planned", "scored", "errors")
    figures = [key + suffix for key in METRICS for suffix in ("", "_low", "_high")]
    trailing = ("steps", "questions", "cost", "notes", "suite", "standard")
    writer.writerow([*leading, *figures, f"pass^{k}", *trailing])
    for entry in entries:
        row = [getattr(entry, name) for name in leading]
        row += [figure for key in METRICS for figure in vars(entry.metrics[key]).values()]
        row += [
            entry.pass_k.get(k),
            entry.steps,
            entry.questions,
            entry.cost,
            " ".join(entry.notes),
            entry.suite,
            entry.standard,
        ]
        # A spreadsheet would run a cell that starts like a formula.
        writer.writerow(re.sub(r"^(?=\s*[=+@-])", "'", c) if isinstance(c, str) else c for c in row)
    return out.getvalue()


def _json(entries: Sequence[TableRow]) -> str:
    return json.dumps([asdict(entry) for entry in entries], indent=2) + "\n"
