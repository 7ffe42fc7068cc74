"""How a person operates Postly. Tasks build their solutions from these."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date

from harness.sdk import Operator, pick_date
from harness_apps.mail.commands import listed
from harness_apps.mail.state import Mail


async def open_inbox(phone: Operator) -> None:
    await open_folder(phone, "Inbox")


async def open_folder(phone: Operator, name: str) -> None:
    await phone.open("mail")
    if phone.texts("Current folder") != [name]:
        await phone.tap("Folders")
        await phone.tap(name)


async def search(phone: Operator, query: str) -> None:
    """Lists the newest mail, received or sent, that holds every word of the query."""
    await phone.open("mail")
    await phone.tap("Search in mail")
    await phone.fill("Search in mail", query, enter=True)


def searching(query: str) -> Callable[[Operator], Awaitable[None]]:
    """A `look` for evidence. Rows show people, subject and folder; a body needs `opens=True`."""
    return lambda phone: search(phone, query)


async def open_mail(phone: Operator, mail: Mail) -> None:
    await search(phone, mail.subject)
    await phone.tap(mail)


async def send(
    phone: Operator, to: str | Iterable[str], subject: str, body: str, *, cc: Iterable[str] = ()
) -> None:
    """Recipients are contacts' full names, or addresses."""
    await phone.open("mail")
    await phone.tap("Compose")
    await phone.fill("To", to if isinstance(to, str) else listed(to))
    await phone.fill("Subject", subject)
    await _finish(phone, body, cc)


async def reply(phone: Operator, mail: Mail, body: str, *, cc: Iterable[str] = ()) -> None:
    await open_mail(phone, mail)
    await phone.tap("Reply")
    await _finish(phone, body, cc)


async def forward(phone: Operator, mail: Mail, to: str, body: str = "") -> None:
    await open_mail(phone, mail)
    await phone.tap("Forward")
    await phone.fill("To", to)
    await _finish(phone, body, ())


async def move(phone: Operator, mail: Mail, folder: str) -> None:
    await open_mail(phone, mail)
    await phone.tap("Move to")
    await phone.tap(folder)


async def open_auto_replies(phone: Operator) -> None:
    await phone.open("mail")
    await phone.tap("Auto-reply")


async def set_auto_reply(
    phone: Operator, first: date, last: date, message: str, audience: str
) -> None:
    await open_auto_replies(phone)
    await phone.tap("New auto-reply")
    for name, day in (("First day", first), ("Last day", last)):
        await phone.tap(name)
        await pick_date(phone, day)
    await phone.select(audience)
    await phone.fill("Message", message)
    await phone.tap("Save")


async def _finish(phone: Operator, body: str, cc: Iterable[str]) -> None:
    await phone.fill("Cc", listed(cc))
    await phone.fill("Message", body)
    await phone.tap("Send")
