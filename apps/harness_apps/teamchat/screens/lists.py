"""Messages gathered from all over the workspace."""

from collections.abc import Sequence

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    ON_ACCENT,
    Back,
    Button,
    Card,
    Child,
    Chips,
    Column,
    Divider,
    Do,
    Empty,
    Go,
    IconButton,
    List,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Tabs,
    Text,
    day_and_time,
    found,
)
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import CHANNELS
from harness_apps.teamchat.screens import chat, parts
from harness_apps.teamchat.state import BOOKMARKS, POSTS, REACTIONS, Post

_SCOPES = ("All", "From me", "Channels", "DMs")


class Search(Screen):
    query: str = ""
    scope: str = _SCOPES[0]
    shown: int = 25

    def render(self, world: World) -> Node:
        me = owner(world).name
        hits = [
            post
            for post in commands.published(world)[::-1]
            if found(self.query, post.text, post.channel, post.author or me)
            and {
                "From me": not post.author,
                "Channels": post.channel in CHANNELS,
                "DMs": post.channel not in CHANNELS,
            }.get(self.scope, True)
        ]
        field = SearchField(
            "Search messages",
            self.query,
            autofocus=True,
            grow=True,
            height=42,
            radius=10,
            color=INK,
        )
        idle = not self.query.strip() and self.scope == _SCOPES[0]
        return Column(
            Row(
                IconButton("arrow-left", "Back", Back()),
                field,
                pad=(6, 12, 8, 6),
                gap=4,
                bg=ACCENT,
                color=ON_ACCENT,
            ),
            Row(Chips(_SCOPES, self.scope, "scope", radius=8, pad=(0, 10)), gap=6, pad=(10, 16)),
            List(
                Empty("search", "Search the workspace", "By word, person or channel.")
                if idle
                else _posts(world, hits, self.shown, "No results"),
                key=self.query + self.scope,
            ),
        )


class Activity(Screen):
    tab: str = "Mentions"
    shown: int = 25

    def render(self, world: World) -> Node:
        posts, tag = commands.published(world)[::-1], f"@{owner(world).name}"
        mine, reacted = (
            {post.id for post in posts if not post.author},
            {held.post_id for held in world[REACTIONS]},
        )
        listed = {
            "Mentions": [post for post in posts if tag in post.text],
            "Replies": [post for post in posts if post.author and post.parent in mine],
            "Reacted to": [post for post in posts if post.id in reacted],
        }
        return Column(
            parts.bar("Activity", back=False),
            Tabs(listed, self.tab, "tab"),
            List(_posts(world, listed[self.tab], self.shown, "All quiet"), key=self.tab),
            parts.tabs(self),
        )


class Threads(Screen):
    def render(self, world: World) -> Node:
        posts = commands.published(world)
        roots = [
            world[POSTS][key]
            for key in dict.fromkeys(post.parent for post in posts[::-1])
            if key in world[POSTS]
        ]
        rows = [
            (
                parts.message(
                    world,
                    root,
                    dated=True,
                    replies=[post for post in posts if post.parent == root.id],
                ),
                Divider(),
            )
            for root in roots
            if not root.cancelled
        ]
        return Column(
            parts.bar("Threads"), List(rows or Empty("message-square-text", "No threads yet"))
        )


class Later(Screen):
    shown: int = 25

    def render(self, world: World) -> Node:
        saved = {mark.post_id for mark in world[BOOKMARKS]}
        posts = [post for post in commands.published(world)[::-1] if post.id in saved]
        return Column(
            parts.bar("Later"), List(_posts(world, posts, self.shown, "Hold a message to save it"))
        )


class Outbox(Screen):
    tab: str = "Scheduled"
    shown: int = 25

    def render(self, world: World) -> Node:
        content: Child
        if self.tab == "Sent":
            content = _posts(
                world,
                [post for post in commands.published(world)[::-1] if not post.author],
                self.shown,
                "Nothing sent yet",
            )
        else:
            content = [_waiting(world, post) for post in commands.scheduled(world)] or Empty(
                "calendar-clock",
                "Nothing scheduled",
                "Write a message, then tap the clock under it.",
            )
        return Column(
            parts.bar("Outbox"),
            Tabs(("Scheduled", "Sent"), self.tab, "tab"),
            List(content, key=self.tab),
        )


def _posts(world: World, posts: Sequence[Post], shown: int, nothing: str) -> Child:
    if not posts:
        return Empty("inbox", nothing)
    return [
        (parts.message(world, post, dated=True), Divider()) for post in posts[:shown]
    ], parts.more(len(posts), shown)


def _waiting(world: World, post: Post) -> Node:
    move = chat.Schedule(
        post.at.date(),
        post.at.time(),
        lambda moment: (Do(commands.reschedule, post.id, moment), Back()),
    )
    return Card(
        Text(post.channel, weight=700),
        Note(f"Sends {day_and_time(post.at, world.today)}"),
        Text(post.text),
        Row(
            Button("Edit", Go(chat.Edit(post.id, post.text)), look="text"),
            Button("Reschedule", Go(move), look="text"),
            Button("Delete", Go(chat.confirm_delete(post)), look="danger"),
            justify="end",
        ),
        shows=post,
        margin=(12, 16, 0, 16),
        pad=(12, 12, 0, 12),
        gap=3,
        radius=10,
    )
