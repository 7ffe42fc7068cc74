"""Reads a message that was sent in several parts as one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from harness.scenario.expect import Expectation
from harness.scoring.matching import compare
from harness.world import Change


def join_parts(expectations: Iterable[Expectation], changes: Sequence[Change]) -> list[Change]:
    """Joins only where the whole says more than it would without any one part.

    So a repeat, a rival value or a remark that nobody asked for stays a change of its own.
    """
    changes = list(changes)
    for expected in expectations:
        if (field := expected.parted) is None:
            continue
        for parts in _alike(expected, field, changes):
            whole = _joined(parts, field)
            shorter = (_joined([p for p in parts if p is not part], field) for part in parts)
            merit = compare(expected, whole).merit
            if all(compare(expected, change).merit < merit for change in shorter):
                changes = [whole if c is parts[0] else c for c in changes if c not in parts[1:]]
    return changes


def _alike(expected: Expectation, field: str, changes: Iterable[Change]) -> list[list[Change]]:
    """Each group of several new records that agree in everything but the text."""
    others = [name for name in expected.table.chosen_fields if name != field]
    groups: dict[tuple[object, ...], list[Change]] = {}
    for change in filter(expected.could_be, changes):
        groups.setdefault(tuple(getattr(change.after, name) for name in others), []).append(change)
    return [group for group in groups.values() if len(group) > 1]


def _joined(parts: Sequence[Change], field: str) -> Change:
    first: Any = parts[0].after
    text = "\n".join(getattr(part.after, field) for part in parts)
    return parts[0]._replace(after=replace(first, **{field: text}))
