"""Pieces that several of Glimpse's screens show."""

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.social.catalogue import CREATORS
from harness_apps.social.state import POSTS, Post


def name_of(world: World, author: str) -> str:
    return author or owner(world).name


def face(name: str, size: int) -> ui.Node:
    if name not in CREATORS:
        return ui.Avatar(name, size)
    return ui.Center(
        ui.Emoji(CREATORS[name].pictures[0].emoji, size=size * 0.6),
        width=size,
        height=size,
        radius=size,
        bg=f"hsl({ui.hue_of(name)},70%,90%)",
    )


def stored(world: World, post: Post) -> Post | None:
    """A public account's post is no record of the world."""
    return post if post.id in world[POSTS] else None


def settings(post: Post) -> str:
    return f"{post.filter} filter · Shared with {post.audience}"
