"""The workspace: its channels and its people."""

from harness.sdk import World, ui
from harness_apps.teamchat import commands, queries
from harness_apps.teamchat.catalogue import CHANNELS
from harness_apps.teamchat.screens import chat, lists, parts
from harness_apps.teamchat.state import ABSENCES, BOOKMARKS, JOINED, UNREAD


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        unread = [mark.channel for mark in world[UNREAD]]
        recent = [name for name in queries.archive(world).latest if name not in CHANNELS]
        company = commands.employer(world)
        header = ui.Column(
            ui.Row(
                ui.Center(
                    ui.Text(company[0], weight=800, color=ui.ACCENT),
                    width=32,
                    height=32,
                    radius=8,
                    bg="#ffffff",
                ),
                ui.Heading(company, size=20, lines=1, grow=True),
                ui.IconButton("square-pen", "New message", ui.Go(Directory())),
                gap=10,
            ),
            ui.Row(
                ui.Icon("search", size=18),
                ui.Text("Search"),
                on_tap=ui.Go(lists.Search()),
                height=40,
                pad=(0, 12),
                gap=8,
                radius=10,
                bg=parts.GLASS,
            ),
            pad=(4, 12, 12, 16),
            gap=6,
            bg=ui.ACCENT,
            color=ui.ON_ACCENT,
        )
        tiles = ui.Grid(
            3,
            _tile("message-square-text", "Threads", "Catch up", lists.Threads()),
            _tile("bookmark", "Later", ui.plural(len(world[BOOKMARKS]), "item"), lists.Later()),
            _tile(
                "send-horizontal",
                "Outbox",
                f"{len(queries.scheduled(world))} scheduled",
                lists.Outbox(),
            ),
            gap=8,
            pad=(12, 16, 0, 16),
        )
        return ui.Column(
            header,
            ui.List(
                tiles,
                parts.section("Channels"),
                (
                    _entry(ui.Icon("hash", size=18), name, name in unread)
                    for name in sorted(mark.channel for mark in world[JOINED])
                ),
                ui.Row(
                    ui.Icon("plus", size=18),
                    ui.Text("Browse channels"),
                    on_tap=ui.Go(Browse()),
                    height=38,
                    pad=(0, 16),
                    gap=12,
                    color=ui.MUTED,
                ),
                parts.section("Direct messages"),
                (_entry(parts.face(name, 24), name, name in unread) for name in recent),
                pad=(0, 0, 12, 0),
            ),
        )


class Directs(ui.Screen):
    def render(self, world: World) -> ui.Node:
        last = [p for p in queries.archive(world).latest.values() if p.channel not in CHANNELS]
        rows = [
            ui.ListRow(
                post.channel,
                "You: " * (not post.author) + post.text,
                lead=parts.face(post.channel, 42),
                trail=ui.Note(ui.short_date(post.at), size=12),
                shows=post,
                on_tap=ui.Go(chat.Channel(post.channel)),
            )
            for post in last
        ]
        return ui.Column(
            parts.bar(
                "Direct messages",
                ui.IconButton("square-pen", "New message", ui.Go(Directory())),
                back=False,
            ),
            ui.List(rows or ui.Empty("messages-square", "No messages yet"), pad=(0, 16)),
        )


class Directory(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        away = {absence.person for absence in world[ABSENCES]}
        rows = [
            ui.ListRow(
                person.name,
                person.email,
                lead=parts.face(person.name),
                trail=person.name in away and ui.Badge("Away"),
                on_tap=ui.Swap(chat.Channel(person.name)),
                pad=(8, 0),
            )
            for person in commands.coworkers(world)
            if ui.found(self.query, person.name)
        ]
        return ui.Column(
            parts.bar("New message"),
            ui.SearchField("Find a person", self.query, margin=(10, 16), radius=10),
            ui.List(rows or ui.Empty("user-x", "Nobody by that name"), key=self.query, pad=(0, 16)),
        )


class Browse(ui.Screen):
    query: str = ""

    def render(self, world: World) -> ui.Node:
        joined = {mark.channel for mark in world[JOINED]}
        rows = [
            ui.ListRow(
                name,
                purpose,
                trail=name in joined and ui.Text("Joined", size=13, weight=600, color=parts.GREEN),
                on_tap=ui.Go(chat.Channel(name)),
                pad=(8, 0),
            )
            for name, purpose in sorted(CHANNELS.items())
            if ui.found(self.query, name, purpose)
        ]
        return ui.Column(
            parts.bar("Browse channels"),
            ui.SearchField("Find a channel", self.query, margin=(10, 16), radius=10),
            ui.List(rows or ui.Empty("hash", "No such channel"), key=self.query, pad=(0, 16)),
        )


class Details(ui.Screen):
    channel: str

    def render(self, world: World) -> ui.Node:
        voices = dict.fromkeys(
            post.author
            for post in queries.archive(world).newest_first
            if post.channel == self.channel and post.author
        )
        leave = ui.Confirm(
            f"Leave {self.channel}?",
            "You can join again at any time.",
            "Leave",
            (ui.Do(commands.leave, self.channel), ui.Restart(Home())),
        )
        return ui.Column(
            parts.bar("Channel details"),
            ui.List(
                ui.Card(
                    ui.Heading(self.channel),
                    ui.Note(CHANNELS[self.channel]),
                    margin=(16, 16, 0, 16),
                    radius=10,
                ),
                parts.section("Recently active"),
                [
                    ui.ListRow(
                        name, lead=parts.face(name), on_tap=ui.Go(chat.Channel(name)), pad=(6, 16)
                    )
                    for name in voices
                ]
                or ui.Note("Nobody else has posted yet.", pad=(0, 16)),
            ),
            ui.BottomBar(ui.Button("Leave channel", ui.Go(leave), look="danger"))
            if world[JOINED].first(channel=self.channel)
            else None,
        )


def _tile(icon: str, name: str, note: str, screen: ui.Screen) -> ui.Node:
    return ui.Card(
        ui.Icon(icon, size=19, color=ui.ACCENT),
        ui.Text(name, size=14, weight=600),
        ui.Note(note, size=12),
        on_tap=ui.Go(screen),
        pad=10,
        gap=2,
        radius=10,
    )


def _entry(lead: ui.Node, name: str, unread: bool) -> ui.Node:
    return ui.Row(
        lead,
        ui.Text(name.removeprefix("#"), weight=800 if unread else 400, grow=True),
        unread and ui.Badge("New", bg="#cd2553", color="#ffffff"),
        label=name,
        on_tap=ui.Go(chat.Channel(name)),
        height=38,
        pad=(0, 16),
        gap=12,
    )
