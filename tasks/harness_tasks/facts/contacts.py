"""Facts that the address book holds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from harness.sdk import Fact, Operator, Person, Place, Scene, World, statement
from harness_apps.contacts import flows
from harness_apps.shared.people import PEOPLE, Contact, everyone


def contact(world: World, relation: str) -> Contact:
    """The first contact who is a "Sister", a "Manager" and so on."""
    return world[PEOPLE].one(relation=relation)


def related(world: World, relation: str) -> list[str]:
    """Everyone's name who is that, in the order of entry, by which traits count colleagues."""
    return [person.name for person in world[PEOPLE].where(relation=relation)]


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
        contact(s.world, relation).name,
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
    person = contact(s.world, relation)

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
