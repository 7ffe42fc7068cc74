"""Writes a log as JSON Lines and CSV, a visit at a time, so that a run that stops keeps its work."""

import csv
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from harness_lab.logs import COLUMNS, FORMAT
from harness_lab.steps import Step, Tags, Visit


@contextmanager
def log_files(folder: Path, tags: Tags) -> Iterator[Callable[[Visit], None]]:
    with (
        (folder / "log.jsonl").open("w", encoding="utf-8") as lines,
        (folder / "log.csv").open("w", encoding="utf-8", newline="") as cells,
    ):
        table = csv.writer(cells)
        table.writerow(("log_format", *COLUMNS, "attributes"))

        def write(visit: Visit) -> None:
            rows = [_row(visit, step, tags) for step in visit.steps]
            lines.write("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))
            table.writerows([csv_cell(value) for value in row.values()] for row in rows)
            lines.flush()
            cells.flush()

        yield write


def csv_cell(value: Any) -> Any:
    if isinstance(value, tuple):
        plain = not any("|" in part or part.startswith("[") for part in value)
        value = "|".join(value) if plain else json.dumps(value, ensure_ascii=False)
    elif isinstance(value, dict):
        value = json.dumps(value, ensure_ascii=False) if value else ""
    # A spreadsheet would run a cell that starts like a formula. The reader takes the mark off again.
    return re.sub(r"^(?=\s*[=+@'-])", "'", value) if isinstance(value, str) else value


def _row(visit: Visit, step: Step, tags: Tags) -> dict[str, Any]:
    return {
        "log_format": FORMAT,
        "person": visit.person,
        "visit": visit.id,
        "app": visit.app,
        "arm": visit.arm,
        "time": step.time and step.time.isoformat(),
        "action": step.action,
        "item": step.item,
        "category": tuple(tags.get(step.item, ())),
        "stars": step.stars,
        "shown": step.shown,
        "attributes": dict(step.attributes),
    }
