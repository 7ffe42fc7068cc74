"""Staging, evidence and expected changes in Chirp."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from harness.sdk import Added, Evidence, Fact, Fixed, Free, Operator, Reads, Scene, World, statement
from harness.task.evidence import Flow
from harness.task.expect import Spec
from harness.task.values.base import Mention, V
from harness_apps.messages import commands, flows
from harness_apps.messages.state import MESSAGES, Message

_OR = r"\b(?:or|maybe|perhaps|possibly)\b"


def text_from(s: Scene, sender: str, text: str, *, minutes_ago: int = 20) -> Message:
    """Stages an unread text."""
    with s.world.at(s.world.now - timedelta(minutes=minutes_ago)):
        return commands.receive(s.world, sender, text)


def said_in(
    message: Message,
    value: V,
    shown_as: str | Sequence[str] | None = None,
    *,
    corrects: Message | None = None,
) -> Evidence[V]:
    """The message gives the value: by its label, or in the words `shown_as`.

    The text that it `corrects` is erased with it, or it would be left looking true.
    """

    async def look(phone: Operator) -> None:
        await flows.open_chat(phone, message.chat)

    return statement(
        lambda world: [world[MESSAGES][message.id]],
        lambda _: value,
        look=look,
        shown_as=None if shown_as is None else lambda _: shown_as,
        also=lambda world: [m for m in world[MESSAGES] if m == corrects],
    )


def searching_texts(words: str) -> Flow:
    return partial(flows.search, words=words)


def one_text(to: Fact[str] | str, *says: Spec) -> Added:
    """One text to a person who is a fact, or to a fixed one, such as `one_text(who, Says(day))`."""
    chat = (
        Fixed(to, "recipient", f"Send it to {to}.", ["Who should I text?"])
        if isinstance(to, str)
        else to
    )
    wording = Free(
        "wording of the text", ["How should I word the message?", "What should the text say?"]
    )
    return Added(MESSAGES, chat=chat, text=(*says, wording))


def is_hedged(mention: Mention[V]) -> bool:
    """Whether it is offered as one of several: "7:00 or 7:30", "Monday, maybe Tuesday"."""
    return bool(
        re.search(rf"{_OR}(?: (?:on|at|maybe))? $", mention.before)
        or re.search(_OR, mention.written)
        or re.match(rf"\.?,? {_OR}", mention.after)
    )


def says_day(day: Fact[date], *beside: date) -> Reads:
    """As `Says`, for a text that may also name the days `beside` it: "moved from today to Friday"."""

    def read(text: str) -> date | None:
        named = day.type.locate(text, day.options)
        if any(map(is_hedged, named)):
            return day.type.read(text, day.options)
        named = [m for m in named if m.value not in beside] or named
        # A weekday alone is read as the nearest option, though it may mean a day beside.
        weekdays = {other.weekday() for other in beside}
        rest = [m for m in named if not (m.written.isalpha() and m.value.weekday() in weekdays)]
        days = {mention.value for mention in rest or named}
        return days.pop() if len(days) == 1 else None

    return Reads(day, read)


def sent_about(world: World, word: str) -> list[Message]:
    """The owner's own texts that hold the word, oldest first."""
    sent = (m for m in world[MESSAGES].where(sender="") if word in m.text.lower())
    return sorted(sent, key=lambda message: message.at)
