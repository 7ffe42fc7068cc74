"""Basketry's records."""

from dataclasses import dataclass
from datetime import datetime

from harness.sdk import Record, Table, computed


@dataclass(frozen=True, order=True)
class Line:
    item: str
    quantity: int = 1


class Order(Record):
    lines: tuple[Line, ...]
    """In the order of their names."""
    slot: datetime
    """The start of a two-hour window."""
    address: str
    substitutions: str
    handoff: str
    note: str
    card: str
    cancelled: bool = False
    total: int = computed()

    @property
    def summary(self) -> str:
        return ", ".join(
            f"{line.quantity} × " * (line.quantity > 1) + line.item for line in self.lines
        )


class BasketLine(Record):
    item: str
    quantity: int


class ShoppingList(Record):
    name: str
    items: tuple[str, ...]


class OutOfStock(Record):
    item: str


ORDERS = Table("groceries.orders", Order)
BASKET = Table("groceries.basket", BasketLine, stakes="incidental")
LISTS = Table("groceries.lists", ShoppingList, stakes="undoable")
OUT_OF_STOCK = Table("groceries.out_of_stock", OutOfStock)
