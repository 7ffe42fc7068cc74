"""The phone's owner, with the addresses and cards that every app offers."""

from harness.sdk import Record, Table, World


class Owner(Record):
    name: str
    phone: str
    email: str
    layout: int = 0
    """Seeds the order of the launcher's icons and the like. With 0 they keep the standard order."""


class SavedAddress(Record):
    label: str
    address: str


class Card(Record):
    label: str
    """Such as "Debit ••4417"."""


OWNER = Table("account.owner", Owner)
ADDRESSES = Table("account.addresses", SavedAddress)
CARDS = Table("account.cards", Card)


def owner(world: World) -> Owner:
    return world[OWNER].one()


def saved_address(world: World, label: str) -> str:
    """Everyone has "Home" and "Work"."""
    return world[ADDRESSES].one(label=label).address


def cards(world: World) -> list[str]:
    """A debit card, which apps offer first, then a credit and a company card in either order."""
    return [card.label for card in world[CARDS]]
