"""Forkful's records."""

from dataclasses import dataclass
from datetime import date, datetime

from harness.sdk import Record, Table, computed


@dataclass(frozen=True)
class Line:
    dish: str
    quantity: int = 1


class Order(Record):
    restaurant: str
    lines: tuple[Line, ...]
    address: str
    scheduled_for: datetime | None
    """None for as soon as possible."""
    tip: int
    card: str
    note: str = ""
    cancelled: bool = False
    stars: int = 0
    placed_at: datetime = computed()
    arrives_at: datetime = computed()
    total: int = computed()

    @property
    def summary(self) -> str:
        return ", ".join(f"{line.quantity} × {line.dish}" for line in self.lines)


class CartLine(Record):
    restaurant: str
    dish: str
    quantity: int


class Favorite(Record):
    restaurant: str


class SoldOut(Record):
    restaurant: str
    dish: str
    day: date


ORDERS = Table("food.orders", Order)
CART = Table("food.cart", CartLine, stakes="incidental")
FAVORITES = Table("food.favorites", Favorite, stakes="undoable")
SOLD_OUT = Table("food.sold_out", SoldOut)
