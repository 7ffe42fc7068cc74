"""Imports logs: the lab's own, whole visits from elsewhere, choices, impressions and ratings."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.errors import UsageError, did_you_mean
from harness_lab.logs import COLUMNS, FORMAT, cells
from harness_lab.logs.flags import LogFlags
from harness_lab.logs.rows import Row, column_key, no_column, read_rows
from harness_lab.logs.visits import Logged, assemble
from harness_lab.steps import ACTIONS, FEED_ACTIONS, WARM_UP, Attributes, Log, Step

_FIELDS = (*COLUMNS, "clicked")
_SKIP = "skip"


def read_logs(files: Sequence[str], flags: LogFlags = LogFlags()) -> Log:  # noqa: B008
    reader, logged = _Reader(flags), list[Logged]()
    for given in files:
        arm, _, name = ("", "", given) if Path(given).exists() else given.rpartition("=")
        path = Path(name).expanduser()
        path = path / "log.jsonl" if path.is_dir() else path
        try:
            if not (rows := list(reader.read(path, arm))):
                raise UsageError("It has no steps.")
        except UsageError as error:
            raise UsageError(f"The log {path}: {error}") from error
        logged += rows
    arms = [arm for arm in dict.fromkeys(row.arm for row in logged) if arm not in ("", WARM_UP)]
    return Log(assemble(logged), reader.tags, arms)


def _pairs(flag: str, form: str, given: Sequence[str] | None) -> Iterator[tuple[str, str]]:
    for entry in given or ():
        left, _, right = (part.strip() for part in entry.partition("="))
        if not (left and right):
            raise UsageError(f"--{flag} takes {form}, not {entry!r}.")
        yield left, right


def _one_of(given: str, known: Collection[str], kind: str) -> str:
    if given not in known:
        hint = did_you_mean(given, known)
        raise UsageError(f"There is no {kind} {given!r}.{hint} Use one of {', '.join(known)}.")
    return given


class _Reader:
    def __init__(self, flags: LogFlags) -> None:
        self.tags: dict[str, tuple[str, ...]] = {}
        self._named = {
            _one_of(field, _FIELDS, "field"): column
            for field, column in _pairs("column", "FIELD=COLUMN", flags.column)
        }
        self._actions = {action: action for action in ACTIONS} | {
            column_key(theirs): _one_of(ours, (*ACTIONS, _SKIP), "action")
            for theirs, ours in _pairs("action", "THEIRS=OURS", flags.action)
        }
        self._patterns, self._time_format = flags.attribute or [], flags.time_format
        if wrong := [pattern for pattern in self._patterns if pattern.count("{item}") != 1]:
            raise UsageError(
                f"--attribute {wrong[0]!r} needs one {{item}}, as in 'price.{{item}}'."
            )

    def read(self, path: Path, arm: str) -> Iterator[Logged]:
        rows = list(read_rows(path, self._keys("person")))
        present = dict.fromkeys(name for _, row in rows for name in row)
        self._columns = {f: keys for f in _FIELDS if present.keys() >= set(keys := self._keys(f))}
        for field in ("person", *self._named, *["item"] * ("action" not in self._columns)):
            if rows and field not in self._columns:
                raise no_column(field, self._named.get(field, field), present)
        self._wide = dict(self._wide_columns(present)) if rows else {}
        untimed = dict[bool, int]()
        for line, row in rows:
            try:
                if entry := self._entry(self._unmarked(row), arm):
                    untimed.setdefault(entry.step.time is None, line)
                    yield entry
            except UsageError as error:
                raise UsageError(f"Line {line}: {error}") from error
        if len(untimed) > 1:
            raise UsageError(f"Line {untimed[True]} has no time, and others have. Give it one.")

    def _keys(self, field: str) -> list[str]:
        return [column_key(part) for part in self._named.get(field, field).split("+")]

    def _wide_columns(self, present: Collection[str]) -> Iterator[tuple[str, dict[str, str]]]:
        """For each attribute, the column of each item."""
        for pattern in self._patterns:
            before, after = column_key(pattern).split("{item}")
            form = re.compile(f"{re.escape(before)}(.+){re.escape(after)}")
            if not (found := {m[1]: name for name in present if (m := form.fullmatch(name))}):
                raise UsageError(f"No column fits --attribute {pattern!r}.")
            yield (before + after).strip("._") or "value", found

    def _unmarked(self, row: Row) -> Row:
        """In the lab's own CSV, text that looks like a formula is marked with an apostrophe."""
        if not (version := cells.text(row.get("log_format"))):
            return row
        if version != str(FORMAT):
            raise UsageError(
                f"its format is {version}, and this release reads {FORMAT}. Upgrade usual-harness."
            )
        if isinstance(row["log_format"], str):
            return {k: v.removeprefix("'") if isinstance(v, str) else v for k, v in row.items()}
        return row

    def _cell(self, row: Row, field: str) -> Any:
        keys = self._columns.get(field, ())
        if len(keys) > 1:
            parts = [cells.text(row.get(key)) for key in keys]
            return (" " if field == "time" else "/").join(parts) if any(parts) else None
        return row.get(keys[0]) if keys else None

    def _entry(self, row: Row, arm: str) -> Logged | None:
        person, visit, app, own_arm, item = (
            cells.text(self._cell(row, field))
            for field in ("person", "visit", "app", "arm", "item")
        )
        if not person:
            raise UsageError("it names no person. Fill that in, or remove the line.")
        stars, shown = cells.number(self._cell(row, "stars")), cells.names(self._cell(row, "shown"))
        if (action := self._action(row)) == _SKIP:
            return None
        if not item and (action == "click" or "action" not in self._columns):
            raise UsageError("it names no item. Fill that in, or remove the line.")
        if action == "rate" and stars is None:
            raise UsageError(
                "a rating needs its stars. Fill them in, or name --column stars=COLUMN."
            )
        if "clicked" in self._columns and not shown:
            shown = (item,)
        if self._wide:
            item, shown, attributes = self._offer(row, column_key(item))
        else:
            attributes = _attributes(row, shown)
        if action == "click" and shown and item not in shown:
            raise UsageError(f"{item!r} is chosen, but is not among {', '.join(shown[:10])}.")
        if item and (tags := cells.names(self._cell(row, "category"))):
            self.tags[item] = tags
        on_feed = action in FEED_ACTIONS
        step = Step(
            action,
            "" if on_feed and action != "click" else item,
            stars if action == "rate" else None,
            shown if on_feed else (),
            attributes if on_feed else {},
            cells.time(self._cell(row, "time"), self._time_format),
        )
        alone = "action" not in self._columns or (
            "log_format" in row and cells.text(row.get("visit")) == ""
        )
        return Logged(person, visit, app, arm or own_arm, step, alone)

    def _action(self, row: Row) -> str:
        if "action" in self._columns:
            if not (theirs := cells.text(self._cell(row, "action"))):
                raise UsageError("it names no action. Fill that in, or remove the line.")
            if (key := column_key(theirs)) not in self._actions:
                raise UsageError(
                    f"{theirs!r} is not an action.{did_you_mean(key, ACTIONS)} Rename it with "
                    f"--action THEIRS=OURS, to {', '.join(ACTIONS)} or {_SKIP}."
                )
            return self._actions[key]
        if "clicked" in self._columns:
            return "click" if cells.flag(self._cell(row, "clicked")) else "scroll_down"
        return "rate" if "stars" in self._columns else "click"

    def _offer(self, row: Row, item: str) -> tuple[str, tuple[str, ...], Attributes]:
        """An item with an empty cell is not on offer."""
        values = {
            name: {key: cells.number(row.get(column)) for key, column in columns.items()}
            for name, columns in self._wide.items()
        }
        items = sorted({key for own in values.values() for key in own})
        shown = tuple(k for k in items if all(own.get(k, 0) is not None for own in values.values()))
        return (
            item,
            shown,
            {name: [own.get(k) or 0.0 for k in shown] for name, own in values.items()},
        )


def _attributes(row: Row, shown: Sequence[str]) -> Attributes:
    """As the lab writes them."""
    if "log_format" not in row or not (given := row.get("attributes")):
        return {}
    given = cells.from_json(given) if isinstance(given, str) else given
    if not isinstance(given, dict) or not all(
        isinstance(values, list) and len(values) == len(shown) for values in given.values()
    ):
        raise UsageError("attributes needs, under each name, a number for each item shown.")
    return {
        name: [cells.number(value) or 0.0 for value in values] for name, values in given.items()
    }
