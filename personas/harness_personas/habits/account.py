"""The first day: a new phone gets its owner and its address book."""

from collections.abc import Iterator
from random import Random

from harness.sdk import World
from harness_apps.shared import account
from harness_apps.shared.people import add_contact
from harness_personas import circle
from harness_personas.kit import Moment, routine
from harness_personas.life import START, Life, at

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
    for number, person in enumerate(life.people):
        traits = (circle.RELATIONS.get(person.relation), _SHOWN_BY.get(person.relation))
        shown = {trait: life[trait] for trait in traits if trait}
        yield Moment(at(START, 7, number), add_contact, person).showing(shown)


def _sign_in(world: World, life: Life, rng: Random) -> None:
    name = life[circle.NAME]
    owner = account.Owner(name=name, phone="(415) 555-0100", email=circle.email_of(name))
    world.log(
        "contacts.profile_saved",
        f"Saved own card: {name}, {life.home}",
        world[account.OWNER].add(owner),
    )
    for label, address in (("Home", life.home), ("Work", life.office)):
        world[account.ADDRESSES].add(account.SavedAddress(label=label, address=address))
    for kind, digits in zip(
        ("Debit", "Credit", "Company"), rng.sample(range(1000, 10000), 3), strict=True
    ):
        world[account.CARDS].add(account.Card(label=f"{kind} ••{digits}"))
