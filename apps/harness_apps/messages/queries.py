"""Reading Chirp's messages quickly, however many there are."""

from harness.sdk import World, ui
from harness_apps.messages.state import MESSAGES, Message
from harness_apps.shared.derived import derived

ME = "You"


@derived(MESSAGES)
def conversations(world: World) -> dict[str, list[Message]]:
    """The chat last written in comes first. Its messages are oldest first."""
    chats: dict[str, list[Message]] = {}
    for message in newest_first(world):
        chats.setdefault(message.chat, []).append(message)
    return {chat: messages[::-1] for chat, messages in chats.items()}


@derived(MESSAGES)
def newest_first(world: World) -> list[Message]:
    return sorted(world[MESSAGES], key=lambda message: message.at)[::-1]


@derived(MESSAGES)
def senders(world: World) -> list[str]:
    """The owner, and then whoever wrote last."""
    return list(dict.fromkeys([ME, *(m.sender for m in newest_first(world) if m.sender)]))


def matching(world: World, query: str) -> list[Message]:
    """Newest first, but those that match only by a name go last."""
    everything, texts = _indexes(world)
    hits, said = everything.find(query), texts.find(query)
    if len(said) == len(hits):
        return hits
    ids = {message.id for message in said}
    return said + [message for message in hits if message.id not in ids]


@derived(MESSAGES)
def _indexes(world: World) -> tuple[ui.Index[Message], ui.Index[Message]]:
    messages = newest_first(world)
    return (
        ui.Index(messages, lambda m: (m.chat, m.sender, m.text)),
        ui.Index(messages, lambda m: (m.text,)),
    )
