"""Searching the messages by word, chat, sender and date."""

from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.messages import queries
from harness_apps.messages.screens import chat, parts
from harness_apps.messages.state import GROUPS, Message

_PAGE = 20


class Search(ui.Screen):
    query: str = ""
    chat: str = ""
    sender: str = ""
    since: date | None = None
    until: date | None = None
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        chats = list(queries.conversations(world))
        filters = (self.query.strip(), self.chat, self.sender, self.since, self.until)
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField("Search messages", self.query, autofocus=True, grow=True),
                pad=(6, 14, 6, 6),
                gap=4,
            ),
            ui.Row(
                ui.NameFilter("Chat", chats, self.chat, "chat"),
                ui.NameFilter("From", queries.senders(world), self.sender, "sender"),
                ui.DateFilters(self.since, self.until, world.today),
                wrap=True,
                gap=6,
                pad=(2, 16, 6, 16),
            ),
            ui.List(
                self._results(world) if any(filters) else _recent(world, chats), key=str(filters)
            ),
        )

    def _results(self, world: World) -> ui.Child:
        hits = queries.matching(world, self.query)
        if self.chat:
            hits = [message for message in hits if message.chat == self.chat]
        if self.sender:
            hits = [message for message in hits if (message.sender or queries.ME) == self.sender]
        hits = ui.within(hits, lambda message: message.at.date(), self.since, self.until)
        if not hits:
            return ui.Empty("search-x", "No messages found", "Try fewer words or filters.")
        groups = {group.name for group in world[GROUPS]}
        return (
            ui.Note(ui.plural(len(hits), "message"), pad=(8, 16)),
            (_hit(message, message.chat in groups) for message in hits[: self.shown]),
            ui.ShowMore(len(hits), self.shown, _PAGE),
        )


def _recent(world: World, chats: list[str]) -> ui.Child:
    return (
        ui.Text("Recent chats", weight=600, pad=(12, 16)),
        ui.Grid(3, (_shortcut(world, name) for name in chats[:9]), gap=6, pad=(0, 12)),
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


@lru_cache(maxsize=1024)
def _hit(message: Message, group: bool) -> ui.Node:
    return ui.Row(
        parts.portrait(message.chat, 40, group=group),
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
        on_tap=ui.Do(chat.at_message, message).then(ui.Go),
        align="start",
        pad=(9, 16),
        gap=12,
    )
