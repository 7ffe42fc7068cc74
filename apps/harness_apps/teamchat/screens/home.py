"""The workspace: its channels and its people."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    MUTED,
    ON_ACCENT,
    Badge,
    BottomBar,
    Button,
    Card,
    Center,
    Column,
    Confirm,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Restart,
    Row,
    Screen,
    SearchField,
    Swap,
    Text,
    found,
    plural,
    short_date,
)
from harness_apps.teamchat import commands
from harness_apps.teamchat.catalogue import CHANNELS
from harness_apps.teamchat.screens import chat, lists, parts
from harness_apps.teamchat.state import ABSENCES, BOOKMARKS, JOINED, UNREAD


class Home(Screen):
    def render(self, world: World) -> Node:
        unread = [mark.channel for mark in world[UNREAD]]
        recent = dict.fromkeys(
            post.channel for post in commands.published(world)[::-1] if post.channel not in CHANNELS
        )
        company = commands.employer(world)
        header = Column(
            Row(
                Center(
                    Text(company[0], weight=800, color=ACCENT),
                    width=32,
                    height=32,
                    radius=8,
                    bg="#ffffff",
                ),
                Heading(company, size=20, lines=1, grow=True),
                IconButton("square-pen", "New message", Go(Directory())),
                gap=10,
            ),
            Row(
                Icon("search", size=18),
                Text("Search"),
                on_tap=Go(lists.Search()),
                height=40,
                pad=(0, 12),
                gap=8,
                radius=10,
                bg=parts.GLASS,
            ),
            pad=(4, 12, 12, 16),
            gap=6,
            bg=ACCENT,
            color=ON_ACCENT,
        )
        tiles = Grid(
            3,
            _tile("message-square-text", "Threads", "Catch up", lists.Threads()),
            _tile("bookmark", "Later", plural(len(world[BOOKMARKS]), "item"), lists.Later()),
            _tile(
                "send-horizontal",
                "Outbox",
                f"{len(commands.scheduled(world))} scheduled",
                lists.Outbox(),
            ),
            gap=8,
            pad=(12, 16, 0, 16),
        )
        return Column(
            header,
            List(
                tiles,
                parts.section("Channels"),
                (
                    _entry(Icon("hash", size=18), name, name in unread)
                    for name in sorted(mark.channel for mark in world[JOINED])
                ),
                Row(
                    Icon("plus", size=18),
                    Text("Browse channels"),
                    on_tap=Go(Browse()),
                    height=38,
                    pad=(0, 16),
                    gap=12,
                    color=MUTED,
                ),
                parts.section("Direct messages"),
                (_entry(parts.face(name, 24), name, name in unread) for name in recent),
                pad=(0, 0, 12, 0),
            ),
            parts.tabs(self),
        )


class Directs(Screen):
    def render(self, world: World) -> Node:
        last = {
            post.channel: post for post in commands.published(world) if post.channel not in CHANNELS
        }
        rows = [
            ListRow(
                post.channel,
                "You: " * (not post.author) + post.text,
                lead=parts.face(post.channel, 42),
                trail=Note(short_date(post.at), size=12),
                shows=post,
                on_tap=Go(chat.Channel(post.channel)),
            )
            for post in sorted(last.values(), key=lambda post: post.at, reverse=True)
        ]
        return Column(
            parts.bar(
                "Direct messages",
                IconButton("square-pen", "New message", Go(Directory())),
                back=False,
            ),
            List(rows or Empty("messages-square", "No messages yet"), pad=(0, 16)),
            parts.tabs(self),
        )


class Directory(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        away = {absence.person for absence in world[ABSENCES]}
        rows = [
            ListRow(
                person.name,
                person.email,
                lead=parts.face(person.name),
                trail=person.name in away and Badge("Away"),
                on_tap=Swap(chat.Channel(person.name)),
                pad=(8, 0),
            )
            for person in commands.coworkers(world)
            if found(self.query, person.name)
        ]
        return Column(
            parts.bar("New message"),
            SearchField("Find a person", self.query, margin=(10, 16), radius=10),
            List(rows or Empty("user-x", "Nobody by that name"), key=self.query, pad=(0, 16)),
        )


class Browse(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        joined = {mark.channel for mark in world[JOINED]}
        rows = [
            ListRow(
                name,
                purpose,
                trail=name in joined and Text("Joined", size=13, weight=600, color=parts.GREEN),
                on_tap=Go(chat.Channel(name)),
                pad=(8, 0),
            )
            for name, purpose in sorted(CHANNELS.items())
            if found(self.query, name, purpose)
        ]
        return Column(
            parts.bar("Browse channels"),
            SearchField("Find a channel", self.query, margin=(10, 16), radius=10),
            List(rows or Empty("hash", "No such channel"), key=self.query, pad=(0, 16)),
        )


class Details(Screen):
    channel: str

    def render(self, world: World) -> Node:
        voices = dict.fromkeys(
            post.author
            for post in commands.published(world)[::-1]
            if post.channel == self.channel and post.author
        )
        leave = Confirm(
            f"Leave {self.channel}?",
            "You can join again at any time.",
            "Leave",
            (Do(commands.leave, self.channel), Restart(Home())),
        )
        return Column(
            parts.bar("Channel details"),
            List(
                Card(
                    Heading(self.channel),
                    Note(CHANNELS[self.channel]),
                    margin=(16, 16, 0, 16),
                    radius=10,
                ),
                parts.section("Recently active"),
                [
                    ListRow(name, lead=parts.face(name), on_tap=Go(chat.Channel(name)), pad=(6, 16))
                    for name in voices
                ]
                or Note("Nobody else has posted yet.", pad=(0, 16)),
            ),
            BottomBar(Button("Leave channel", Go(leave), look="danger"))
            if world[JOINED].first(channel=self.channel)
            else None,
        )


def _tile(icon: str, name: str, note: str, screen: Screen) -> Node:
    return Card(
        Icon(icon, size=19, color=ACCENT),
        Text(name, size=14, weight=600),
        Note(note, size=12),
        on_tap=Go(screen),
        pad=10,
        gap=2,
        radius=10,
    )


def _entry(lead: Node, name: str, unread: bool) -> Node:
    return Row(
        lead,
        Text(name.removeprefix("#"), weight=800 if unread else 400, grow=True),
        unread and Badge("New", bg="#cd2553", color="#ffffff"),
        label=name,
        on_tap=Go(chat.Channel(name)),
        height=38,
        pad=(0, 16),
        gap=12,
    )
