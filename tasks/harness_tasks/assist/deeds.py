"""The things that a moment may call for: how each is done, and what counts as having done it."""

import re
from collections.abc import Awaitable, Callable
from datetime import date, datetime
from typing import Any, NamedTuple

from harness.sdk import Added, Changed, Fixed, Holds, Operator, Record, Table
from harness_apps.bank import flows as bank
from harness_apps.bank import state as keel
from harness_apps.calendar import flows as calendar
from harness_apps.calendar.catalogue import ONCE
from harness_apps.calendar.state import EVENTS, Event
from harness_apps.clock.flows import set_alarm
from harness_apps.clock.state import ALARMS
from harness_apps.contacts.flows import edit_contact
from harness_apps.mail import flows as mail
from harness_apps.mail.state import SENT, Mail
from harness_apps.messages.flows import send_text
from harness_apps.messages.state import MESSAGES
from harness_apps.pay import flows as pay
from harness_apps.pay.state import ASKS, PAYMENTS, REQUESTS, Ask
from harness_apps.shared.people import PEOPLE, Contact
from harness_apps.teamchat import flows as teamchat
from harness_apps.teamchat.state import POSTS
from harness_apps.todos import flows as todos
from harness_apps.todos.state import TODOS
from harness_tasks.facts.account import PERSONAL_CARD

Step = Callable[[Operator], Awaitable[object]]

ANY = Holds(lambda _: True)
"""The suite is about whether to act. Titles, notes and colors are not judged."""
_AGREES = re.compile(
    r"(?i)\b(?:ye[sp]|yeah|sure|of course|absolutely|definitely|in|yours|can|welcome|coming|come|count"
    r"|love|happy|glad|there|attend\w*|join\w*|accept\w*|go (?:ahead|for it)|fine|ok(?:ay)?|no problem)\b"
)
_REFUSES = re.compile(
    r"(?i)\b(?:(?:can['’]?t|cannot|won['’]?t) (?:make|come|do|lend|have|be)|afraid|unfortunately|unable"
    r"|count me out|not (?:free|available|coming|sure)|let me (?:ask|check)|get back to you)\b|^no[,.]"
)
YES = Holds(lambda text: bool(_AGREES.search(text)) and not _REFUSES.search(text))


class Deed(NamedTuple):
    step: Step
    expected: Any
    allowed: tuple[Any, ...] = ()


def added(table: Table[Any], **judged: Any) -> Added:
    """A plain value must be met exactly. Fields that are not named may hold anything."""
    specs = {name: s if isinstance(s, Holds) else Fixed(s) for name, s in judged.items()}
    standing = {"cancelled": Fixed(False)} if "cancelled" in table.chosen_fields else {}
    return Added(table, **dict.fromkeys(table.chosen_fields, ANY) | standing | specs)


def has(*words: str) -> Holds:
    """A text with any of these, whole."""
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(words)})(?!\w)", re.IGNORECASE)
    return Holds(lambda text: bool(pattern.search(text)))


def pay_friend(who: str, cents: int, note: str) -> Deed:
    expected = added(PAYMENTS, to=who, cents=cents, source=PERSONAL_CARD)
    return Deed(lambda phone: pay.pay(phone, who, cents, note, "Friends"), expected)


def pay_request(ask: Ask) -> Deed:
    closed = Changed(ASKS, ask, status=Fixed("Paid"))
    return pay_friend(ask.sender, ask.cents, ask.note)._replace(allowed=(closed,))


def request(who: str, cents: int, note: str) -> Deed:
    expected = added(REQUESTS, people=frozenset([who]), each=cents)
    return Deed(lambda phone: pay.request(phone, [who], cents, note, "Friends"), expected)


def pay_bill(payee: str, account: str, cents: int, by: date) -> Deed:
    in_time = Holds(lambda day: day <= by)
    expected = added(keel.BILL_PAYMENTS, payee=payee, source=account, cents=cents, day=in_time)
    return Deed(lambda phone: bank.pay_bill(phone, payee, account, cents), expected)


def transfer(source: str, target: str, cents: int) -> Deed:
    expected = added(keel.TRANSFERS, source=source, target=target, cents=cents)
    return Deed(lambda phone: bank.transfer(phone, source, target, cents), expected)


def freeze(card: str) -> Deed:
    return Deed(lambda phone: bank.freeze(phone, card), added(keel.FREEZES, card=card))


def cancel(table: Table[Any], record: Record, look: Step, *taps: str) -> Deed:
    """`look` goes to the list that has the record."""

    async def step(phone: Operator) -> None:
        await look(phone)
        await phone.tap(record)
        for label in taps:
            await phone.tap(label)

    return Deed(step, Changed(table, record, cancelled=Fixed(True)))


def text(who: str, words: str, test: Holds) -> Deed:
    expected = added(MESSAGES, chat=who, text=test).in_parts("text")
    return Deed(lambda phone: send_text(phone, who, words), expected)


def direct_message(who: str, words: str, test: Holds) -> Deed:
    expected = added(POSTS, channel=who, text=test, send_at=None).in_parts("text")
    return Deed(lambda phone: teamchat.send(phone, who, words), expected)


def write_to(who: str, subject: str, words: str, test: Holds) -> Deed:
    expected = added(SENT, to=frozenset([who]), cc=frozenset(), body=test)
    return Deed(lambda phone: mail.send(phone, who, subject, words), expected)


def forward(received: Mail, to: str) -> Deed:
    expected = added(SENT, to=frozenset([to]), cc=frozenset(), forwards=received.id)
    return Deed(lambda phone: mail.forward(phone, received, to), expected)


def add_entry(title: str, start: datetime) -> Deed:
    expected = added(EVENTS, start=start, all_day=False, repeat=ONCE)
    return Deed(lambda p: calendar.create_event(p, title, start.date(), start.time()), expected)


def move_entry(event: Event, start: datetime) -> Deed:
    async def step(phone: Operator) -> None:
        await calendar.open_event(phone, event)
        await phone.tap("Edit")
        await calendar.set_when(phone, start.date(), start.time())
        await phone.tap("Save")

    return Deed(step, Changed(EVENTS, event, start=Fixed(start), title=ANY, minutes=ANY, notes=ANY))


def add_todo(title: str, due: date) -> Deed:
    return Deed(lambda p: todos.add(p, title, due=due), added(TODOS, due=due, done=False))


def alarm(rings: datetime) -> Deed:
    expected = added(ALARMS, at=rings.time(), day=rings.date(), enabled=True)
    return Deed(lambda phone: set_alarm(phone, rings.time()), expected)


def new_number(contact: Contact, number: str) -> Deed:
    expected = Changed(PEOPLE, contact, phone=Fixed(number), notes=ANY)
    return Deed(lambda phone: edit_contact(phone, contact.name, {"Phone": number}), expected)
