"""Splitsy's records."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Paid(Record):
    to: str
    cents: int
    note: str
    audience: str
    source: str
    """A card's label, or the balance."""
    at: datetime = computed()


class Request(Record):
    """Money that the owner asks for. A split bill is a request for everyone's share."""

    people: frozenset[str]
    each: int
    note: str
    audience: str
    cancelled: bool = False
    settled: bool = computed(default=False)
    at: datetime = computed()


class Ask(Record):
    """Money that someone asks of the owner."""

    sender: str
    cents: int
    note: str
    status: str = "Pending"
    at: datetime = computed()


class CashOut(Record):
    cents: int
    speed: str
    at: datetime = computed()


class Story(Record):
    """A payment between two other people, as the feed shows it."""

    payer: str
    payee: str
    note: str
    at: datetime = computed()


class Like(Record):
    story_id: str


PAYMENTS = Table("pay.payments", Paid)
REQUESTS = Table("pay.requests", Request)
ASKS = Table("pay.asks", Ask)
CASH_OUTS = Table("pay.cash_outs", CashOut)
STORIES = Table("pay.stories", Story)
LIKES = Table("pay.likes", Like, stakes="undoable")
