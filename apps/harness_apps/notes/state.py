"""Jotter's records."""

from dataclasses import dataclass
from datetime import datetime

from harness.sdk import Record, Table, computed


@dataclass(frozen=True)
class Item:
    text: str
    checked: bool = False


class Note(Record):
    title: str
    body: str = ""
    items: tuple[Item, ...] = ()
    notebook: str = "Inbox"
    color: str = "Plain"
    pinned: bool = False
    trashed: bool = False
    created_at: datetime = computed(default=datetime.min)

    @property
    def text(self) -> str:
        """All that it says, wherever it was typed."""
        return "\n".join((self.title, self.body, *(item.text for item in self.items)))


class Share(Record):
    """Its own record, because the other person is told: taking it back does not unmake it."""

    note: str
    title: str = computed()
    person: str
    can_edit: bool
    at: datetime = computed()


NOTES = Table("notes.notes", Note, stakes="undoable")
SHARES = Table("notes.shares", Share)
