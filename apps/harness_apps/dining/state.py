"""Tablefor's records."""

from datetime import date, datetime

from harness.sdk import Record, Table, computed


class Reservation(Record):
    restaurant: str
    start: datetime
    party: int
    seating: str
    occasion: str = ""
    note: str = ""
    cancelled: bool = False


class Review(Record):
    restaurant: str
    stars: int
    text: str
    written: date = computed()


class Bookmark(Record):
    restaurant: str


class Closure(Record):
    """A seating area that cannot be booked on one day."""

    restaurant: str
    day: date
    seating: str


RESERVATIONS = Table("dining.reservations", Reservation)
REVIEWS = Table("dining.reviews", Review)
BOOKMARKS = Table("dining.bookmarks", Bookmark, stakes="undoable")
CLOSURES = Table("dining.closures", Closure)
