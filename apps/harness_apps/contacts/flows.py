"""How a person operates Circle. Tasks build their solutions from these."""

from collections.abc import Mapping
from datetime import date

from harness.sdk import Operator


async def search(phone: Operator, words: str) -> None:
    """Lists the matching contacts, each with relation, company and label."""
    await phone.open("contacts")
    await phone.fill("Search contacts", words, enter=True)


async def open_contact(phone: Operator, name: str) -> None:
    await search(phone, name)
    await phone.tap(name)


async def add_contact(
    phone: Operator, fields: Mapping[str, str], *, label: str = "", ringtone: str = ""
) -> None:
    """`fields` are the editor's: Name, Phone, Email, Relation, Company, Address, Notes."""
    await phone.open("contacts")
    await phone.tap("New contact")
    await _complete(phone, fields, label, ringtone)


async def edit_contact(
    phone: Operator,
    name: str,
    fields: Mapping[str, str],
    *,
    ringtone: str = "",
    birthday: date | None = None,
) -> None:
    await open_contact(phone, name)
    await phone.tap("Edit")
    if birthday is not None:
        await phone.tap("Birthday")
        await phone.select(f"{birthday:%b}")
        await phone.select(str(birthday.day))
        await phone.tap("Set birthday")
    await _complete(phone, fields, "", ringtone)


async def share_contact(phone: Operator, name: str, to: str) -> None:
    """Texts the name and number."""
    await open_contact(phone, name)
    await phone.tap("Share")
    await phone.fill("Name or number", to)
    await phone.tap(to)
    await phone.tap("Send")


async def _complete(phone: Operator, fields: Mapping[str, str], label: str, ringtone: str) -> None:
    for field, text in fields.items():
        await phone.fill(field, text)
    for row, value in (("Label", label), ("Ringtone", ringtone)):
        if value and value not in phone.texts(row):
            await phone.tap(row)
            await phone.tap(value)
    await phone.tap("Save")
