"""Keeps what is worked out from a whole table, so that a screen need not redo it at each step."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from harness.sdk import Table, World

T = TypeVar("T")

_WORLDS = 8
"""How many phones can take turns in one process before they push each other's results out."""


def derived(*tables: Table[Any]) -> Callable[[Callable[[World], T]], Callable[[World], T]]:
    """For a function that reads only these tables, and not the clock. Never change its result."""

    def decorate(work: Callable[[World], T]) -> Callable[[World], T]:
        known = deque[tuple[list[dict[str, Any]], T]](maxlen=_WORLDS)

        @wraps(work)
        def recall(world: World) -> T:
            rows = [world.share(table.name) for table in tables]
            for held, result in tuple(known):
                if all(map(_same, held, rows)):
                    held[:] = rows
                    return result
            known.appendleft((rows, result := work(world)))
            return result

        return recall

    return decorate


def _same(one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Worlds share their records, so this compares mostly addresses."""
    return one is other or (len(one) == len(other) and [*one.values()] == [*other.values()])
