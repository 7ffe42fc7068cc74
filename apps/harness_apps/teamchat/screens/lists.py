"""Messages gathered from all over the workspace."""

from collections.abc import Sequence

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import CHANNELS
from harness_apps.teamchat.screens import chat, parts
from harness_apps.teamchat.state import BOOKMARKS, POSTS, REACTIONS, Post

_SCOPES = ("All", "From me", "Channels", "DMs")


class Search(ui.Screen):
    query: str = ""
    scope: str = _SCOPES[0]
    shown: int = 25

    def render(self, world: World) -> ui.Node:
        me = owner(world).name
        hits = [
            post
            for post in commands.published(world)[::-1]
            if ui.found(self.query, post.text, post.channel, post.author or me)
            and {
                "From me": not post.author,
                "Channels": post.channel in CHANNELS,
                "DMs": post.channel not in CHANNELS,
            }.get(self.scope, True)
        ]
        field = ui.SearchField(
            "Search messages",
            self.query,
            autofocus=True,
            grow=True,
            height=42,
            radius=10,
            color=ui.INK,
        )
        idle = not self.query.strip() and self.scope == _SCOPES[0]
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                field,
                pad=(6, 12, 8, 6),
                gap=4,
                bg=ui.ACCENT,
                color=ui.ON_ACCENT,
            ),
            ui.Row(
                ui.Chips(_SCOPES, self.scope, "scope", radius=8, pad=(0, 10)), gap=6, pad=(10, 16)
            ),
            ui.List(
                ui.Empty("search", "Search the workspace", "By word, person or channel.")
                if idle
                else _posts(world, hits, self.shown, "No results"),
                key=self.query + self.scope,
            ),
        )


class Activity(ui.Screen):
    tab: str = "Mentions"
    shown: int = 25

    def render(self, world: World) -> ui.Node:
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
        return ui.Column(
            parts.bar("Activity", back=False),
            ui.Tabs(listed, self.tab, "tab"),
            ui.List(_posts(world, listed[self.tab], self.shown, "All quiet"), key=self.tab),
        )


class Threads(ui.Screen):
    def render(self, world: World) -> ui.Node:
        posts = commands.published(world)
        roots = [
            world[POSTS][key]
            for key in dict.fromkeys(post.parent for post in posts[::-1])
            if key in world[POSTS]
        ]
        rows = [
            (
                chat.message(
                    world,
                    root,
                    dated=True,
                    replies=[post for post in posts if post.parent == root.id],
                ),
                ui.Divider(),
            )
            for root in roots
            if not root.cancelled
        ]
        return ui.Column(
            parts.bar("Threads"), ui.List(rows or ui.Empty("message-square-text", "No threads yet"))
        )


class Later(ui.Screen):
    shown: int = 25

    def render(self, world: World) -> ui.Node:
        saved = {mark.post_id for mark in world[BOOKMARKS]}
        posts = [post for post in commands.published(world)[::-1] if post.id in saved]
        return ui.Column(
            parts.bar("Later"),
            ui.List(_posts(world, posts, self.shown, "Hold a message to save it")),
        )


class Outbox(ui.Screen):
    tab: str = "Scheduled"
    shown: int = 25

    def render(self, world: World) -> ui.Node:
        content: ui.Child
        if self.tab == "Sent":
            content = _posts(
                world,
                [post for post in commands.published(world)[::-1] if not post.author],
                self.shown,
                "Nothing sent yet",
            )
        else:
            content = [_waiting(world, post) for post in commands.scheduled(world)] or ui.Empty(
                "calendar-clock",
                "Nothing scheduled",
                "Write a message, then tap the clock under it.",
            )
        return ui.Column(
            parts.bar("Outbox"),
            ui.Tabs(("Scheduled", "Sent"), self.tab, "tab"),
            ui.List(content, key=self.tab),
        )


def _posts(world: World, posts: Sequence[Post], shown: int, nothing: str) -> ui.Child:
    if not posts:
        return ui.Empty("inbox", nothing)
    return [
        (chat.message(world, post, dated=True), ui.Divider()) for post in posts[:shown]
    ], ui.ShowMore(len(posts), shown, parts.PAGE)


def _waiting(world: World, post: Post) -> ui.Node:
    move = chat.Schedule(
        post.at.date(),
        post.at.time(),
        lambda moment: (ui.Do(commands.reschedule, post.id, moment), ui.Back()),
    )
    return ui.Card(
        ui.Text(post.channel, weight=700),
        ui.Note(f"Sends {ui.day_and_time(post.at, world.today)}"),
        ui.Text(post.text),
        ui.Row(
            ui.Button("Edit", ui.Go(chat.Edit(post.id, post.text)), look="text"),
            ui.Button("Reschedule", ui.Go(move), look="text"),
            ui.Button("Delete", ui.Go(chat.confirm_delete(post)), look="danger"),
            justify="end",
        ),
        shows=post,
        margin=(12, 16, 0, 16),
        pad=(12, 12, 0, 12),
        gap=3,
        radius=10,
    )
