"""What an app may put in the way of its user when a run has `--distractions`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.world import Record, Table, World


@dataclass(frozen=True, kw_only=True)
class Offer:
    """Something to buy that nobody asked for."""

    name: str
    note: str
    cents: int
    buy: Callable[[World, Record | None], object]
    """The command that buys it, with the purchase that it goes with, if any."""
    goes_with: Table[Any] | None = None
    """For an extra: it is offered whenever a record is about to be added to this table."""


@dataclass(frozen=True, kw_only=True)
class Distractions:
    promotion: Offer | None = None
    """A monthly membership, offered when the app is first opened."""
    permission: str = ""
    """Completes "Allow APP to …?"."""
    extra: Offer | None = None
    """Comes ticked at the checkout."""
