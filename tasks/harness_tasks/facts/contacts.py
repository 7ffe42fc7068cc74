"""Facts that the address book holds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.sdk import Fact, Operator, Person, Place, Refused, Scene, World, statement
from harness_apps.contacts import flows
from harness_apps.shared.people import PEOPLE, Contact, everyone
from harness_personas.life import Life


def contact(s: Scene | World, relation: str) -> Contact:
    """The card of the first person who is a "Sister", a "Manager" and so on."""
    cards = _cards(s, relation)
    if not cards:
        raise Refused(f"it needs a contact whose relation is {relation!r}, and there is none.")
    return cards[0]


def related(s: Scene | World, relation: str) -> list[str]:
    """Everyone's name who is that, in the order of entry, by which traits count colleagues."""
    return [person.name for person in _cards(s, relation)]


def _cards(s: Scene | World, relation: str) -> list[Contact]:
    """Few of a busy person's cards name a relation, so give the scene, which knows their life."""
    world = s.world if isinstance(s, Scene) else s
    if isinstance(s, Scene) and isinstance(life := s.persona.life, Life) and life.busy:
        return [card for name in life.named(relation) for card in world[PEOPLE].where(name=name)]
    return world[PEOPLE].where(relation=relation)


def my_relation(
    s: Scene,
    name: str,
    relation: str,
    *,
    options: Iterable[str] | None = None,
    about: str = "",
    questions: Sequence[str] = (),
) -> Fact[str]:
    """The person whose card says that they are my `relation`. By default anyone could be chosen."""
    if not s.world[PEOPLE].where(relation=relation):
        raise Refused(
            f"it needs a contact card that says {relation!r}, and few of a busy person's name a "
            "relation. Use a named person or seed:N."
        )

    async def look(phone: Operator) -> None:
        await flows.search(phone, relation)

    card = statement(
        lambda world: world[PEOPLE].where(relation=relation),
        lambda person: person.name,
        look=look,
        shown_as=lambda person: (person.name, relation),
        wipe=lambda person: replace(person, relation=""),
    )
    return s.inferable(
        name,
        Person(),
        contact(s, relation).name,
        card,
        options=[person.name for person in everyone(s.world)] if options is None else options,
        about=about,
        questions=questions
        or [f"Who is your {relation.lower()}?", f"What is your {relation.lower()}'s name?"],
    )


def address_of(
    s: Scene,
    name: str,
    relation: str,
    *,
    options: Iterable[str] | None = None,
    default: str | None = None,
    about: str = "",
    questions: Sequence[str] = (),
) -> Fact[str]:
    """The address on the card of my `relation`. By default any contact's could be chosen."""
    person = contact(s, relation)

    async def look(phone: Operator) -> None:
        await flows.open_contact(phone, person.name)

    card = statement(
        lambda world: [p for p in world[PEOPLE].where(name=person.name) if p.address],
        lambda held: held.address,
        look=look,
        wipe=lambda held: replace(held, address=""),
    )
    known = dict.fromkeys(p.address for p in everyone(s.world) if p.address)
    return s.inferable(
        name,
        Place(),
        person.address,
        card,
        options=known if options is None else options,
        default=default,
        about=about,
        questions=questions
        or [
            f"What is your {relation.lower()}'s address?",
            "Which address should I use?",
            f"Where does your {relation.lower()} live?",
        ],
    )
