"""Marquee's records."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Tickets(Record):
    title: str
    venue: str
    start: datetime
    format: str
    section: str
    """A cinema's row, or a hall's section."""
    seats: tuple[int, ...]
    snack: str
    refunded: bool = False
    sent_to: str = ""
    total: int = computed(default=0)


class FullRow(Record):
    title: str
    venue: str
    section: str


TICKETS = Table("tickets.tickets", Tickets)
FULL_ROWS = Table("tickets.full_rows", FullRow)
