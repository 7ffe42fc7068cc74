"""A conversation, and what can be done with one message."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.messages import commands, queries
from harness_apps.messages.catalogue import EMOJI, REACTIONS
from harness_apps.messages.screens import compose, details, parts, search
from harness_apps.messages.state import (
    GROUPS,
    MESSAGES,
    TAPBACKS,
    Message,
    Tapback,
)
from harness_apps.shared.people import PEOPLE


class Chat(ui.Screen):
    kept = ("draft",)
    name: str
    draft: str = ""
    around: str = ""
    """A message found by search: it is marked."""
    page: ui.Page = None
    emoji_open: bool = False

    def on_open(self, world: World) -> None:
        commands.mark_read(world, self.name)

    def render(self, world: World) -> ui.Node:
        messages = queries.conversations(world).get(self.name, [])
        return ui.Column(
            self._header(world, messages),
            ui.Transcript(
                messages,
                lambda shown: self._thread(world, shown, messages[-1]),
                self.page,
                beginning=not messages
                and ui.Empty("message-circle", "No messages yet", "Say hello."),
                pad=(8, 12),
                gap=3,
            ),
            self._composer(),
            self.emoji_open and ui.Grid(6, map(self._emoji, EMOJI), bg=ui.SURFACE, pad=8),
        )

    def _header(self, world: World, messages: list[Message]) -> ui.Node:
        group, contact = world[GROUPS].first(name=self.name), world[PEOPLE].first(name=self.name)
        note = (
            ", ".join(map(parts.first_name, group.members)) if group else contact and contact.phone
        )
        return ui.Row(
            ui.BackButton(),
            parts.face(world, self.name, 38),
            ui.Column(
                ui.Text(self.name, size=17, weight=500, lines=1),
                ui.Note(note, size=12, lines=1) if note else None,
                grow=True,
                pad=(0, 2, 0, 10),
            ),
            ui.JumpToDate(messages, lambda message: message.at.date(), world.today),
            ui.IconButton(
                "search",
                "Search this chat",
                ui.Go(search.Search(chat=self.name)),
                size=20,
                width=38,
            ),
            ui.IconButton("info", "Details", ui.Go(details.Details(self.name)), size=20, width=38),
            height=60,
            pad=(0, 6),
            bg=ui.SURFACE,
        )

    def _thread(
        self, world: World, messages: Sequence[Message], last: Message
    ) -> Iterator[ui.Node]:
        tapbacks = {tapback.message_id: tapback for tapback in world[TAPBACKS]}
        for before, message in zip([None, *messages], messages, strict=False):
            pause = before is None or message.at - before.at > timedelta(hours=3)
            if pause:
                yield ui.Note(
                    ui.day_and_time(message.at, world.today),
                    size=12,
                    center=True,
                    pad=(12, 0, 5, 0),
                )
            turn = pause or before is None or before.sender != message.sender
            if turn and message.sender not in ("", message.chat):
                yield ui.Note(message.sender, size=12, pad=(3, 12, 0, 12))
            yield _bubble(message, tapbacks.get(message.id), message.id == self.around)
        if messages[-1] is last and not last.sender:
            yield ui.Row(
                ui.Icon("check-check", size=14),
                ui.Text("Delivered", size=11.5),
                justify="end",
                gap=4,
                color=ui.MUTED,
            )

    def _composer(self) -> ui.Node:
        send = (
            ui.Do(commands.send, self.name, self.draft),
            ui.Set(draft="", around="", page=None, emoji_open=False),
        )
        return ui.Row(
            ui.Row(
                ui.IconButton(
                    "face-slightly-smiling",
                    "Emoji",
                    ui.Set(emoji_open=not self.emoji_open),
                    color=ui.MUTED,
                ),
                ui.Field(
                    "Text message",
                    self.draft,
                    "draft",
                    multiline=True,
                    grow=True,
                    pad=(13, 12, 13, 0),
                    css="max-height:130px;overflow:hidden",
                ),
                grow=True,
                bg=ui.SURFACE,
                radius=24,
                pad=(0, 2),
            ),
            ui.IconButton(
                "send-horizontal",
                "Send",
                send,
                width=46,
                height=46,
                bg=ui.ACCENT,
                color=ui.ON_ACCENT,
                disabled=not self.draft.strip(),
            ),
            pad=(6, 10, 8, 10),
            gap=8,
            align="end",
        )

    def _emoji(self, emoji: str) -> ui.Node:
        return ui.Center(
            ui.Emoji(emoji, size=27),
            height=46,
            label=f"Insert {emoji}",
            on_tap=ui.Set(draft=self.draft + emoji),
        )


class MessageActions(ui.Screen):
    overlay = True
    message_id: str

    def render(self, world: World) -> ui.Node:
        message = world[MESSAGES][self.message_id]
        held = world[TAPBACKS].first(message_id=message.id)

        def reaction(name: str) -> ui.Node:
            on = held is not None and held.name == name
            return ui.Center(
                ui.Emoji(REACTIONS[name], size=28),
                ui.Note(name, size=11.5),
                label=name,
                selected=on,
                on_tap=(ui.Back(), ui.Do(commands.react, message.id, name)),
                bg=ui.TINT if on else "",
                radius=14,
                height=66,
                gap=4,
            )

        delete = ui.Do(commands.delete_message, message.id)
        confirm = ui.Confirm(
            "Delete this message?", "It is removed from this phone only.", "Delete", delete
        )
        return ui.Sheet(
            "",
            ui.Column(
                ui.Text(message.text, lines=4),
                ui.Note(f"{message.sender or 'You'} · {ui.day_and_time(message.at, world.today)}"),
                bg=ui.SURFACE,
                radius=16,
                pad=12,
                margin=(14, 0, 10, 0),
                gap=4,
            ),
            ui.Grid(len(REACTIONS), map(reaction, REACTIONS)),
            ui.ListRow(
                "Forward", lead="forward", on_tap=ui.Swap(compose.NewChat(draft=message.text))
            ),
            ui.ListRow("Delete", lead="trash", on_tap=ui.Swap(confirm)),
        )


def at_message(world: World, message: Message) -> Chat:
    """Its chat, opened just before it."""
    messages = queries.conversations(world)[message.chat]
    position = bisect_left(messages, message.at, key=lambda m: m.at)
    return Chat(
        message.chat, around=message.id, page=ui.page_at(messages.index(message, position) - 2)
    )


@lru_cache(maxsize=1024)
def _bubble(message: Message, tapback: Tapback | None, marked: bool) -> ui.Node:
    mine, actions = not message.sender, ui.Go(MessageActions(message.id))
    bubble = ui.Column(
        ui.Art(
            message.photo, ui.hue_of(message.text), width=220, height=130, radius=0, label="Photo"
        )
        if message.photo
        else None,
        ui.Text(message.text, pad=(9, 14)),
        bg=ui.ACCENT if mine else ui.SURFACE,
        color=ui.ON_ACCENT if mine else ui.INK,
        radius=(20, 20, 5, 20) if mine else (20, 20, 20, 5),
        clip=True,
        css=f"max-width:{220 if message.photo else 272}px"
        + ";box-shadow:0 0 0 3px #fdd663" * marked,
        shows=message,
        label=f"{message.sender or queries.ME}: {message.text}",
        on_tap=actions,
        on_long_press=actions,
    )
    badge = tapback is not None and ui.Text(
        f"{REACTIONS[tapback.name]} You",
        size=12.5,
        pad=(2, 8),
        margin=(-3, 10, 2, 10),
        radius=12,
        bg=ui.TINT,
        shows=tapback,
    )
    return ui.Column(bubble, badge, align="end" if mine else "start")
