"""Pieces that several of Glimpse's screens show."""

from collections.abc import Iterable

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    LINE,
    Avatar,
    Center,
    Column,
    Confirm,
    Do,
    Emoji,
    Go,
    Grid,
    Icon,
    IconButton,
    Menu,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    Text,
    hue_of,
    plural,
    relative_day,
)
from harness_apps.shared.account import owner
from harness_apps.social import commands
from harness_apps.social.catalogue import CREATORS
from harness_apps.social.screens import art, compose, explore, feed, profile, saves
from harness_apps.social.state import COMMENTS, LIKES, POSTS, SAVES, Post


def tabs(current: Screen) -> Node:
    entries = (
        ("house", "Feed", feed.Feed()),
        ("search", "Explore", explore.Explore()),
        ("square-plus", "New post", compose.Roll()),
        ("heart", "Activity", profile.Activity()),
        ("circle-user-round", "Profile", profile.Me()),
    )
    return Row(
        (
            Center(
                Icon(icon, size=26),
                label=name,
                role="tab",
                selected=type(screen) is type(current),
                color=ACCENT if type(screen) is type(current) else INK,
                on_tap=Restart(screen),
                height=52,
                grow=True,
            )
            for icon, name, screen in entries
        ),
        css=f"border-top:1px solid {LINE}",
    )


def name_of(world: World, author: str) -> str:
    return author or owner(world).name


def face(name: str, size: int) -> Node:
    if name not in CREATORS:
        return Avatar(name, size)
    return Center(
        Emoji(CREATORS[name].pictures[0].emoji, size=size * 0.6),
        width=size,
        height=size,
        radius=size,
        bg=f"hsl({hue_of(name)},70%,90%)",
    )


def grid(world: World, posts: Iterable[Post]) -> Node:
    return Grid(
        3,
        (
            Column(
                art.photo(post.picture, post.filter, height=119),
                label=f"{post.picture.title} by {name_of(world, post.author)}",
                shows=stored(world, post),
                on_tap=Go(feed.PostPage(post.id)),
            )
            for post in posts
        ),
        gap=2,
    )


def stored(world: World, post: Post) -> Post | None:
    """A public account's post is no record of the world."""
    return post if post.id in world[POSTS] else None


def card(world: World, post: Post, *, whole: bool = False) -> Node:
    """On its own page it is `whole`, and no longer leads there."""
    name, page = name_of(world, post.author), Go(feed.PostPage(post.id))
    liked = world[LIKES].first(post_id=post.id) is not None
    saved = world[SAVES].first(post_id=post.id) is not None
    replies = len(world[COMMENTS].where(post_id=post.id, cancelled=False))
    remove = Confirm(
        "Delete this post?",
        "It disappears for everyone.",
        "Delete",
        (Do(commands.delete_post, post.id), Restart(profile.Me())),
    )
    options = Menu(
        "Your post",
        (("pencil", "Edit post", Go(compose.Details(post))), ("trash", "Delete post", Go(remove))),
    )
    return Column(
        Row(
            Row(
                face(name, 34),
                Column(
                    Text(name, weight=800, size=14),
                    Note(post.location, size=12) if post.location else None,
                ),
                label=name,
                on_tap=Go(profile.Account(post.author)),
                grow=True,
                gap=10,
                height=52,
            ),
            not post.author and IconButton("ellipsis", "Post options", Go(options)),
            pad=(0, 4, 0, 12),
        ),
        Column(
            art.photo(post.picture, post.filter, height=280),
            label=post.picture.title,
            on_tap=None if whole else page,
        ),
        Row(
            IconButton(
                "heart",
                "Like",
                Do(commands.unlike if liked else commands.like, post.id),
                filled=liked,
                selected=liked,
                color=ACCENT if liked else INK,
                size=25,
            ),
            not whole and IconButton("message-circle", "Comments", page, size=24),
            Text(
                plural(
                    hue_of(post.id) * (9 if post.author in CREATORS else 1) // 8 + liked, "like"
                ),
                weight=800,
                size=14,
                grow=True,
                pad=(0, 6),
            ),
            IconButton("bookmark", "Save", Go(saves.SaveTo(post.id)), filled=saved, size=24),
            pad=(2, 4),
        ),
        Column(
            Text(post.caption, size=14.5) if post.caption else None,
            Text(f"With {', '.join(post.tagged)}", size=13.5, weight=700, color=ACCENT)
            if post.tagged
            else None,
            Note(
                " · ".join(
                    filter(
                        None,
                        (
                            relative_day(post.at.date(), world.today),
                            "" if post.author else settings(post),
                            plural(replies, "comment") if replies else "",
                        ),
                    )
                ),
                size=12.5,
            ),
            pad=(0, 14, 12, 14),
            gap=2,
        ),
        shows=stored(world, post),
    )


def settings(post: Post) -> str:
    return f"{post.filter} filter · Shared with {post.audience}"
