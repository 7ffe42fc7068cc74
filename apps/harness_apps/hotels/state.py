"""Nightly's records."""

from datetime import date

from harness.sdk import Record, Table, computed
from harness_apps.hotels.catalogue import HOTELS, Hotel


class Stay(Record):
    hotel: str
    check_in: date
    check_out: date
    guests: int
    room: str
    rate: str
    request: str
    card: str
    cancelled: bool = False
    review: str = ""
    total: int = computed()

    @property
    def place(self) -> Hotel:
        return HOTELS[self.hotel]

    @property
    def for_work(self) -> bool:
        return self.card.startswith("Company")


class Favorite(Record):
    hotel: str


class SoldOut(Record):
    hotel: str
    room: str
    night: date


STAYS = Table("hotels.stays", Stay)
FAVORITES = Table("hotels.favorites", Favorite, stakes="undoable")
SOLD_OUT = Table("hotels.sold_out", SoldOut)
