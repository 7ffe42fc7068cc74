"""Pieces that several of Glimpse's screens show."""

from collections.abc import Iterable

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.social import commands
from harness_apps.social.catalogue import CREATORS
from harness_apps.social.screens import art, compose, explore, feed, profile, saves
from harness_apps.social.state import COMMENTS, LIKES, POSTS, SAVES, Post


def tabs(current: ui.Screen) -> ui.Node:
    entries = (
        ("house", "Feed", feed.Feed()),
        ("search", "Explore", explore.Explore()),
        ("square-plus", "New post", compose.Roll()),
        ("heart", "Activity", profile.Activity()),
        ("circle-user-round", "Profile", profile.Me()),
    )
    return ui.Row(
        (
            ui.Center(
                ui.Icon(icon, size=26),
                label=name,
                role="tab",
                selected=type(screen) is type(current),
                color=ui.ACCENT if type(screen) is type(current) else ui.INK,
                on_tap=ui.Restart(screen),
                height=52,
                grow=True,
            )
            for icon, name, screen in entries
        ),
        css=f"border-top:1px solid {ui.LINE}",
    )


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


def grid(world: World, posts: Iterable[Post]) -> ui.Node:
    return ui.Grid(
        3,
        (
            ui.Column(
                art.photo(post.picture, post.filter, height=119),
                label=f"{post.picture.title} by {name_of(world, post.author)}",
                shows=stored(world, post),
                on_tap=ui.Go(feed.PostPage(post.id)),
            )
            for post in posts
        ),
        gap=2,
    )


def stored(world: World, post: Post) -> Post | None:
    """A public account's post is no record of the world."""
    return post if post.id in world[POSTS] else None


def card(world: World, post: Post, *, whole: bool = False) -> ui.Node:
    """On its own page it is `whole`, and no longer leads there."""
    name, page = name_of(world, post.author), ui.Go(feed.PostPage(post.id))
    liked = world[LIKES].first(post_id=post.id) is not None
    saved = world[SAVES].first(post_id=post.id) is not None
    replies = len(world[COMMENTS].where(post_id=post.id, cancelled=False))
    remove = ui.Confirm(
        "Delete this post?",
        "It disappears for everyone.",
        "Delete",
        (ui.Do(commands.delete_post, post.id), ui.Restart(profile.Me())),
    )
    options = ui.Menu(
        "Your post",
        (
            ("pencil", "Edit post", ui.Go(compose.Details(post))),
            ("trash", "Delete post", ui.Go(remove)),
        ),
    )
    return ui.Column(
        ui.Row(
            ui.Row(
                face(name, 34),
                ui.Column(
                    ui.Text(name, weight=800, size=14),
                    ui.Note(post.location, size=12) if post.location else None,
                ),
                label=name,
                on_tap=ui.Go(profile.Account(post.author)),
                grow=True,
                gap=10,
                height=52,
            ),
            not post.author and ui.IconButton("ellipsis", "Post options", ui.Go(options)),
            pad=(0, 4, 0, 12),
        ),
        ui.Column(
            art.photo(post.picture, post.filter, height=280),
            label=post.picture.title,
            on_tap=None if whole else page,
        ),
        ui.Row(
            ui.IconButton(
                "heart",
                "Like",
                ui.Do(commands.unlike if liked else commands.like, post.id),
                filled=liked,
                selected=liked,
                color=ui.ACCENT if liked else ui.INK,
                size=25,
            ),
            not whole and ui.IconButton("message-circle", "Comments", page, size=24),
            ui.Text(
                ui.plural(
                    ui.hue_of(post.id) * (9 if post.author in CREATORS else 1) // 8 + liked, "like"
                ),
                weight=800,
                size=14,
                grow=True,
                pad=(0, 6),
            ),
            ui.IconButton("bookmark", "Save", ui.Go(saves.SaveTo(post.id)), filled=saved, size=24),
            pad=(2, 4),
        ),
        ui.Column(
            ui.Text(post.caption, size=14.5) if post.caption else None,
            ui.Text(f"With {', '.join(post.tagged)}", size=13.5, weight=700, color=ui.ACCENT)
            if post.tagged
            else None,
            ui.Note(
                " · ".join(
                    filter(
                        None,
                        (
                            ui.relative_day(post.at.date(), world.today),
                            "" if post.author else settings(post),
                            ui.plural(replies, "comment") if replies else "",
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
