"""The list of conversations, and search."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    INK,
    MUTED,
    SURFACE,
    Back,
    Button,
    Chips,
    Column,
    Do,
    Empty,
    Fab,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    Menu,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Set,
    Text,
    day_name,
    found,
    plural,
)
from harness_apps.messages import commands
from harness_apps.messages.screens import chat, compose, parts
from harness_apps.messages.state import GROUPS, MESSAGES, MUTED_CHATS, PINNED, UNREAD, Message

_PAGE = 40


class Inbox(Screen):
    shown: str = "All"

    def render(self, world: World) -> Node:
        latest: dict[str, Message | None] = {}
        for message in _newest_first(world):
            latest.setdefault(message.chat, message)
        groups = [group.name for group in world[GROUPS]]
        latest = {name: None for name in groups if name not in latest} | latest
        kept = {"Unread": [mark.chat for mark in world[UNREAD]], "Groups": groups}
        names = [name for name in latest if name in kept.get(self.shown, latest)]
        names.sort(key=lambda name: not world[PINNED].first(chat=name))
        rows = [_conversation(world, name, latest[name]) for name in names]
        content = Column(
            List(
                rows or Empty("message-circle", "Nothing here", "You’re all caught up."),
                key=self.shown,
                pad=(8, 0, 88, 0),
            ),
            Fab("message-square-plus", "Start chat", Go(compose.NewChat()), extended=True),
            grow=True,
            height=1,
            bg=BACKGROUND,
            radius=(26, 26, 0, 0),
            clip=True,
        )
        return Column(
            Row(
                Icon("message-circle", filled=True, size=26, color=ACCENT),
                Heading("Chirp", size=23, weight=500, grow=True),
                IconButton("search", "Search", Go(Search())),
                height=56,
                gap=10,
                pad=(0, 6, 0, 18),
            ),
            Row(
                Chips(("All", "Unread", "Groups"), self.shown, "shown"), gap=8, pad=(0, 16, 12, 16)
            ),
            content,
            bg=SURFACE,
        )


class Search(Screen):
    query: str = ""
    limit: int = _PAGE

    def render(self, world: World) -> Node:
        messages = _newest_first(world)
        if self.query.strip():
            hits = [m for m in messages if found(self.query, m.chat, m.sender, m.text)]
            hits.sort(key=lambda m: not found(self.query, m.text))  # Matches by name alone go last.
            content = [
                Note(plural(len(hits), "message"), pad=(8, 16))
                if hits
                else Empty("search-x", "No messages found"),
                *(_hit(world, message) for message in hits[: self.limit]),
            ]
            if len(hits) > self.limit:
                content.append(Button("Show more", Set(limit=self.limit + _PAGE), look="text"))
        else:
            recent = list(dict.fromkeys(message.chat for message in messages))[:9]
            content = [
                Text("Recent chats", weight=600, pad=(12, 16)),
                Grid(3, (_shortcut(world, name) for name in recent), gap=6, pad=(0, 12)),
            ]
        return Column(
            Row(
                IconButton("arrow-left", "Back", Back()),
                SearchField("Search messages", self.query, autofocus=True, grow=True),
                pad=(6, 14, 6, 6),
                gap=4,
            ),
            List(content, key=self.query),
        )


def _newest_first(world: World) -> list[Message]:
    return sorted(world[MESSAGES], key=lambda message: message.at)[::-1]


def _conversation(world: World, name: str, last: Message | None) -> Node:
    unread, pinned, muted = (bool(world[t].first(chat=name)) for t in (UNREAD, PINNED, MUTED_CHATS))
    mark = commands.mark_read if unread else commands.mark_unread
    menu = Menu(
        name,
        [
            ("pin", "Unpin" if pinned else "Pin", Do(commands.toggle_pin, name)),
            ("message-square-dot", f"Mark as {'read' if unread else 'unread'}", Do(mark, name)),
            ("trash", "Delete", parts.confirm_delete(name)),
        ],
    )
    text, tone = parts.preview(last) if last else "No messages yet", INK if unread else MUTED
    return Row(
        parts.face(world, name, 50),
        Column(
            Text(name, size=16, weight=700 if unread else 400, lines=1),
            Text(text, size=14, color=tone, weight=500 if unread else 400, lines=1),
            grow=True,
            gap=2,
        ),
        Column(
            last is not None and Note(parts.stamp(last.at, world.today), size=12, color=tone),
            Row(
                muted and Icon("bell-off", size=14, color=MUTED),
                pinned and Icon("pin", size=14, color=MUTED),
                unread and Column(width=11, height=11, radius=6, bg=ACCENT, label="Unread message"),
                height=16,
                gap=4,
            ),
            align="end",
            width=56,
            gap=4,
        ),
        label=name,
        on_tap=Go(chat.Chat(name)),
        on_long_press=Go(menu),
        pad=(10, 16),
        gap=12,
    )


def _shortcut(world: World, name: str) -> Node:
    return Column(
        parts.face(world, name, 56),
        Text(name, size=13, center=True, lines=2),
        label=name,
        on_tap=Go(chat.Chat(name)),
        align="center",
        pad=(8, 2),
        gap=6,
    )


def _hit(world: World, message: Message) -> Node:
    return Row(
        parts.face(world, message.chat, 40),
        Column(
            Row(
                Text(message.chat, weight=600, lines=1, grow=True),
                Note(day_name(message.at), size=12),
                gap=8,
            ),
            Text(parts.preview(message), size=14),
            grow=True,
            gap=2,
        ),
        label=message.chat,
        shows=message,
        on_tap=Go(chat.Chat(message.chat, around=message.id)),
        align="start",
        pad=(9, 16),
        gap=12,
    )
