"""The list of conversations."""

from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.messages import commands, queries
from harness_apps.messages.screens import chat, compose, parts, search
from harness_apps.messages.state import GROUPS, MUTED_CHATS, PINNED, UNREAD, Message

_PAGE = 20


class Inbox(ui.Screen):
    tab: str = "All"
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        latest: dict[str, Message | None] = {
            name: messages[-1] for name, messages in queries.conversations(world).items()
        }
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
            for name in names[: self.shown]
        ]
        content = ui.Column(
            ui.List(
                rows or ui.Empty("message-circle", "Nothing here", "You’re all caught up."),
                ui.ShowMore(len(names), self.shown, _PAGE),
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
                ui.IconButton("search", "Search", ui.Go(search.Search())),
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
