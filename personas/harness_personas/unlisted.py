"""Choices that history records, and that are no entries of a profile."""

from dataclasses import dataclass
from typing import TypeVar

from harness.sdk import Trait

V = TypeVar("V")


@dataclass(frozen=True, eq=False)
class Unlisted(Trait[V]):
    """A choice such as the card for takeout, or the hour of a delivery. `life[it]` is its value.

    Life events bear on it, and `Persona.occasions` records it, as for any trait.
    """

    usual: tuple[V, ...] = ()
    """An ordinary person's is the first; a busy person's is any. With none, the value is None."""


def card(key: str, meaning: str, *usual: str) -> Unlisted[str]:
    """Which card pays, by the first word of its label."""
    usual = usual or ("Debit", "Credit")
    return Unlisted(key, tuple(dict.fromkeys((*usual, "Debit", "Credit"))), meaning, usual=usual)


def address(key: str, meaning: str, usual: str) -> Unlisted[str]:
    """Where something is sent: "Home", "Work", or an address that a life event gives."""
    return Unlisted(key, ("Home", "Work"), meaning, usual=(usual,))
