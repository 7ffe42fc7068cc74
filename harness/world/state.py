"""The mutable world over frozen records."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime
from operator import attrgetter
from typing import Any, Generic, TypeVar

from harness.errors import HarnessError
from harness.world.changes import Author, Change, Event
from harness.world.records import Missing, R, Record, Table, table_name

S = TypeVar("S")

_NO_ROWS: dict[str, Any] = {}
_last_places: dict[str, tuple[object, dict[str, int]]] = {}


class Refused(HarnessError):
    """An app's rule forbids the command. The message appears on screen and nothing is written."""


@dataclass(frozen=True)
class Reaction(Generic[S]):
    """What an app does when any app emits a signal of this type."""

    signal: type[S]
    handle: Callable[["World", S], object]


class World:
    def __init__(self, now: datetime, reactions: Iterable[Reaction[Any]] = ()) -> None:
        self.now = now
        self.events: list[Event] = []
        self.journal: list[Change] = []
        """Every write since this world was made or forked."""
        self.author: Author = "owner"
        """Of whatever is written next."""
        self.made_by_agent: frozenset[str] = frozenset()
        """The ids of the records that an agent's events are about."""
        self.tables: dict[str, dict[str, Any]] = {}
        self.counters: dict[str, int] = {}
        """The last number given to a record of each table, and under "" to an event."""
        self._reactions = tuple(reactions)
        self._owned: set[str] = set()
        self._reacting = False
        self._cause: int | None = None

    @property
    def today(self) -> date:
        return self.now.date()

    def __getitem__(self, table: Table[R]) -> "Rows[R]":
        return Rows(self, table)

    def rows(self, name: str) -> dict[str, Any]:
        return self.tables.get(name, _NO_ROWS)

    def share(self, name: str) -> dict[str, Any]:
        """A table's rows as they are now. The next write leaves them alone, and makes a copy."""
        self._owned.discard(name)
        return self.tables.get(name, _NO_ROWS)

    def log(self, kind: str, text: str, *records: Record, paid: int = 0) -> Event:
        """Adds an event about these records. A command logs once, before it emits any signal.

        `paid` is the cents that the owner has paid or moved with it.
        """
        ids, by_agent = tuple(record.id for record in records), self.author == "agent"
        event = Event(self.count(""), self.now, kind, text, ids, self._cause, by_agent, paid)
        self.events.append(event)
        if by_agent:
            self.made_by_agent |= set(ids)
        return event

    def emit(self, signal: object) -> None:
        """Lets other apps react to the event last logged. What they write is derived from it."""
        outer = self._reacting, self._cause
        if not self._reacting:
            own = next((event for event in reversed(self.events) if event.cause is None), None)
            self._reacting, self._cause = True, own.id if own else None
        try:
            for reaction in self._reactions:
                if isinstance(signal, reaction.signal):
                    reaction.handle(self, signal)
        finally:
            self._reacting, self._cause = outer

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Undoes everything written inside when a command is refused."""
        writes, events, counters = len(self.journal), len(self.events), dict(self.counters)
        made = self.made_by_agent
        try:
            yield
        except Refused:
            for change in reversed(self.journal[writes:]):
                self._store(change.id, change.before)
            del self.journal[writes:], self.events[events:]
            self.counters, self.made_by_agent = counters, made
            raise

    @contextmanager
    def at(self, moment: datetime) -> Iterator[None]:
        """Runs commands with the clock at another time."""
        now, self.now = self.now, moment
        try:
            yield
        finally:
            self.now = now

    @contextmanager
    def acting_as(self, author: Author) -> Iterator[None]:
        outer, self.author = self.author, author
        try:
            yield
        finally:
            self.author = outer

    def fork(self) -> "World":
        """An independent copy. A table is copied when first written.

        Its journal starts empty, unless an agent is at work: then it keeps what the agent has done.
        """
        twin = World(self.now, self._reactions)
        twin.tables, twin.counters = dict(self.tables), dict(self.counters)
        twin.events, twin.made_by_agent = list(self.events), self.made_by_agent
        if self.author == "agent":
            twin.author, twin.journal = self.author, list(self.journal)
        self._owned.clear()
        return twin

    def less(self, start: "World") -> "World":
        """What an episode has changed since it forked `start`. It holds no code, and is small."""
        part = self.fork()
        part.tables = {
            k: rows for k, rows in part.tables.items() if rows is not start.tables.get(k)
        }
        part.events, part._reactions = part.events[len(start.events) :], ()
        return part

    def over(self, start: "World") -> "World":
        """The inverse of `less`."""
        whole, base = self.fork(), start.fork()
        whole.tables, whole.events = base.tables | whole.tables, base.events + whole.events
        whole._reactions = start._reactions
        return whole

    def only(self, record_ids: Iterable[str]) -> "World":
        """A world that holds just these records, for asking what they alone reveal."""
        part = World(self.now)
        part.made_by_agent = self.made_by_agent
        wanted: dict[str, list[str]] = {}
        for record_id in record_ids:
            if record_id in self.rows(name := table_name(record_id)):
                wanted.setdefault(name, []).append(record_id)
        for name, keys in wanted.items():
            keys.sort(key=_places(name, rows := self.share(name)).__getitem__)
            part.tables[name] = {key: rows[key] for key in keys}
        return part

    def forget(self, record_ids: Collection[str], *, keep_records: bool = False) -> None:
        """Erases records, the events about them, and the charges and receipts that followed."""
        named, erased, derived, kept = set(record_ids), set[int](), set[str](), []
        for event in self.events:
            if event.cause in erased:
                derived.update(event.records)
            elif named.isdisjoint(event.records):
                kept.append(event)
                continue
            erased.add(event.id)
        if derived:
            derived.difference_update(*map(attrgetter("records"), kept))
        self.events = kept
        for record_id in sorted(derived - named if keep_records else derived | named):
            self.write(record_id, None)

    def find(self, record_id: str) -> Record | None:
        rows = self.tables.get(table_name(record_id))
        return rows.get(record_id) if rows else None

    def write(self, record_id: str, record: Record | None) -> None:
        if (before := self.find(record_id)) != record:
            self._store(record_id, record)
            self.journal.append(
                Change(record_id, before, record, "app" if self._reacting else self.author)
            )

    def count(self, name: str) -> int:
        self.counters[name] = number = self.counters.get(name, 0) + 1
        return number

    def _store(self, record_id: str, record: Record | None) -> None:
        name = table_name(record_id)
        if name not in self._owned:
            self.tables[name] = dict(self.tables.get(name, ()))
            self._owned.add(name)
        if record is None:
            del self.tables[name][record_id]
        else:
            self.tables[name][record_id] = record


def _places(name: str, rows: dict[str, Any]) -> dict[str, int]:
    """Where each record stands among shared rows. A reader asks again after every swipe."""
    if (last := _last_places.get(name)) is None or last[0] is not rows:
        last = _last_places[name] = rows, {key: place for place, key in enumerate(rows)}
    return last[1]


class Rows(Generic[R]):
    """One table of one world. Iterates in the order of insertion, which need not be by date."""

    __slots__ = ("_table", "_world")

    def __init__(self, world: World, table: Table[R]) -> None:
        self._world, self._table = world, table

    @property
    def _rows(self) -> dict[str, R]:
        return self._world.rows(self._table.name)

    def __iter__(self) -> Iterator[R]:
        return iter(list(self._rows.values()))

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, record_id: str) -> bool:
        return record_id in self._rows

    def __getitem__(self, record_id: str) -> R:
        try:
            return self._rows[record_id]
        except KeyError:
            raise Missing(f"{self._table.name} has no record {record_id!r}.") from None

    def where(self, **equal: object) -> list[R]:
        rows = list(self._rows.values())
        for name, value in equal.items():
            rows = [row for row in rows if getattr(row, name) == value]
        return rows

    def first(self, **equal: object) -> R | None:
        for row in self._rows.values():
            for name in equal:
                if getattr(row, name) != equal[name]:
                    break
            else:
                return row
        return None

    def one(self, **equal: object) -> R:
        if (row := self.first(**equal)) is None:
            raise Missing(f"{self._table.name} has no record with {equal}.")
        return row

    def add(self, record: R) -> R:
        """Stores a new record and gives it its id."""
        if record.id:
            record = replace(record)
        record_id = f"{self._table.name}:{self._world.count(self._table.name)}"
        # Nobody else holds the record yet, and a copy would double the cost of a history.
        object.__setattr__(record, "id", record_id)
        self._world.write(record_id, record)
        return record

    def save(self, record: R) -> R:
        """Adds a record that has no id, and else replaces the one with its id."""
        if not record.id:
            return self.add(record)
        self._world.write(self[record.id].id, record)
        return record

    def update(self, record_id: str, /, **changes: Any) -> R:
        record = replace(self[record_id], **changes)
        self._world.write(record_id, record)
        return record

    def remove(self, record_id: str) -> R:
        record = self[record_id]
        self._world.write(record_id, None)
        return record

    def remove_where(self, **equal: object) -> list[R]:
        """With no condition, empties the table."""
        return [self.remove(row.id) for row in self.where(**equal)]
