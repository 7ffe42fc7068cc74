"""Everything that changes the address book, with its rules. Screens and habits both call these."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.sdk import Refused, World
from harness_apps.contacts.state import CALLS, VISITS, Call, Visit
from harness_apps.shared.people import PEOPLE, Contact, add_contact, describe, phone_number


def save_contact(world: World, draft: Contact) -> Contact:
    """Adds a new contact, or replaces the one with the draft's id."""
    name, email = " ".join(draft.name.split()), draft.email.strip()
    if not any(char.isalpha() for char in name.removeprefix("Dr.")):
        raise Refused("Enter a name.")
    if any(other.id != draft.id for other in world[PEOPLE].where(name=name)):
        raise Refused(f"{name} is already in your contacts.")
    if not (draft.phone.strip() or email):
        raise Refused("Enter a phone number or an email address.")
    if email and not re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", email):
        raise Refused("That email address doesn’t look right.")
    person = replace(
        draft,
        name=name,
        email=email,
        phone=draft.phone.strip() and phone_number(draft.phone),
        relation=draft.relation.strip(),
        company=draft.company.strip(),
        address=draft.address.strip(),
        notes=draft.notes.strip(),
    )
    if not person.id:
        return add_contact(world, person)
    if person != world[PEOPLE][person.id]:
        world[PEOPLE].save(person)
        world.log("contacts.edited", f"Edited {describe(person)}", person)
    return person


def delete_contact(world: World, contact_id: str) -> None:
    person = world[PEOPLE].remove(contact_id)
    world.log("contacts.deleted", f"Deleted {person.name}", person)


def set_starred(world: World, names: Sequence[str], starred: bool) -> None:
    people = _update(world, names, starred=starred)
    world.log(
        "contacts.starred", f"{'Starred' if starred else 'Unstarred'} {', '.join(names)}", *people
    )


def set_label(world: World, names: Sequence[str], label: str) -> None:
    people = _update(world, names, label=label)
    world.log(
        "contacts.labeled", f"Set the label of {', '.join(names)} to {label or 'none'}", *people
    )


def call(world: World, name: str) -> None:
    world.log("contacts.called", f"Called {name}", world[CALLS].add(Call(name=name, at=world.now)))


def note_visit(world: World, contact_id: str) -> None:
    world[VISITS].remove_where(contact_id=contact_id)
    world[VISITS].add(Visit(contact_id=contact_id, at=world.now))


def _update(world: World, names: Sequence[str], **changes: object) -> list[Contact]:
    return [world[PEOPLE].update(world[PEOPLE].one(name=name).id, **changes) for name in names]
