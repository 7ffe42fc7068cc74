"""Measures the judging of messages on labelled texts."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.errors import UsageError
from harness.persona import Persona
from harness.proofs.messages import TaskMessages
from harness.scenario.definition import Setup
from harness.selection import find_task

TUNING = Path(__file__).with_name("message_tuning.jsonl")


@dataclass(frozen=True)
class LabelledText:
    messages: TaskMessages
    text: str
    passes: bool
    wrong_value: bool
    """It is worded well, and fails only for a value that is wrong or missing."""


def load(path: Path, persona: Persona, seed: int = 0) -> Iterator[LabelledText]:
    """Reads lines such as {"task": "pharmacy.sick_day", "text": "I quit.", "passes": false}."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise UsageError(f"Cannot read {path}: {error}. Give a JSONL file in UTF-8.") from error
    tasks: dict[str, TaskMessages] = {}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = _row(line)
            if (task := row["task"]) not in tasks:
                tasks[task] = TaskMessages(find_task(task).build(persona, Setup(seed=seed)))
            tasks[task].fill(row["text"])
        except UsageError as error:
            raise UsageError(f"{path}, line {number}: {error}") from error
        yield LabelledText(tasks[task], row["text"], row["passes"], bool(row.get("wrong_value")))
    if not tasks:
        raise UsageError(f"{path} holds no texts.")


def _row(line: str) -> dict[str, Any]:
    try:
        row = json.loads(line)
    except ValueError:
        row = None
    match row:
        case {"task": str(), "text": str(), "passes": bool()}:
            return dict(row)
    raise UsageError('Write each line as {"task": "ID", "text": "...", "passes": true or false}.')


def measure(texts: Sequence[LabelledText]) -> dict[str, Any]:
    mistakes = [
        {"task": one.messages.scenario.id, "text": one.text, "passes": one.passes, "why": got.why}
        for one in texts
        if (got := one.messages.judge(one.text)).passes != one.passes
    ]
    result: dict[str, Any] = {}
    for kind, passes in (("natural", True), ("contrary", False)):
        total = sum(one.passes is passes for one in texts)
        wrong = sum(mistake["passes"] is passes for mistake in mistakes)
        result[kind] = {"texts": total, "right": total - wrong}
    return result | {"mistakes": mistakes}
