"""Keeps what pure functions made of a world, for as long as all that they read stays the same."""

from collections import deque
from collections.abc import Callable, Hashable
from datetime import date, datetime
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar, cast
from weakref import ref

from harness.world.records import R, Record, Table, table_name
from harness.world.state import Rows, World

T = TypeVar("T")

_Rows = dict[str, Any]


class _Reads:
    def __init__(self) -> None:
        self.tables: dict[str, _Rows] = {}
        self.now: datetime | None = None
        self.today: date | None = None
        self.complete = True
        """False once anything but tables and the clock was used."""

    def hold_in(self, world: World) -> bool:
        """It reads the same again, so a watched world learns what the result rests on."""
        if (self.now and self.now != world.now) or (self.today and self.today != world.today):
            return False
        for name, held in self.tables.items():
            if (rows := world.rows(name)) is not held:
                # Worlds share their records, so this compares mostly addresses.
                if len(rows) != len(held) or [*rows.values()] != [*held.values()]:
                    return False
                self.tables[name] = world.share(name)
        return True


class _Watched:
    """Stands in for a world, and notes what is read."""

    __slots__ = ("__weakref__", "_reads", "_world")

    def __init__(self, world: World, reads: _Reads) -> None:
        self._world, self._reads = world, reads

    @property
    def now(self) -> datetime:
        self._reads.now = now = self._world.now
        return now

    @property
    def today(self) -> date:
        self._reads.today = today = self._world.today
        return today

    def __getitem__(self, table: Table[R]) -> Rows[R]:
        return Rows(cast("World", self), table)

    def find(self, record_id: str) -> Record | None:
        return self.rows(table_name(record_id)).get(record_id)

    def share(self, name: str) -> _Rows:
        self._reads.tables[name] = rows = self._world.share(name)
        return rows

    rows = share

    def __getattr__(self, name: str) -> Any:
        self._reads.complete = False
        return getattr(self._world, name)

    def __reduce__(self) -> tuple[object, tuple[World]]:
        """A closure that holds it is saved with the world itself."""
        return _itself, (self._world,)


def _itself(world: World) -> World:
    return world


class _Kept(NamedTuple):
    reads: _Reads
    result: Any


class Recall(Generic[T]):
    """Holds results for so many `keys`, and for each from so many `states` of the world."""

    def __init__(self, keys: int, states: int) -> None:
        self._under = lru_cache(keys)(lambda key: deque[_Kept](maxlen=states))

    def __call__(self, key: Hashable, world: World, work: Callable[[World], T]) -> T:
        """`key` stands for all that `work` depends on besides the world. Never change the result."""
        try:
            known = self._under(key)
        except TypeError:  # It cannot be hashed.
            return work(world)
        for kept in tuple(known):
            if kept.reads.hold_in(world):
                return cast("T", kept.result)
        watched = _Watched(world, reads := _Reads())
        result, still_held = work(cast("World", watched)), ref(watched)
        del watched
        # A result that holds this world, as in a closure, is of no use to another.
        if reads.complete and still_held() is None:
            known.appendleft(_Kept(reads, result))
        return result
