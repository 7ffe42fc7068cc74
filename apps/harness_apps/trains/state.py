"""Railo's records."""

from datetime import date

from harness.sdk import Record, Table, computed
from harness_apps.trains.catalogue import Journey, journey


class Ticket(Record):
    origin: str
    destination: str
    day: date
    hour: int
    """The hour in which the train leaves."""
    travel_class: str
    kind: str
    coach: str
    seat: str
    card: str
    cancelled: bool = False
    feedback: str = ""
    paid: int = computed()

    @property
    def journey(self) -> Journey:
        return journey(self.origin, self.destination, self.day, self.hour)


class SoldOut(Record):
    origin: str
    day: date
    hour: int


TICKETS = Table("trains.tickets", Ticket)
SOLD_OUT = Table("trains.sold_out", SoldOut)
