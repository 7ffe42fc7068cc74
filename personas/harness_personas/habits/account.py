"""The first day: a new phone gets its owner and its address book."""

from collections.abc import Iterator
from random import Random

from harness.sdk import World
from harness_apps.shared import account
from harness_apps.shared.people import add_contact
from harness_personas import address_book, circle
from harness_personas.kit import Moment, busy_routine, routine
from harness_personas.life import (
    START,
    Life,
    at,
    between,
)

_SHOWN_BY = {
    "Colleague": circle.EMPLOYER,
    "Mother": circle.HOMETOWN,
    "Dentist": circle.DENTAL_PRACTICE,
    "Doctor": circle.CLINIC,
}


def card_of(world: World, kind: str) -> str:
    """The label of the owner's "Debit", "Credit" or "Company" card."""
    return next(card for card in account.cards(world) if card.startswith(kind))


@routine
def new_phone(life: Life, rng: Random) -> Iterator[Moment]:
    own = {trait: life[trait] for trait in (circle.NAME, circle.HOME, circle.VOICE)}
    yield Moment(at(START, 0), _sign_in, life, rng).showing(own)
    for number, (person, card) in enumerate(
        zip(life.people, address_book.cards(life), strict=True)
    ):
        traits = (circle.RELATIONS.get(person.relation), _SHOWN_BY.get(person.relation))
        shown = {trait: life[trait] for trait in traits if trait}
        yield Moment(at(START, 7, number), add_contact, card).showing(shown)


@busy_routine
def acquaintances(life: Life, rng: Random) -> Iterator[Moment]:
    """Most came with the phone; the rest were met since."""
    for person in address_book.acquaintances(life):
        day = START if rng.random() < 0.7 else rng.choice(life.home_days)
        yield Moment(between(rng, day, 8, 8.5 if day == START else 22), add_contact, person)


def _sign_in(world: World, life: Life, rng: Random) -> None:
    name = life[circle.NAME]
    layout = life.stream("layout").randrange(1, 10**9) if life.busy else 0
    owner = account.Owner(
        name=name, phone="(415) 555-0100", email=circle.email_of(name), layout=layout
    )
    world.log(
        "contacts.profile_saved",
        f"Saved own card: {name}, {life.home}",
        world[account.OWNER].add(owner),
    )
    for label, address in life.arranged("places", (("Home", life.home), ("Work", life.office))):
        world[account.ADDRESSES].add(account.SavedAddress(label=label, address=address))
    # The debit card stays first: apps that offer no choice charge the first card.
    kinds = ("Debit", *life.arranged("cards", ("Credit", "Company")))
    for kind, digits in zip(kinds, rng.sample(range(1000, 10000), 3), strict=True):
        world[account.CARDS].add(account.Card(label=f"{kind} ••{digits}"))
