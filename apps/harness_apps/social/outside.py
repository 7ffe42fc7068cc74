"""What Glimpse gives to the phone's search and its notifications."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from harness.sdk import World, ui
from harness_apps.social import commands
from harness_apps.social.screens.feed import PostPage
from harness_apps.social.state import COMMENTS, POSTS, Comment, Post


def search(world: World, query: str) -> Iterator[ui.Hit]:
    """The posts and comments of the owner and their friends."""
    found: list[Post | Comment] = [
        *(
            p
            for p in world[POSTS]
            if ui.found(query, p.author, p.caption, p.location, p.picture.title, *p.tagged)
        ),
        *(c for c in world[COMMENTS] if ui.found(query, c.author, c.text)),
    ]
    for record in sorted(found, key=lambda record: record.at, reverse=True):
        if isinstance(record, Post):
            post, verb = record, "posted"
            text = " · ".join(
                filter(None, (post.caption, post.location, post.picture.title, *post.tagged))
            )
        else:
            post, verb, text = commands.find_post(world, record.post_id), "commented", record.text
        if not (record.cancelled or post.cancelled):
            yield ui.Hit(
                title=f"{record.author or 'You'} {verb}",
                snippet=ui.excerpt(text, query),
                at=record.at,
                record=record,
                screen=PostPage(post.id),
            )


def notifications(world: World) -> Iterator[ui.Notification]:
    """Comments on the owner's posts since yesterday morning, which the owner has not answered."""
    since = datetime.combine(world.today - timedelta(1), time.min)
    recent = [c for c in world[COMMENTS] if c.at >= since and not c.cancelled]
    answered = {comment.post_id: comment.at for comment in recent if not comment.author}
    for comment in recent:
        post = commands.find_post(world, comment.post_id)
        is_open = comment.at > answered.get(post.id, datetime.min)
        if comment.author and is_open and not post.author and not post.cancelled:
            yield ui.Notification(
                title=f"{comment.author} commented",
                text=comment.text,
                at=comment.at,
                record=comment,
                screen=PostPage(post.id),
            )
