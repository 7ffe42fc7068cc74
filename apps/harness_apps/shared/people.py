"""The address book, which the contacts app edits and other apps read."""

import re
from dataclasses import replace
from datetime import date, datetime

from harness.sdk import Record, Refused, Table, World, computed


class Contact(Record):
    name: str
    relation: str = ""
    """As the card shows it: "Sister", "Manager"."""
    phone: str = ""
    email: str = ""
    address: str = ""
    company: str = ""
    birthday: date | None = None
    notes: str = ""
    starred: bool = False
    label: str = ""
    ringtone: str = "Default"
    added_at: datetime = computed(default=datetime.min)

    @property
    def first_name(self) -> str:
        return self.name.removeprefix("Dr. ").split()[0]


PEOPLE = Table("contacts.people", Contact, stakes="undoable")
PEOPLE_PAGE = 50
"""How many people a list shows before "Show more"."""


def add_contact(world: World, contact: Contact) -> Contact:
    if not contact.name.strip():
        raise Refused("Enter a name.")
    contact = world[PEOPLE].add(replace(contact, added_at=world.now))
    world.log("contacts.added", f"Saved {describe(contact)}", contact)
    return contact


def describe(contact: Contact) -> str:
    details = [contact.name, contact.relation, contact.company, contact.phone, contact.address]
    if contact.birthday:
        details.append(f"birthday {contact.birthday:%b} {contact.birthday.day}")
    if contact.label:
        details.append(f"label {contact.label}")
    if contact.ringtone != "Default":
        details.append(f"ringtone {contact.ringtone}")
    return ", ".join(filter(None, details))


def phone_number(typed: str) -> str:
    """A number in its one standard spelling."""
    match = re.fullmatch(r"(?:\+?1)?(\d{3})(\d{3})(\d{4})", re.sub(r"[\s().-]", "", typed))
    if match is None:
        raise Refused("Enter a 10-digit phone number.")
    return "({}) {}-{}".format(*match.groups())


def everyone(world: World) -> list[Contact]:
    return sorted(world[PEOPLE], key=lambda contact: contact.name.removeprefix("Dr. ").casefold())
