"""Everything that changes Postly's state, with its rules. Screens and habits both call these."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import day_name
from harness_apps.mail.catalogue import ARCHIVE, INBOX, TRASH, VIEWS
from harness_apps.mail.state import (
    AUTO_REPLIES,
    DRAFTS,
    FOLDERS,
    READ_MARKS,
    RECEIVED,
    SENT,
    AutoReply,
    Draft,
    Folder,
    Mail,
    ReadMark,
    Received,
    Sent,
)
from harness_apps.shared.people import PEOPLE
from harness_apps.shared.signals import Receipt

_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_FRESH = timedelta(days=2)
"""Mail older than this counts as read, unless it is marked otherwise."""


def find_mail(world: World, mail_id: str) -> Mail:
    return world[SENT][mail_id] if mail_id in world[SENT] else world[RECEIVED][mail_id]


def thread_of(mail: Mail) -> str:
    return mail.thread or mail.id


def conversation(world: World, mail: Mail) -> list[Mail]:
    everything: list[Mail] = [*world[RECEIVED], *world[SENT]]
    thread = thread_of(mail)
    return sorted((m for m in everything if (m.thread or m.id) == thread), key=lambda m: m.at)


def address_of(world: World, name: str) -> str:
    if "@" in name:
        return name
    if (contact := world[PEOPLE].first(name=name)) and contact.email:
        return contact.email
    return f"hello@{re.sub('[^a-z0-9]', '', name.lower())}.example"


def folders(world: World) -> list[str]:
    return sorted((folder.name for folder in world[FOLDERS]), key=str.casefold)


def unread_ids(world: World) -> set[str]:
    marks = {mark.mail_id: mark.read for mark in world[READ_MARKS]}
    # Counted from midnight, so that no mail turns read while the clock runs.
    old = datetime.combine(world.today, time.min) - _FRESH
    fresh = {mail.id for mail in world[RECEIVED] if mail.at >= old and mail.id not in marks}
    return fresh | {key for key, read in marks.items() if not read and key in world[RECEIVED]}


def recipients(world: World, typed: str) -> frozenset[str]:
    """Reads an address line: full names or addresses, between commas."""
    names = dict.fromkeys(
        [*(m.sender for m in world[RECEIVED]), *(c.name for c in world[PEOPLE] if c.email)]
    )
    known = {key.casefold(): name for name in names for key in (name, address_of(world, name))}
    people = set()
    for part in filter(None, map(str.strip, re.split("[,;]", typed))):
        address = _ADDRESS.search(part)
        key = (address[0] if address else part).casefold()
        if key not in known and address is None:
            raise Refused(f"“{part[:40]}” is not an email address. Pick a suggestion or type one.")
        people.add(known.get(key, key))
    return frozenset(people)


def receive(
    world: World,
    sender: str,
    subject: str,
    body: str,
    *,
    category: str = "Primary",
    folder: str = INBOX,
    starred: bool = False,
    replies_to: str = "",
) -> Received:
    """A mail arrives. `sender` is a contact's name or a business; `folder` is where it was filed."""
    mail = world[RECEIVED].add(
        Received(
            sender=sender.replace(",", ""),
            subject=subject,
            body=body,
            category=category,
            folder=folder,
            starred=starred,
            thread=thread_of(find_mail(world, replies_to)) if replies_to else "",
            at=world.now,
        )
    )
    filed = "" if folder == INBOX else f", filed in {folder}"
    world.log("mail.received", f"Mail from {sender}{filed}: {_gist(mail)}", mail)
    return mail


def take_receipt(world: World, receipt: Receipt) -> None:
    receive(world, receipt.sender, receipt.subject, "\n".join(receipt.lines), category="Purchases")


def send(
    world: World,
    to: Iterable[str],
    subject: str,
    body: str,
    *,
    cc: Iterable[str] = (),
    replies_to: str = "",
    forwards: str = "",
) -> Sent:
    if not (people := frozenset(to)):
        raise Refused("Add at least one recipient.")
    if not (subject.strip() or body.strip()):
        raise Refused("Write a subject or a message.")
    mail = world[SENT].add(
        Sent(
            to=people,
            cc=frozenset(cc) - people,
            subject=subject.strip(),
            body=body.strip(),
            replies_to=replies_to,
            forwards=forwards,
            thread=thread_of(find_mail(world, replies_to)) if replies_to else "",
            at=world.now,
        )
    )
    copied = f", cc {listed(mail.cc)}" if mail.cc else ""
    world.log("mail.sent", f"Emailed {listed(mail.to)}{copied}: {_gist(mail)}", mail)
    return mail


def move(world: World, mail_id: str, folder: str) -> None:
    if folder not in (INBOX, ARCHIVE, TRASH, *folders(world)):
        raise Refused(f"There is no folder named {folder}.")
    mail = world[RECEIVED].update(mail_id, folder=folder)
    world.log("mail.moved", f"Moved “{mail.subject}” from {mail.sender} to {folder}", mail)


def toggle_star(world: World, mail_id: str) -> None:
    mail = world[RECEIVED].update(mail_id, starred=not world[RECEIVED][mail_id].starred)
    verb = "Starred" if mail.starred else "Unstarred"
    world.log("mail.starred", f"{verb} “{mail.subject}” from {mail.sender}", mail)


def mark(world: World, mail_id: str, read: bool) -> None:
    if held := world[READ_MARKS].first(mail_id=mail_id):
        world[READ_MARKS].update(held.id, read=read)
    else:
        world[READ_MARKS].add(ReadMark(mail_id=mail_id, read=read))


def create_folders(world: World, *names: str) -> None:
    made = []
    for name in map(str.strip, names):
        if not any(char.isalnum() for char in name) or len(name) > 24:
            raise Refused("Enter a name of up to 24 characters.")
        if name.casefold() in map(str.casefold, (*VIEWS, *folders(world))):
            raise Refused(f"{name} already exists.")
        made.append(world[FOLDERS].add(Folder(name=name)))
    world.log("mail.folder_created", f"Made mail folders: {', '.join(names)}", *made)


def save_draft(world: World, draft: Draft) -> None:
    world[DRAFTS].add(draft)


def discard_draft(world: World, draft_id: str) -> None:
    if draft_id in world[DRAFTS]:
        world[DRAFTS].remove(draft_id)


def set_auto_reply(world: World, first: date, last: date, message: str, audience: str) -> AutoReply:
    if last < first:
        raise Refused("The last day is before the first.")
    if not message.strip():
        raise Refused("Write the message that people will get.")
    if any(r.first <= last and first <= r.last for r in world[AUTO_REPLIES].where(cancelled=False)):
        raise Refused("Another auto-reply covers some of those days.")
    reply = world[AUTO_REPLIES].add(
        AutoReply(first=first, last=last, message=message.strip(), audience=audience)
    )
    span = f"{day_name(first)} to {day_name(last)}"
    world.log(
        "mail.auto_reply_set",
        f"Set an auto-reply for {span}, sent to {audience}: {reply.message}",
        reply,
    )
    return reply


def cancel_auto_reply(world: World, reply_id: str) -> None:
    """One that has not begun has reached nobody, so it leaves no trace."""
    reply = world[AUTO_REPLIES].update(reply_id, cancelled=True)
    if reply.first > world.today:
        world[AUTO_REPLIES].remove(reply_id)
    world.log(
        "mail.auto_reply_cancelled",
        f"Turned off the auto-reply from {day_name(reply.first)}",
        reply,
    )


def listed(people: Iterable[str]) -> str:
    return ", ".join(sorted(people))


def _gist(mail: Mail) -> str:
    return f"“{mail.subject}”: {' '.join(mail.body.split())}"
