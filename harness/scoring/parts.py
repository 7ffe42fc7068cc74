"""Reads a message that was sent in several parts as one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from harness.scenario.expect import Expectation
from harness.scoring.matching import compare
from harness.world import Change


def join_parts(expectations: Sequence[Expectation], changes: Sequence[Change]) -> list[Change]:
    """Joins only where the whole says more than it would without any one part.

    So a repeat, a rival value or a remark that nobody asked for stays a change of its own.
    """
    changes = list(changes)
    for expected in expectations:
        if (field := expected.parted) is None:
            continue
        for group in _alike(expected, field, changes):
            if any(compare(e, c).perfect for c in group for e in expectations if e.could_be(c)):
                continue  # One is a whole message, which the others cannot hide in.
            # One of them may be a courtesy, which is left to be judged by itself.
            fewer = [_without(group, one) for one in group] if len(group) > 2 else []
            parts = next((p for p in (group, *fewer) if _all_needed(expected, field, p)), None)
            if parts is not None:
                whole = _joined(parts, field)
                changes = [whole if c is parts[0] else c for c in changes if c not in parts[1:]]
    return changes


def _all_needed(expected: Expectation, field: str, parts: Sequence[Change]) -> bool:
    merit = compare(expected, _joined(parts, field)).merit
    shorter = (_joined(_without(parts, part), field) for part in parts)
    return all(compare(expected, change).merit < merit for change in shorter)


def _without(parts: Sequence[Change], one: Change) -> list[Change]:
    return [part for part in parts if part is not one]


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
