"""Parcelo's records."""

from dataclasses import dataclass
from datetime import date, datetime

from harness.sdk import Record, Table, computed


@dataclass(frozen=True)
class Line:
    product: str
    quantity: int = 1
    color: str = ""
    size: str = ""

    @property
    def variant(self) -> str:
        return ", ".join(filter(None, (self.color, self.size and f"Size {self.size}")))

    @property
    def summary(self) -> str:
        return f"{self.quantity} × {self.product}" + f" ({self.variant})" * bool(self.variant)


class Order(Record):
    lines: tuple[Line, ...]
    address: str
    """A street address or a locker's name."""
    recipient: str
    """Empty for the owner."""
    speed: str
    wrap: str
    note: str
    card: str
    cancelled: bool = False
    placed_at: datetime = computed()
    arrives_on: date = computed()
    total: int = computed()

    @property
    def summary(self) -> str:
        return ", ".join(line.summary for line in self.lines)


class Return(Record):
    order_id: str
    product: str
    reason: str
    method: str
    started_at: datetime = computed()


class CartLine(Record):
    line: Line


class Wish(Record):
    product: str
    added_at: datetime = computed()


class HelpfulVote(Record):
    product: str
    review: int


class SoldOut(Record):
    product: str


class Picks(Record):
    """What a recommender put in the feed, best first. There is at most one."""

    products: tuple[str, ...]


ORDERS = Table("shop.orders", Order)
RETURNS = Table("shop.returns", Return)
CART = Table("shop.cart", CartLine, stakes="incidental")
WISHES = Table("shop.wishes", Wish, stakes="undoable")
VOTES = Table("shop.votes", HelpfulVote, stakes="undoable")
SOLD_OUT = Table("shop.sold_out", SoldOut)
PICKS = Table("shop.picks", Picks, stakes="incidental")
