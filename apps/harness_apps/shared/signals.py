"""What apps tell each other through `world.emit`. None of them knows who listens."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from harness.sdk import World
from harness.sdk.ui import money

Category = Literal[
    "Dining", "Groceries", "Transport", "Travel", "Shopping", "Entertainment", "Health", "Transfers"
]


@dataclass(frozen=True)
class Payment:
    """Money leaves the owner's card; a negative amount is a refund. The bank may refuse it."""

    merchant: str
    cents: int
    category: Category
    card: str = ""
    """A card's label; by default the first."""


@dataclass(frozen=True)
class Receipt:
    """A mail from a business."""

    sender: str
    subject: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Booking:
    """Something with a time and place, which belongs in the calendar."""

    ref: str
    """The id of the booking app's own record. Emitting it again replaces the entry."""
    title: str
    start: datetime
    end: datetime
    place: str = ""


@dataclass(frozen=True)
class Cancellation:
    ref: str


def charge(world: World, payment: Payment, subject: str, *lines: str) -> None:
    """Takes a payment, or gives a refund, and mails the receipt."""
    world.emit(payment)
    total = f"{'Total' if payment.cents >= 0 else 'Refunded'}: {money(abs(payment.cents))}"
    world.emit(Receipt(payment.merchant, subject, (*lines, total)))
