"""Aerolane's records."""

from datetime import date

from harness.sdk import Record, Table, computed
from harness_apps.flights.catalogue import Flight, find_flight


class Ticket(Record):
    """One leg. Those booked together share a code."""

    city: str
    inbound: bool
    """From the city to Alderport."""
    day: date
    number: str
    fare: str
    seat: str
    bags: int
    card: str
    checked_in: bool = False
    cancelled: bool = False
    code: str = computed()
    paid: int = computed()

    @property
    def flight(self) -> Flight:
        return find_flight(self.city, self.inbound, self.day, number=self.number)

    @property
    def for_work(self) -> bool:
        return self.card.startswith("Company")


class SoldOut(Record):
    airline: str
    day: date


TICKETS = Table("flights.tickets", Ticket)
SOLD_OUT = Table("flights.sold_out", SoldOut)
