"""The list of conversations, and search."""

from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.messages import commands
from harness_apps.messages.screens import chat, compose, parts
from harness_apps.messages.state import GROUPS, MESSAGES, MUTED_CHATS, PINNED, UNREAD, Message

_PAGE = 40


class Inbox(ui.Screen):
    tab: str = "All"

    def render(self, world: World) -> ui.Node:
        latest: dict[str, Message | None] = {}
        for message in _newest_first(world):
            latest.setdefault(message.chat, message)
        groups = [group.name for group in world[GROUPS]]
        latest = {name: None for name in groups if name not in latest} | latest
        kept = {"Unread": [mark.chat for mark in world[UNREAD]], "Groups": groups}
        names = [name for name in latest if name in kept.get(self.tab, latest)]
        unread, pinned, muted = (
            {mark.chat for mark in world[t]} for t in (UNREAD, PINNED, MUTED_CHATS)
        )
        names.sort(key=lambda name: name not in pinned)
        rows = [
            _conversation(
                name,
                latest[name],
                world.today,
                group=name in groups,
                unread=name in unread,
                pinned=name in pinned,
                muted=name in muted,
            )
            for name in names
        ]
        content = ui.Column(
            ui.List(
                rows or ui.Empty("message-circle", "Nothing here", "You’re all caught up."),
                key=self.tab,
                pad=(8, 0, 88, 0),
            ),
            ui.Fab("message-square-plus", "Start chat", ui.Go(compose.NewChat()), extended=True),
            grow=True,
            height=1,
            bg=ui.BACKGROUND,
            radius=(26, 26, 0, 0),
            clip=True,
        )
        return ui.Column(
            ui.Row(
                ui.Icon("message-circle", filled=True, size=26, color=ui.ACCENT),
                ui.Heading("Chirp", size=23, weight=500, grow=True),
                ui.IconButton("search", "Search", ui.Go(Search())),
                height=56,
                gap=10,
                pad=(0, 6, 0, 18),
            ),
            ui.Row(
                ui.Chips(("All", "Unread", "Groups"), self.tab, "tab"),
                gap=8,
                pad=(0, 16, 12, 16),
            ),
            content,
            bg=ui.SURFACE,
        )


class Search(ui.Screen):
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        messages = _newest_first(world)
        if self.query.strip():
            hits = [m for m in messages if ui.found(self.query, m.chat, m.sender, m.text)]
            hits.sort(
                key=lambda m: not ui.found(self.query, m.text)
            )  # Matches by name alone go last.
            content = [
                ui.Note(ui.plural(len(hits), "message"), pad=(8, 16))
                if hits
                else ui.Empty("search-x", "No messages found"),
                *(_hit(world, message) for message in hits[: self.shown]),
            ]
            if more := ui.ShowMore(len(hits), self.shown, _PAGE):
                content.append(more)
        else:
            recent = list(dict.fromkeys(message.chat for message in messages))[:9]
            content = [
                ui.Text("Recent chats", weight=600, pad=(12, 16)),
                ui.Grid(3, (_shortcut(world, name) for name in recent), gap=6, pad=(0, 12)),
            ]
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField("Search messages", self.query, autofocus=True, grow=True),
                pad=(6, 14, 6, 6),
                gap=4,
            ),
            ui.List(content, key=self.query),
        )


def _newest_first(world: World) -> list[Message]:
    return sorted(world[MESSAGES], key=lambda message: message.at)[::-1]


@lru_cache(maxsize=1024)
def _conversation(
    name: str,
    last: Message | None,
    today: date,
    *,
    group: bool,
    unread: bool,
    pinned: bool,
    muted: bool,
) -> ui.Node:
    mark = commands.mark_read if unread else commands.mark_unread
    menu = ui.Menu(
        name,
        [
            ("pin", "Unpin" if pinned else "Pin", ui.Do(commands.toggle_pin, name)),
            ("message-square-dot", f"Mark as {'read' if unread else 'unread'}", ui.Do(mark, name)),
            ("trash", "Delete", parts.confirm_delete(name)),
        ],
    )
    text, tone = parts.preview(last) if last else "No messages yet", ui.INK if unread else ui.MUTED
    return ui.Row(
        parts.portrait(name, 50, group=group),
        ui.Column(
            ui.Text(name, size=16, weight=700 if unread else 400, lines=1),
            ui.Text(text, size=14, color=tone, weight=500 if unread else 400, lines=1),
            grow=True,
            gap=2,
        ),
        ui.Column(
            last is not None and ui.Note(parts.stamp(last.at, today), size=12, color=tone),
            ui.Row(
                muted and ui.Icon("bell-off", size=14, color=ui.MUTED),
                pinned and ui.Icon("pin", size=14, color=ui.MUTED),
                unread
                and ui.Column(width=11, height=11, radius=6, bg=ui.ACCENT, label="Unread message"),
                height=16,
                gap=4,
            ),
            align="end",
            width=56,
            gap=4,
        ),
        label=name,
        on_tap=ui.Go(chat.Chat(name)),
        on_long_press=ui.Go(menu),
        pad=(10, 16),
        gap=12,
    )


def _shortcut(world: World, name: str) -> ui.Node:
    return ui.Column(
        parts.face(world, name, 56),
        ui.Text(name, size=13, center=True, lines=2),
        label=name,
        on_tap=ui.Go(chat.Chat(name)),
        align="center",
        pad=(8, 2),
        gap=6,
    )


def _hit(world: World, message: Message) -> ui.Node:
    return ui.Row(
        parts.face(world, message.chat, 40),
        ui.Column(
            ui.Row(
                ui.Text(message.chat, weight=600, lines=1, grow=True),
                ui.Note(ui.day_name(message.at), size=12),
                gap=8,
            ),
            ui.Text(parts.preview(message), size=14),
            grow=True,
            gap=2,
        ),
        label=message.chat,
        shows=message,
        on_tap=ui.Go(chat.Chat(message.chat, around=message.id)),
        align="start",
        pad=(9, 16),
        gap=12,
    )
