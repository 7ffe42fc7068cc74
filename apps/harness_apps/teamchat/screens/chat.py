"""Channels, direct messages and threads, with the composer."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby

from harness.sdk import World, ui
from harness_apps.teamchat import commands, queries
from harness_apps.teamchat.catalogue import (
    ANNOUNCEMENTS,
    CHANNELS,
    DEFAULT_SEND_TIME,
)
from harness_apps.teamchat.screens import home, lists, parts, posts
from harness_apps.teamchat.state import ABSENCES, JOINED, POSTS, Post


class Channel(ui.Screen):
    kept = ("draft",)
    name: str
    draft: str = ""
    around: str = ""
    """A message found by search: it is marked."""
    page: ui.Page = None

    def on_open(self, world: World) -> None:
        commands.mark_read(world, self.name)

    def render(self, world: World) -> ui.Node:
        archive = queries.archive(world)
        roots = archive.roots.get(self.name, [])
        start = ui.Column(
            ui.Heading(self.name),
            ui.Note(CHANNELS.get(self.name, "This conversation is just between the two of you.")),
            pad=16,
            gap=2,
        )
        absence = world[ABSENCES].first(person=self.name)
        waiting = sum(post.channel == self.name for post in queries.scheduled(world))
        return ui.Column(
            parts.bar(
                self.name,
                ui.JumpToDate(roots, lambda post: post.at.date(), world.today),
                ui.IconButton(
                    "search",
                    "Search here",
                    ui.Go(lists.Search(channel=self.name)),
                    size=20,
                    width=38,
                ),
                self.name in CHANNELS
                and ui.IconButton(
                    "info", "Channel details", ui.Go(home.Details(self.name)), size=20, width=38
                ),
            ),
            ui.Transcript(
                roots,
                lambda shown: self._days(world, shown, archive),
                self.page,
                length=parts.PAGE,
                beginning=start,
                pad=(0, 0, 8, 0),
            ),
            absence is not None
            and ui.Row(
                ui.Emoji("🌴"),
                ui.Text(absence.text, size=13.5, grow=True),
                shows=absence,
                pad=(10, 16),
                gap=10,
                bg="#fff3cd",
            ),
            ui.Row(
                ui.Icon("clock", size=16),
                ui.Text(ui.plural(waiting, "scheduled message"), size=13.5),
                on_tap=ui.Go(lists.Outbox()),
                pad=(10, 16),
                gap=8,
                bg=ui.TINT,
                color=ui.ACCENT,
            )
            if waiting
            else None,
            self._footer(world),
        )

    def _days(
        self, world: World, roots: Sequence[Post], archive: queries.Archive
    ) -> Iterator[ui.Node]:
        for day, written in groupby(roots, lambda post: post.at.date()):
            yield ui.Row(
                ui.Text(ui.relative_day(day, world.today), size=12.5, weight=700),
                ui.Divider(grow=True),
                gap=10,
                pad=(10, 16, 2, 16),
            )
            for post in written:
                yield posts.message(
                    world,
                    post,
                    replies=archive.replies.get(post.id, ()),
                    opens=ui.Go(Thread(post.id)),
                    marked=post.id == self.around,
                )

    def _footer(self, world: World) -> ui.Node:
        if self.name == ANNOUNCEMENTS:
            return ui.BottomBar(ui.Note("Only admins can post here.", center=True))
        if self.name in CHANNELS and not world[JOINED].first(channel=self.name):
            return ui.BottomBar(
                ui.Button("Join channel", ui.Do(commands.join, self.name), bg=parts.GREEN)
            )
        return _composer(world, self.name, "", self.draft)


class Thread(ui.Screen):
    kept = ("draft",)
    post_id: str
    draft: str = ""
    around: str = ""

    def on_open(self, world: World) -> None:
        commands.mark_read(world, world[POSTS][self.post_id].channel)

    def render(self, world: World) -> ui.Node:
        root = world[POSTS][self.post_id]
        replies = queries.archive(world).replies.get(root.id, [])
        return ui.Column(
            parts.bar(
                "Thread",
                ui.Button(
                    root.channel if root.channel in CHANNELS else "Open chat",
                    ui.Go(_in_channel(world, root)),
                    look="text",
                    color=ui.ON_ACCENT,
                ),
            ),
            ui.List(
                ui.Note("This message was deleted.", pad=16)
                if root.cancelled
                else posts.message(world, root, dated=True),
                ui.Row(
                    ui.Note(ui.plural(len(replies), "reply", "replies")),
                    ui.Divider(grow=True),
                    gap=10,
                    pad=(6, 16),
                ),
                (posts.message(world, reply, marked=reply.id == self.around) for reply in replies),
                pad=(6, 0),
            ),
            _composer(world, root.channel, root.id, self.draft),
        )


class Schedule(ui.Screen):
    """`then` runs before the sheet closes, so that a refusal leaves it open."""

    overlay = True
    day: date
    at: time
    then: Callable[[datetime], ui.Effect]

    def render(self, world: World) -> ui.Node:
        days = ui.DatePicker(self.day, "day", earliest=world.today)
        return ui.Sheet(
            "Schedule message",
            ui.LinkRow("Date", ui.day_name(self.day), lead="calendar", to=days),
            ui.LinkRow(
                "Time", ui.clock_time(self.at), lead="clock", to=ui.TimePicker(self.at, "at")
            ),
            footer=ui.Button(
                "Schedule", self.then(datetime.combine(self.day, self.at)), bg=parts.GREEN
            ),
        )


class Mention(ui.Screen):
    overlay = True
    draft: str

    def render(self, world: World) -> ui.Node:
        rows = (
            ui.ListRow(
                person.name,
                lead=parts.face(person.name, 28),
                on_tap=(
                    ui.Back(),
                    ui.Set(draft=f"{self.draft.rstrip(' @')} @{person.name} ".lstrip()),
                ),
                pad=(7, 0),
            )
            for person in commands.coworkers(world)
        )
        return ui.Sheet("Mention someone", rows)


def at_post(world: World, post: Post) -> ui.Screen:
    """Its thread if it is a reply, and else its channel, opened just before it."""
    return Thread(post.parent, around=post.id) if post.parent else _in_channel(world, post)


def _in_channel(world: World, root: Post) -> Channel:
    roots = queries.archive(world).roots.get(root.channel, [])
    position = bisect_left(roots, root.at, key=lambda post: post.at)
    position = next((n for n in range(position, len(roots)) if roots[n].id == root.id), position)
    return Channel(root.channel, around=root.id, page=ui.page_at(position - 1))


def _composer(world: World, channel: str, parent: str, draft: str) -> ui.Node:
    def later(moment: datetime) -> ui.Effect:
        return (
            ui.Do(commands.send, channel, draft, parent=parent, send_at=moment),
            ui.Back(),
            ui.Set(draft=""),
            ui.Toast(f"Scheduled for {ui.day_and_time(moment, world.today)}"),
        )

    empty = not draft.strip()
    sent = ui.Set(draft="") if parent else ui.Set(draft="", page=None)
    return ui.Column(
        ui.Field(
            "Message",
            draft,
            "draft",
            hint="Add a reply" if parent else f"Message {channel}",
            multiline=True,
            pad=(12, 12, 6, 12),
            css="max-height:120px;overflow:hidden",
        ),
        ui.Row(
            ui.IconButton(
                "at-sign", "Mention someone", ui.Go(Mention(draft)), size=19, color=ui.MUTED
            ),
            ui.IconButton(
                "calendar-clock",
                "Schedule message",
                ui.Go(Schedule(world.today + timedelta(1), DEFAULT_SEND_TIME, later)),
                size=19,
                color=ui.MUTED,
                disabled=empty,
            ),
            ui.Spacer(),
            ui.IconButton(
                "send-horizontal",
                "Send",
                (ui.Do(commands.send, channel, draft, parent=parent), sent),
                size=18,
                height=34,
                radius=8,
                bg=parts.GREEN,
                color="#ffffff",
                disabled=empty,
            ),
            pad=(0, 6, 2, 2),
        ),
        margin=(6, 10, 8, 10),
        radius=12,
        border="#c9c7cf",
    )
