"""Channels, direct messages and threads, with the composer."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from itertools import groupby

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    MUTED,
    ON_ACCENT,
    SURFACE,
    TINT,
    Back,
    BottomBar,
    Button,
    Center,
    Chevron,
    Column,
    Confirm,
    DatePicker,
    Divider,
    Do,
    Effect,
    Emoji,
    Field,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Sheet,
    Spacer,
    Swap,
    Text,
    TimePicker,
    Toast,
    clock_time,
    day_and_time,
    day_name,
    plural,
    relative_day,
)
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import (
    ANNOUNCEMENTS,
    CHANNELS,
    DEFAULT_SEND_TIME,
    REACTION_ICONS,
)
from harness_apps.teamchat.screens import home, lists, parts
from harness_apps.teamchat.state import ABSENCES, BOOKMARKS, JOINED, POSTS, Post


class Channel(Screen):
    name: str
    draft: str = ""
    shown: int = 25

    def on_open(self, world: World) -> None:
        commands.mark_read(world, self.name)

    def render(self, world: World) -> Node:
        here = [post for post in commands.published(world) if post.channel == self.name]
        roots = [post for post in here if not post.parent]
        days = (
            (
                Row(
                    Text(relative_day(day, world.today), size=12.5, weight=700),
                    Divider(grow=True),
                    gap=10,
                    pad=(10, 16, 2, 16),
                ),
                [
                    parts.message(world, post, replies=[r for r in here if r.parent == post.id])
                    for post in posts
                ],
            )
            for day, posts in groupby(roots[-self.shown :], lambda post: post.at.date())
        )
        start = Column(
            Heading(self.name),
            Note(CHANNELS.get(self.name, "This conversation is just between the two of you.")),
            pad=16,
            gap=2,
        )
        absence = world[ABSENCES].first(person=self.name)
        waiting = sum(post.channel == self.name for post in commands.scheduled(world))
        return Column(
            parts.bar(
                self.name,
                self.name in CHANNELS
                and IconButton("info", "Channel details", Go(home.Details(self.name))),
            ),
            List(parts.more(len(roots), self.shown) or start, days, start="end", pad=(0, 0, 8, 0)),
            absence is not None
            and Row(
                Emoji("🌴"),
                Text(absence.text, size=13.5, grow=True),
                shows=absence,
                pad=(10, 16),
                gap=10,
                bg="#fff3cd",
            ),
            Row(
                Icon("clock", size=16),
                Text(plural(waiting, "scheduled message"), size=13.5),
                on_tap=Go(lists.Outbox()),
                pad=(10, 16),
                gap=8,
                bg=TINT,
                color=ACCENT,
            )
            if waiting
            else None,
            self._footer(world),
        )

    def _footer(self, world: World) -> Node:
        if self.name == ANNOUNCEMENTS:
            return BottomBar(Note("Only admins can post here.", center=True))
        if self.name in CHANNELS and not world[JOINED].first(channel=self.name):
            return BottomBar(Button("Join channel", Do(commands.join, self.name), bg=parts.GREEN))
        return _composer(world, self.name, "", self.draft)


class Thread(Screen):
    post_id: str
    draft: str = ""

    def render(self, world: World) -> Node:
        root = world[POSTS][self.post_id]
        replies = [post for post in commands.published(world) if post.parent == root.id]
        return Column(
            parts.bar(
                "Thread",
                Button(
                    root.channel if root.channel in CHANNELS else "Open chat",
                    Go(Channel(root.channel)),
                    look="text",
                    color=ON_ACCENT,
                ),
            ),
            List(
                Note("This message was deleted.", pad=16)
                if root.cancelled
                else parts.message(world, root, dated=True, opens=False),
                Row(
                    Note(plural(len(replies), "reply", "replies")),
                    Divider(grow=True),
                    gap=10,
                    pad=(6, 16),
                ),
                (parts.message(world, reply, opens=False) for reply in replies),
                pad=(6, 0),
            ),
            _composer(world, root.channel, root.id, self.draft),
        )


class Actions(Screen):
    overlay = True
    post_id: str

    def render(self, world: World) -> Node:
        post = world[POSTS][self.post_id]
        icons = (
            Center(
                Emoji(icon, size=22),
                label=name,
                on_tap=(Back(), Do(commands.toggle_reaction, post.id, name)),
                height=42,
                radius=21,
                bg=SURFACE,
            )
            for name, icon in REACTION_ICONS.items()
        )
        saved = world[BOOKMARKS].first(post_id=post.id)
        return Sheet(
            "",
            Grid(7, icons, gap=4, pad=(14, 0, 8, 0)),
            ListRow(
                "Remove from Later" if saved else "Save for later",
                lead="bookmark",
                on_tap=(Back(), Do(commands.toggle_bookmark, post.id)),
            ),
            None
            if post.author
            else [
                ListRow("Edit message", lead="pencil", on_tap=Swap(Edit(post.id, post.text))),
                ListRow(
                    "Delete message",
                    lead="trash",
                    color=DANGER,
                    on_tap=Swap(confirm_delete(post)),
                ),
            ],
        )


class Edit(Screen):
    post_id: str
    text: str

    def render(self, world: World) -> Node:
        return Column(
            parts.bar("Edit message"),
            List(Input("Message", self.text, "text", multiline=True), pad=16),
            BottomBar(
                Button(
                    "Save changes",
                    (Do(commands.edit, self.post_id, self.text), Back()),
                    bg=parts.GREEN,
                )
            ),
        )


class Schedule(Screen):
    """`then` runs before the sheet closes, so that a refusal leaves it open."""

    overlay = True
    day: date
    at: time
    then: Callable[[datetime], Effect]

    def render(self, world: World) -> Node:
        days = DatePicker(self.day, lambda day: Set(day=day), earliest=world.today)
        return Sheet(
            "Schedule message",
            ListRow("Date", day_name(self.day), lead="calendar", trail=Chevron(), on_tap=Go(days)),
            ListRow(
                "Time",
                clock_time(self.at),
                lead="clock",
                trail=Chevron(),
                on_tap=Go(TimePicker(self.at, lambda at: Set(at=at))),
            ),
            footer=Button(
                "Schedule", self.then(datetime.combine(self.day, self.at)), bg=parts.GREEN
            ),
        )


class Mention(Screen):
    overlay = True
    draft: str

    def render(self, world: World) -> Node:
        rows = (
            ListRow(
                person.name,
                lead=parts.face(person.name, 28),
                on_tap=(Back(), Set(draft=f"{self.draft.rstrip(' @')} @{person.name} ".lstrip())),
                pad=(7, 0),
            )
            for person in commands.coworkers(world)
        )
        return Sheet("Mention someone", rows)


def confirm_delete(post: Post) -> Screen:
    return Confirm(
        "Delete this message?", "This cannot be undone.", "Delete", Do(commands.delete, post.id)
    )


def _composer(world: World, channel: str, parent: str, draft: str) -> Node:
    def later(moment: datetime) -> Effect:
        return (
            Do(commands.send, channel, draft, parent=parent, send_at=moment),
            Back(),
            Set(draft=""),
            Toast(f"Scheduled for {day_and_time(moment, world.today)}"),
        )

    empty = not draft.strip()
    return Column(
        Field(
            "Message",
            draft,
            "draft",
            hint="Add a reply" if parent else f"Message {channel}",
            multiline=True,
            pad=(12, 12, 6, 12),
            css="max-height:120px;overflow:hidden",
        ),
        Row(
            IconButton("at-sign", "Mention someone", Go(Mention(draft)), size=19, color=MUTED),
            IconButton(
                "calendar-clock",
                "Schedule message",
                Go(Schedule(world.today + timedelta(1), DEFAULT_SEND_TIME, later)),
                size=19,
                color=MUTED,
                disabled=empty,
            ),
            Spacer(),
            IconButton(
                "send-horizontal",
                "Send",
                (Do(commands.send, channel, draft, parent=parent), Set(draft="")),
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
