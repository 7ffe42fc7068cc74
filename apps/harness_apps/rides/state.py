"""Zoomly's records."""

from datetime import date, datetime

from harness.sdk import Record, Table, computed


class Ride(Record):
    pickup: str
    """A place's name, or the address of one that has none. So is the destination."""
    destination: str
    ride_type: str
    scheduled_for: datetime | None
    """None for now."""
    card: str
    cancelled: bool = False
    stars: int = 0
    tip: int = 0
    comment: str = ""
    starts_at: datetime = computed()
    arrives_at: datetime = computed()
    fare: int = computed()
    driver: int = computed()


class Shortage(Record):
    """No cars of this type are on the road that day."""

    ride_type: str
    day: date


RIDES = Table("rides.rides", Ride)
SHORTAGES = Table("rides.shortages", Shortage)
