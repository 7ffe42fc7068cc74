"""What Postly gives to the phone's search and its notifications."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.mail import commands, queries
from harness_apps.mail.catalogue import INBOX
from harness_apps.mail.screens.reading import Conversation
from harness_apps.mail.state import RECEIVED


def search(world: World, query: str) -> Iterator[ui.Hit]:
    for mail in queries.index(world).find(query):
        yield ui.Hit(
            title=f"{queries.heading(mail)} · {mail.subject}",
            snippet=ui.excerpt(mail.body, query),
            at=mail.at,
            record=mail,
            screen=Conversation(mail.id),
        )


def notifications(world: World) -> Iterator[ui.Notification]:
    """Unread mail in the inbox, but for promotions."""
    for mail in (world[RECEIVED][key] for key in sorted(commands.unread_ids(world))):
        if mail.folder == INBOX and mail.category != "Promotions":
            yield ui.Notification(
                title=mail.sender,
                text=mail.subject,
                at=mail.at,
                record=mail,
                screen=Conversation(mail.id),
            )
