"""Wayfind's records. A place is its name, or the address of one that has none."""

from datetime import datetime

from harness.sdk import Record, Table, computed


class Journey(Record):
    origin: str
    destination: str
    mode: str
    route: str
    """What the chosen route is best at, such as "Shortest"."""
    note: str = ""
    started_at: datetime = computed()


class PlaceList(Record):
    name: str


class SavedPlace(Record):
    place: str
    list_name: str


class Lookup(Record):
    place: str
    when: datetime


class Closure(Record):
    place: str
    reason: str


JOURNEYS = Table("maps.journeys", Journey, stakes="undoable")
LISTS = Table("maps.lists", PlaceList, stakes="undoable")
SAVED = Table("maps.saved", SavedPlace, stakes="undoable")
LOOKUPS = Table("maps.lookups", Lookup, stakes="incidental")
CLOSURES = Table("maps.closures", Closure)
