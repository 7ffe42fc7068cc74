"""What Chirp gives to the phone's search and its notifications."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.messages import queries
from harness_apps.messages.screens import chat, parts
from harness_apps.messages.state import MUTED_CHATS, UNREAD


def search(world: World, query: str) -> Iterator[ui.Hit]:
    for message in queries.matching(world, query):
        yield ui.Hit(
            title=message.chat,
            snippet=parts.speaker(message) + ui.excerpt(message.text, query),
            at=message.at,
            record=message,
            screen=chat.at_message(world, message),
        )


def notifications(world: World) -> Iterator[ui.Notification]:
    """The last text to come into each unread chat that is not muted."""
    chats, muted = queries.conversations(world), {mark.chat for mark in world[MUTED_CHATS]}
    for mark in world[UNREAD]:
        last = next((m for m in reversed(chats.get(mark.chat, [])) if m.sender), None)
        if last is not None and mark.chat not in muted:
            yield ui.Notification(
                title=last.chat,
                text=parts.preview(last),
                at=last.at,
                record=last,
                screen=chat.Chat(last.chat),
            )
