"""Worlds, changes and events as JSON, for the run folder."""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from harness.world.changes import Change, Event
from harness.world.records import Record, Table, table_name
from harness.world.state import Reaction, World

_PLAIN = (str, int, float)


def to_json(value: Any) -> Any:
    """Plain JSON for a record, an event or a field's value. Equal values give equal JSON."""
    if value is None or isinstance(value, _PLAIN):
        return value
    if (names := _field_names(type(value))) is not None:  # type: ignore[arg-type]
        return {name: to_json(getattr(value, name)) for name in names}
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, frozenset):
        return sorted(map(to_json, value), key=repr)
    if isinstance(value, tuple | list):
        return [to_json(item) for item in value]
    raise TypeError(f"A record cannot hold a {type(value).__name__}: {value!r}")


@cache
def _field_names(cls: type) -> tuple[str, ...] | None:
    return tuple(f.name for f in fields(cls)) if is_dataclass(cls) else None


def change_to_json(change: Change) -> dict[str, Any]:
    plain = {name: to_json(value) for name, value in change._asdict().items()}
    return plain | {"derived": change.author == "app"}


def change_from_json(data: dict[str, Any]) -> Change:
    before, after = (_record(data["id"], data[side]) for side in ("before", "after"))
    author = data.get("author", "app" if data["derived"] else "agent")  # format 1 has no author
    return Change(data["id"], before, after, author)


def event_from_json(data: dict[str, Any]) -> Event:
    event: Event = _adapter(Event).validate_python(data)
    return event


def world_to_json(world: World) -> dict[str, Any]:
    return {
        "now": world.now.isoformat(),
        "counters": dict(sorted(world.counters.items())),
        "tables": {
            name: [to_json(record) for record in rows.values()]
            for name, rows in sorted(world.tables.items())
            if rows
        },
        "events": to_json(world.events),
    }


def world_from_json(data: dict[str, Any], reactions: Iterable[Reaction[Any]] = ()) -> World:
    """The apps that declare the world's tables must have been imported."""
    world = World(datetime.fromisoformat(data["now"]), reactions)
    world.counters = dict(data["counters"])
    world.tables = {
        name: {row["id"]: _record(row["id"], row) for row in rows}
        for name, rows in data["tables"].items()
    }
    world.events = [event_from_json(event) for event in data["events"]]
    world.made_by_agent = frozenset(key for e in world.events if e.by_agent for key in e.records)
    return world


def _record(record_id: str, data: dict[str, Any] | None) -> Record | None:
    if data is None:
        return None
    cls: Any = Table.declared[table_name(record_id)].record
    record: Record = _adapter(cls).validate_python(data)
    return record


@cache
def _adapter(cls: Any) -> TypeAdapter[Any]:
    return TypeAdapter(cls)
