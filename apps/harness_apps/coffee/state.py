"""Daily Pour's records."""

from dataclasses import dataclass
from datetime import date, datetime

from harness.sdk import Record, Table, computed
from harness.sdk.ui import plural


@dataclass(frozen=True)
class Item:
    """One drink or pastry. A pastry has only its name."""

    product: str
    size: str = ""
    milk: str = ""
    shots: int = 0
    syrup: str = ""

    @property
    def title(self) -> str:
        return f"{self.size} {self.product}".strip()

    @property
    def recipe(self) -> str:
        shots = plural(self.shots, "shot") if self.shots else ""
        return ", ".join(filter(None, (self.milk, shots, self.syrup)))

    @property
    def summary(self) -> str:
        return f"{self.title} ({self.recipe})" if self.size else self.title


class Order(Record):
    store: str
    items: tuple[Item, ...]
    pickup: datetime | None
    """None for as soon as possible."""
    payment: str
    redeemed: bool = False
    """Stamps paid for its dearest drink."""
    note: str = ""
    cancelled: bool = False
    ready_at: datetime = computed()
    total: int = computed()


class BagItem(Record):
    item: Item


class ChosenStore(Record):
    store: str


class Reload(Record):
    cents: int
    card: str
    at: datetime = computed()


class Gift(Record):
    recipient: str
    cents: int
    design: str
    message: str
    card: str
    at: datetime = computed()


class Closure(Record):
    store: str
    day: date
    reason: str


class SoldOut(Record):
    product: str
    day: date


ORDERS = Table("coffee.orders", Order)
BAG = Table("coffee.bag", BagItem, stakes="incidental")
CHOSEN_STORE = Table("coffee.chosen_store", ChosenStore, stakes="incidental")
TOP_UPS = Table("coffee.reloads", Reload)
GIFTS = Table("coffee.gifts", Gift)
CLOSURES = Table("coffee.closures", Closure)
SOLD_OUT = Table("coffee.sold_out", SoldOut)
