"""The journal of writes and the event log."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, NamedTuple

from harness.world.records import Record, Table, table_name


class Change(NamedTuple):
    """One write. `before` is None for a new record and `after` for a removed one."""

    id: str
    before: Record | None
    after: Record | None
    derived: bool = False
    """Written by a reaction to a shared signal, like the charge that follows an order."""

    @property
    def table(self) -> Table[Any]:
        return Table.declared[table_name(self.id)]

    @property
    def verb(self) -> str:
        if self.before == self.after:
            return "changed and restored" if self.before else "added and removed"
        return "added" if self.before is None else "removed" if self.after is None else "changed"

    @property
    def changed_fields(self) -> list[str]:
        if self.before is None or self.after is None:
            return []
        names = (f.name for f in fields(self.before))
        return [name for name in names if getattr(self.before, name) != getattr(self.after, name)]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, as a dated sentence."""

    id: int
    at: datetime
    kind: str
    """APP.WHAT, such as "food.order_placed"."""
    text: str
    records: tuple[str, ...] = ()
    cause: int | None = None
    """The event whose signal led to this one."""
    by_agent: bool = False

    @property
    def app(self) -> str:
        return self.kind.partition(".")[0]

    @property
    def sentence(self) -> str:
        return f"{self.at:%a %Y-%m-%d %H:%M} [{self.app}] {self.text}"


def net_changes(journal: Iterable[Change]) -> list[Change]:
    """One change a record, from its first state to its last, derived writes left out.

    A record that ends as it began stays in the list: undoing a commitment does not unmake it.
    """
    net: dict[str, Change] = {}
    for change in journal:
        if not change.derived:
            first = net.get(change.id, change)
            net[change.id] = Change(change.id, first.before, change.after)
    return list(net.values())
