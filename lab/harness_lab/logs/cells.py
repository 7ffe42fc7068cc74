"""Reads the cells of a log. A cell that could mean two things is refused."""

import json
import re
from datetime import UTC, datetime
from math import isfinite
from typing import Any

from harness.errors import UsageError
from harness_lab.logs.rows import clean

_NOTHING = {"", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None", "-"}
_FLAGS = {
    **dict.fromkeys(("1", "1.0", "true", "t", "yes", "y"), True),
    **dict.fromkeys(("0", "0.0", "false", "f", "no", "n"), False),
}
_UNIX_SECONDS = range(5 * 10**8, 10**10)
"""From 1985, so that 202603011000 is not taken for milliseconds."""


def text(cell: Any) -> str:
    """An id is the same whether it was stored as 7, 7.0 or "7"."""
    if isinstance(cell, list | dict):
        raise UsageError(f"{cell!r:.40} should be a single value.")
    written = "" if cell is None else clean(str(cell))
    if written.endswith(".0") and written[:-2].isdecimal():
        return written[:-2]
    return "" if written in _NOTHING else written


def names(cell: Any) -> tuple[str, ...]:
    if isinstance(cell, str):
        cell = from_json(cell) if cell.lstrip().startswith("[") else cell.split("|")
    return tuple(dict.fromkeys(filter(None, map(text, cell if isinstance(cell, list) else [cell]))))


def from_json(cell: str) -> Any:
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise UsageError(f"{cell!r:.40} is not valid JSON.") from None


def number(cell: Any) -> float | None:
    if not (written := text(cell)):
        return None
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", written):
        raise UsageError(f"the comma in {written} is ambiguous. Write decimals with a point only.")
    try:
        value = float(written.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = float("nan")
    if not isfinite(value):
        raise UsageError(f"{written!r:.40} is not a plain number. Write one like 4.5.")
    return value


def flag(cell: Any) -> bool:
    if (written := text(cell).casefold()) not in _FLAGS:
        raise UsageError(f"clicked is {cell!r:.40}. Write 1 or 0.")
    return _FLAGS[written]


def time(cell: Any, form: str | None) -> datetime | None:
    """In UTC, where it has a zone."""
    if not (written := text(cell)):
        return None
    try:
        if form:
            moment = datetime.strptime(written, form)
        elif re.fullmatch(r"\d{9,}(\.\d+)?", written):
            moment = _unix(float(written))
        else:
            dashed = re.sub(r"^(\d{4})/(\d\d)/", r"\1-\2-", written)
            moment = datetime.fromisoformat(re.sub(r" ?UTC$", "Z", dashed))
    except (ValueError, re.error):
        fix = (
            f"does not fit --time-format {form!r}" if form else "is neither an ISO nor a Unix time"
        )
        example = "" if form else " Give its --time-format, such as '%d/%m/%Y %H:%M'."
        raise UsageError(f"{written!r:.40} {fix}.{example}") from None
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _unix(count: float) -> datetime:
    for per_second in (1, 1e3, 1e6, 1e9):
        if int(count / per_second) in _UNIX_SECONDS:
            return datetime.fromtimestamp(count / per_second, UTC)
    raise ValueError
