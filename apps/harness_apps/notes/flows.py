"""How a person operates Jotter."""

from harness.sdk import Operator
from harness_apps.notes.commands import access_text
from harness_apps.notes.state import Note


async def search(phone: Operator, words: str) -> None:
    await phone.open("notes")
    await phone.fill("Search your notes", words, enter=True)


async def open_note(phone: Operator, note: Note) -> None:
    await search(phone, note.title)
    await phone.tap(note)


async def open_shared(phone: Operator) -> None:
    await phone.open("notes")
    await phone.tap("Shared notes")


async def write(
    phone: Operator, title: str, body: str = "", *, notebook: str = "Inbox", color: str = "Plain"
) -> None:
    await phone.open("notes")
    await phone.tap("New note")
    await phone.select(notebook)
    await phone.select(color)
    await phone.fill("Title", title)
    await phone.fill("Note", body)
    await phone.tap("Save")


async def share(phone: Operator, person: str, *, can_edit: bool) -> None:
    """From a note's page."""
    await phone.tap("Share")
    await phone.select(access_text(can_edit))
    await phone.fill("Search people", person)
    await phone.tap(person)


async def move(phone: Operator, notebook: str) -> None:
    """From a note's page."""
    await phone.tap("More")
    await phone.tap("Move to notebook")
    await phone.tap(notebook)
