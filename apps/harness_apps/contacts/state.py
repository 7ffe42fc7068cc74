"""Circle's own records. The contacts themselves are shared with other apps."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Call(Record):
    name: str
    at: datetime = computed()


class Visit(Record):
    """When a card was last opened."""

    contact_id: str
    at: datetime


CALLS = Table("contacts.calls", Call)
VISITS = Table("contacts.visits", Visit, stakes="incidental")
