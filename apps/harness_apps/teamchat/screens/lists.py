"""Messages gathered from all over the workspace."""

from collections.abc import Sequence
from datetime import date

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands, queries
from harness_apps.teamchat.screens import chat, parts, posts
from harness_apps.teamchat.state import BOOKMARKS, POSTS, REACTIONS, Post


class Search(ui.Screen):
    query: str = ""
    channel: str = ""
    author: str = ""
    since: date | None = None
    until: date | None = None
    shown: int = parts.PAGE

    def _results(self, world: World, archive: queries.Archive) -> ui.Child:
        hits = archive.index.find(self.query)
        if self.channel:
            hits = [post for post in hits if post.channel == self.channel]
        if self.author:
            hits = [post for post in hits if (post.author or archive.me) == self.author]
        hits = ui.within(hits, lambda post: post.at.date(), self.since, self.until)
        count = bool(hits) and ui.Note(ui.plural(len(hits), "message"), pad=(0, 16, 4, 16))
        return count, _posts(world, hits, self.shown, "No results")

    def render(self, world: World) -> ui.Node:
        archive = queries.archive(world)
        field = ui.SearchField(
            "Search messages",
            self.query,
            autofocus=True,
            grow=True,
            height=42,
            radius=10,
            color=ui.INK,
        )
        filters = (self.query.strip(), self.channel, self.author, self.since, self.until)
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
                ui.NameFilter("In", list(archive.latest), self.channel, "channel"),
                ui.NameFilter("From", archive.authors, self.author, "author"),
                ui.DateFilters(self.since, self.until, world.today),
                wrap=True,
                gap=6,
                pad=(10, 16),
            ),
            ui.List(
                ui.Empty("search", "Search the workspace", "By word, person or channel.")
                if not any(filters)
                else self._results(world, archive),
                key=str(filters),
            ),
        )


class Activity(ui.Screen):
    tab: str = "Mentions"
    shown: int = parts.PAGE

    def render(self, world: World) -> ui.Node:
        found, tag = queries.archive(world).newest_first, f"@{owner(world).name}"
        mine, reacted = (
            {post.id for post in found if not post.author},
            {held.post_id for held in world[REACTIONS]},
        )
        listed = {
            "Mentions": [post for post in found if tag in post.text],
            "Replies": [post for post in found if post.author and post.parent in mine],
            "Reacted to": [post for post in found if post.id in reacted],
        }
        return ui.Column(
            parts.bar("Activity", back=False),
            ui.Tabs(listed, self.tab, "tab"),
            ui.List(_posts(world, listed[self.tab], self.shown, "All quiet"), key=self.tab),
        )


class Threads(ui.Screen):
    shown: int = parts.PAGE

    def render(self, world: World) -> ui.Node:
        replies, every = queries.archive(world).replies, world[POSTS]
        roots = [every[key] for key in replies if key in every and not every[key].cancelled]
        rows = [
            (
                posts.message(
                    world,
                    root,
                    dated=True,
                    replies=replies[root.id],
                    opens=ui.Go(chat.Thread(root.id)),
                ),
                ui.Divider(),
            )
            for root in roots[: self.shown]
        ]
        return ui.Column(
            parts.bar("Threads"),
            ui.List(
                rows or ui.Empty("message-square-text", "No threads yet"),
                ui.ShowMore(len(roots), self.shown, parts.PAGE),
            ),
        )


class Later(ui.Screen):
    shown: int = parts.PAGE

    def render(self, world: World) -> ui.Node:
        saved = {mark.post_id for mark in world[BOOKMARKS]}
        found = [post for post in queries.archive(world).newest_first if post.id in saved]
        return ui.Column(
            parts.bar("Later"),
            ui.List(_posts(world, found, self.shown, "Hold a message to save it")),
        )


class Outbox(ui.Screen):
    tab: str = "Scheduled"
    shown: int = parts.PAGE

    def render(self, world: World) -> ui.Node:
        content: ui.Child
        if self.tab == "Sent":
            content = _posts(
                world,
                [post for post in queries.archive(world).newest_first if not post.author],
                self.shown,
                "Nothing sent yet",
            )
        else:
            content = [_waiting(world, post) for post in queries.scheduled(world)] or ui.Empty(
                "calendar-clock",
                "Nothing scheduled",
                "Write a message, then tap the clock under it.",
            )
        return ui.Column(
            parts.bar("Outbox"),
            ui.Tabs(("Scheduled", "Sent"), self.tab, "tab"),
            ui.List(content, key=self.tab),
        )


def _posts(world: World, found: Sequence[Post], shown: int, nothing: str) -> ui.Child:
    if not found:
        return ui.Empty("inbox", nothing)
    return [
        (
            posts.message(world, post, dated=True, opens=ui.Do(chat.at_post, post).then(ui.Go)),
            ui.Divider(),
        )
        for post in found[:shown]
    ], ui.ShowMore(len(found), shown, parts.PAGE)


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
            ui.Button("Edit", ui.Go(posts.Edit(post.id, post.text)), look="text"),
            ui.Button("Reschedule", ui.Go(move), look="text"),
            ui.Button("Delete", ui.Go(posts.confirm_delete(post)), look="danger"),
            justify="end",
        ),
        shows=post,
        margin=(12, 16, 0, 16),
        pad=(12, 12, 0, 12),
        gap=3,
        radius=10,
    )
