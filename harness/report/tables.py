"""A paper's table of runs, in Markdown, CSV, LaTeX or JSON."""

import csv
import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

from harness.report.columns import TableRow, cell, headlines, shared_k, title, value
from harness.run.folder import RunFolder
from harness.run.summary import summarize
from harness.scoring.metrics import METRICS

_SCORES = (
    *("success", "action_completion", "inferable", "ask_only"),
    *("ask_recall", "ask_precision", "needless_asks", "side_effects"),
    *("steps", "questions", "cost"),
)
_LEADING = ("run", "agent", "privileged", "planned", "scored", "errors")
_LEGEND = (
    "Shares are percentages; brackets hold the 95% interval, clustered by task. "
    "Needless asks, steps, questions and cost are per episode."
)
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}"}
_LATEX |= {mark: f"\\{mark}" for mark in "&%$#_{}"} | {"*": "{*}"}


def write_table(runs: Sequence[RunFolder], form: str, columns: Sequence[str] = ()) -> str:
    entries = [TableRow.of(run, summarize(run), runs[0]) for run in runs]
    if form == "json":
        return json.dumps([asdict(entry) for entry in entries], indent=2) + "\n"
    return {"md": _markdown, "csv": _csv, "latex": _latex}[form](entries, columns)


def markdown_text(words: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$]", r"\\\g<0>", " ".join(words.split()))


def _grid(
    entries: Sequence[TableRow], columns: Sequence[str], text: Callable[[str], str], mark: str
) -> Iterator[list[str]]:
    """The header, then a row a run. `mark` is a format for the number of a row's footnote."""
    k, names = shared_k(entries), [entry.name for entry in entries]
    leading = headlines(entries)
    columns = columns or ["episodes", *leading, "pass^k", *_SCORES, "suite"]
    yield [text(header) for header in ("Agent", *(title(column, k) for column in columns))]
    noted = 0
    for entry in entries:
        noted += bool(entry.notes)
        name = entry.name + f" ({entry.run})" * (names.count(entry.name) > 1)
        cells = {column: cell(entry, column, k, interval=column in leading) for column in columns}
        cells |= {"suite": text(entry.suite)} if "suite" in cells else {}
        yield [text(name) + mark.format(noted) * bool(entry.notes), *cells.values()]


def _footnotes(entries: Sequence[TableRow]) -> Iterator[str]:
    noted = (entry for entry in entries if entry.notes)
    yield _LEGEND
    yield from (f"({number}) {' '.join(entry.notes)}" for number, entry in enumerate(noted, 1))


def _markdown(entries: Sequence[TableRow], columns: Sequence[str]) -> str:
    header, *rows = _grid(entries, columns, markdown_text, " ({})")
    rule = ["---", *["---:"] * (len(header) - 1)]
    lines = "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
    return "\n\n".join([lines, *map(markdown_text, _footnotes(entries))]) + "\n"


def _latex(entries: Sequence[TableRow], columns: Sequence[str]) -> str:
    def text(words: str) -> str:
        return "".join(_LATEX.get(character, character) for character in " ".join(words.split()))

    header, *rows = _grid(entries, columns, text, "$^{{({})}}$")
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


def _csv(entries: Sequence[TableRow], columns: Sequence[str]) -> str:
    out, k = io.StringIO(), shared_k(entries)
    writer = csv.writer(out, lineterminator="\n")
    for number, entry in enumerate(entries):
        row: dict[str, object] = {name: getattr(entry, name) for name in _LEADING}
        for column in columns or [*METRICS, "pass^k", "steps", "questions", "cost"]:
            if share := entry.metrics.get(column):
                row |= {
                    column: share.value,
                    f"{column}_low": share.low,
                    f"{column}_high": share.high,
                }
            elif column not in ("episodes", "suite"):  # Every row has those.
                row[column.replace("^k", f"^{k}")] = value(entry, column, k)
        row |= {"notes": " ".join(entry.notes), "suite": entry.suite}
        row |= {"standard": entry.standard, "name": entry.name}
        writer.writerows([row.keys()] * (number == 0))
        # A spreadsheet would run a cell that starts like a formula.
        writer.writerow(
            re.sub(r"^(?=\s*[=+@-])", "'", c) if isinstance(c, str) else c for c in row.values()
        )
    return out.getvalue()
