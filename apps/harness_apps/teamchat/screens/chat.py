"""Channels, direct messages and threads, with the composer."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import groupby

from harness.sdk import World, ui
from harness_apps.shared.account import owner
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import (
    ANNOUNCEMENTS,
    CHANNELS,
    DEFAULT_SEND_TIME,
    REACTION_ICONS,
)
from harness_apps.teamchat.screens import home, lists, parts
from harness_apps.teamchat.state import ABSENCES, BOOKMARKS, JOINED, POSTS, REACTIONS, Post


class Channel(ui.Screen):
    name: str
    draft: str = ""
    shown: int = 25

    def on_open(self, world: World) -> None:
        commands.mark_read(world, self.name)

    def render(self, world: World) -> ui.Node:
        here = [post for post in commands.published(world) if post.channel == self.name]
        roots = [post for post in here if not post.parent]
        days = (
            (
                ui.Row(
                    ui.Text(ui.relative_day(day, world.today), size=12.5, weight=700),
                    ui.Divider(grow=True),
                    gap=10,
                    pad=(10, 16, 2, 16),
                ),
                [
                    message(world, post, replies=[r for r in here if r.parent == post.id])
                    for post in posts
                ],
            )
            for day, posts in groupby(roots[-self.shown :], lambda post: post.at.date())
        )
        start = ui.Column(
            ui.Heading(self.name),
            ui.Note(CHANNELS.get(self.name, "This conversation is just between the two of you.")),
            pad=16,
            gap=2,
        )
        absence = world[ABSENCES].first(person=self.name)
        waiting = sum(post.channel == self.name for post in commands.scheduled(world))
        return ui.Column(
            parts.bar(
                self.name,
                self.name in CHANNELS
                and ui.IconButton("info", "Channel details", ui.Go(home.Details(self.name))),
            ),
            ui.List(
                ui.ShowMore(len(roots), self.shown, parts.PAGE) or start,
                days,
                start="end",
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

    def _footer(self, world: World) -> ui.Node:
        if self.name == ANNOUNCEMENTS:
            return ui.BottomBar(ui.Note("Only admins can post here.", center=True))
        if self.name in CHANNELS and not world[JOINED].first(channel=self.name):
            return ui.BottomBar(
                ui.Button("Join channel", ui.Do(commands.join, self.name), bg=parts.GREEN)
            )
        return _composer(world, self.name, "", self.draft)


class Thread(ui.Screen):
    post_id: str
    draft: str = ""

    def render(self, world: World) -> ui.Node:
        root = world[POSTS][self.post_id]
        replies = [post for post in commands.published(world) if post.parent == root.id]
        return ui.Column(
            parts.bar(
                "Thread",
                ui.Button(
                    root.channel if root.channel in CHANNELS else "Open chat",
                    ui.Go(Channel(root.channel)),
                    look="text",
                    color=ui.ON_ACCENT,
                ),
            ),
            ui.List(
                ui.Note("This message was deleted.", pad=16)
                if root.cancelled
                else message(world, root, dated=True, opens=False),
                ui.Row(
                    ui.Note(ui.plural(len(replies), "reply", "replies")),
                    ui.Divider(grow=True),
                    gap=10,
                    pad=(6, 16),
                ),
                (message(world, reply, opens=False) for reply in replies),
                pad=(6, 0),
            ),
            _composer(world, root.channel, root.id, self.draft),
        )


class Actions(ui.Screen):
    overlay = True
    post_id: str

    def render(self, world: World) -> ui.Node:
        post = world[POSTS][self.post_id]
        icons = (
            ui.Center(
                ui.Emoji(icon, size=22),
                label=name,
                on_tap=(ui.Back(), ui.Do(commands.toggle_reaction, post.id, name)),
                height=42,
                radius=21,
                bg=ui.SURFACE,
            )
            for name, icon in REACTION_ICONS.items()
        )
        saved = world[BOOKMARKS].first(post_id=post.id)
        return ui.Sheet(
            "",
            ui.Grid(7, icons, gap=4, pad=(14, 0, 8, 0)),
            ui.ListRow(
                "Remove from Later" if saved else "Save for later",
                lead="bookmark",
                on_tap=(ui.Back(), ui.Do(commands.toggle_bookmark, post.id)),
            ),
            None
            if post.author
            else [
                ui.ListRow("Edit message", lead="pencil", on_tap=ui.Swap(Edit(post.id, post.text))),
                ui.ListRow(
                    "Delete message",
                    lead="trash",
                    color=ui.DANGER,
                    on_tap=ui.Swap(confirm_delete(post)),
                ),
            ],
        )


class Edit(ui.Screen):
    post_id: str
    text: str

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            parts.bar("Edit message"),
            ui.List(ui.Input("Message", self.text, "text", multiline=True), pad=16),
            ui.BottomBar(
                ui.Button(
                    "Save changes",
                    (ui.Do(commands.edit, self.post_id, self.text), ui.Back()),
                    bg=parts.GREEN,
                )
            ),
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


def confirm_delete(post: Post) -> ui.Screen:
    return ui.Confirm(
        "Delete this message?", "This cannot be undone.", "Delete", ui.Do(commands.delete, post.id)
    )


def _composer(world: World, channel: str, parent: str, draft: str) -> ui.Node:
    def later(moment: datetime) -> ui.Effect:
        return (
            ui.Do(commands.send, channel, draft, parent=parent, send_at=moment),
            ui.Back(),
            ui.Set(draft=""),
            ui.Toast(f"Scheduled for {ui.day_and_time(moment, world.today)}"),
        )

    empty = not draft.strip()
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
                (ui.Do(commands.send, channel, draft, parent=parent), ui.Set(draft="")),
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


def message(
    world: World,
    post: Post,
    *,
    replies: Sequence[Post] = (),
    dated: bool = False,
    opens: bool = True,
) -> ui.Node:
    """Out of its channel, it is `dated` and says where it stands. A tap opens its thread."""
    name, actions = post.author or owner(world).name, ui.Go(Actions(post.id))
    where = post.channel if post.channel in CHANNELS else f"Direct message with {post.channel}"
    mentioned = f"@{owner(world).name}" in post.text
    return ui.Row(
        parts.face(name),
        ui.Column(
            ui.Note(f"{where} · {ui.relative_day(post.at, world.today)}", size=12, weight=600)
            if dated
            else None,
            ui.Row(
                ui.Text(name, weight=700, lines=1),
                ui.Note(ui.clock_time(post.at), size=12, width=62),
                gap=8,
                align="baseline",
            ),
            ui.Text(post.text, size=14.5),
            ui.Note(f"Scheduled {ui.day_and_time(post.written_at, world.today)}", size=12)
            if post.send_at
            else None,
            _reactions(world, post),
            ui.Row(
                (
                    parts.face(who, 20)
                    for who in list(dict.fromkeys(r.author or owner(world).name for r in replies))[
                        :4
                    ]
                ),
                ui.Text(
                    ui.plural(len(replies), "reply", "replies"),
                    size=13,
                    weight=600,
                    color=parts.LINK,
                ),
                gap=4,
                pad=(3, 0),
            )
            if replies
            else None,
            grow=True,
            gap=2,
        ),
        label=f"Message from {name}",
        shows=post,
        on_tap=ui.Go(Thread(post.parent or post.id)) if opens else actions,
        on_long_press=actions,
        align="start",
        gap=10,
        pad=(8, 16),
        bg="#fff8e1" if mentioned else "",
    )


def _reactions(world: World, post: Post) -> ui.Node | None:
    mine, counts = (
        {held.name: held for held in world[REACTIONS].where(post_id=post.id)},
        dict(post.cheers),
    )
    pills = [
        ui.Row(
            ui.Emoji(icon, size=15),
            ui.Text(str(counts.get(name, 0) + (name in mine)), size=12, weight=600),
            label=f"{name} reaction",
            role="checkbox",
            selected=name in mine,
            shows=mine.get(name),
            on_tap=ui.Do(commands.toggle_reaction, post.id, name),
            height=28,
            pad=(0, 9),
            gap=5,
            radius=14,
            bg=ui.TINT if name in mine else ui.SURFACE,
            border=ui.ACCENT if name in mine else ui.SURFACE,
        )
        for name, icon in REACTION_ICONS.items()
        if name in mine or name in counts
    ]
    return ui.Row(pills, gap=5, wrap=True, pad=(3, 0)) if pills else None
