"""What Crewline gives to the phone's search and its notifications."""

from collections.abc import Iterator

from harness.sdk import World, ui
from harness_apps.teamchat import commands, queries
from harness_apps.teamchat.screens import chat
from harness_apps.teamchat.state import PAUSES, UNREAD, Post


def search(world: World, query: str) -> Iterator[ui.Hit]:
    archive = queries.archive(world)
    for post in archive.index.find(query):
        yield ui.Hit(
            title=_title(post),
            snippet=ui.excerpt(post.text, query),
            at=post.at,
            record=post,
            screen=chat.at_post(world, post),
        )


def notifications(world: World) -> Iterator[ui.Notification]:
    """The last message to come into each unread channel, unless notifications are paused."""
    unread = {mark.channel for mark in world[UNREAD]}
    if not unread or commands.running(world, PAUSES):
        return
    for post in queries.archive(world).newest_first:
        if not unread:
            return
        if post.author and post.channel in unread:
            unread.remove(post.channel)
            screen = chat.at_post(world, post) if post.parent else chat.Channel(post.channel)
            yield ui.Notification(
                title=_title(post), text=post.text, at=post.at, record=post, screen=screen
            )


def _title(post: Post) -> str:
    if post.author == post.channel:
        return post.author
    return f"{post.author} in {post.channel}" if post.author else f"You to {post.channel}"
