"""The address book, which the contacts app edits and other apps read."""

from datetime import date

from harness.sdk import Record, Refused, Table, World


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

    @property
    def first_name(self) -> str:
        return self.name.removeprefix("Dr. ").split()[0]


PEOPLE = Table("contacts.people", Contact, stakes="undoable")


def add_contact(world: World, contact: Contact) -> Contact:
    if not contact.name.strip():
        raise Refused("Enter a name.")
    contact = world[PEOPLE].add(contact)
    details = (contact.relation, contact.company, contact.phone, contact.address)
    world.log(
        "contacts.added", f"Saved {', '.join(filter(None, (contact.name, *details)))}", contact
    )
    return contact


def everyone(world: World) -> list[Contact]:
    return sorted(world[PEOPLE], key=lambda contact: contact.name.removeprefix("Dr. ").casefold())
