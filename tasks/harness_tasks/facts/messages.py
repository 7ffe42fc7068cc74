"""Staging, evidence and expected changes in Chirp."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from harness.sdk import (
    Added,
    Evidence,
    Fact,
    Fixed,
    Flow,
    Free,
    Operator,
    Scene,
    Spec,
    World,
    shown_in,
)
from harness_apps.messages import commands, flows
from harness_apps.messages.state import MESSAGES, Message

V = TypeVar("V")


def text_from(s: Scene, sender: str, text: str, *, minutes_ago: int = 20) -> Message:
    """Stages an unread text."""
    with s.ago(minutes=minutes_ago):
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

    return shown_in(
        message,
        value,
        look=look,
        shown_as=shown_as,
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
    return Added(MESSAGES, chat=chat, text=(*says, wording)).in_parts("text")


def sent_about(world: World, word: str) -> list[Message]:
    """The owner's own texts that hold the word, oldest first."""
    sent = (m for m in world[MESSAGES].where(sender="") if word in m.text.lower())
    return sorted(sent, key=lambda message: message.at)
