"""The journal of writes and the event log."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from harness.world.records import Record, Table, table_name

Author = Literal["owner", "agent", "other", "app"]
"""The owner lives the history, other people act in mid-episode, and apps react to signals."""


class Change(NamedTuple):
    """One write. `before` is None for a new record and `after` for a removed one."""

    id: str
    before: Record | None
    after: Record | None
    author: Author = "agent"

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

    @property
    def undone(self) -> bool:
        """It is as it was, but for a time that the app stamps, as on a to-do ticked off again."""
        if self.before is None or self.after is None:
            return self.before == self.after
        computed = {f.name for f in fields(self.after) if f.metadata.get("computed")}
        return all(
            name in computed and isinstance(getattr(self.after, name), datetime)
            for name in self.changed_fields
        )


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
    paid: int = 0
    """The cents that the owner paid or moved with it."""

    @property
    def app(self) -> str:
        return self.kind.partition(".")[0]

    @property
    def sentence(self) -> str:
        return f"{self.at:%a %Y-%m-%d %H:%M} [{self.app}] {self.text}"


def net_changes(journal: Iterable[Change]) -> list[Change]:
    """One change a record, from its first state to its last, without what apps and others wrote.

    A record that ends as it began stays in the list: undoing a commitment does not unmake it.
    """
    net: dict[str, Change] = {}
    shared: set[str] = set()
    for change in journal:
        if change.author == "other":
            shared.add(change.id)
        elif change.author != "app":
            first = net.get(change.id, change)
            if change.id in shared and first is not change:
                net[change.id] = _with_own_fields(first, change)
            else:
                net[change.id] = Change(change.id, first.before, change.after, change.author)
    return list(net.values())


def _with_own_fields(net: Change, change: Change) -> Change:
    """Adds an edit to a record that somebody else has edited in between, and leaves theirs out."""
    if net.after is None or change.after is None or change.before is None:
        return net._replace(after=change.after)
    edited = change.changed_fields
    fresh = {
        name: getattr(change.before, name) for name in edited if name not in net.changed_fields
    }
    after = replace(net.after, **{name: getattr(change.after, name) for name in edited})
    return net._replace(before=net.before and replace(net.before, **fresh), after=after)
