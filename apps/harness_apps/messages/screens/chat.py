"""A conversation, what can be done with one message, and the conversation's details."""

from collections.abc import Iterator
from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    INK,
    MUTED,
    ON_ACCENT,
    SURFACE,
    TINT,
    Art,
    Avatar,
    Back,
    Button,
    Card,
    Center,
    Chevron,
    Column,
    Confirm,
    Do,
    Emoji,
    Empty,
    Field,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    Launch,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Restart,
    Row,
    Screen,
    Set,
    Sheet,
    Spacer,
    Swap,
    Text,
    TopBar,
    day_and_time,
    hue_of,
    plural,
)
from harness_apps.messages import commands
from harness_apps.messages.catalogue import EMOJI, REACTIONS
from harness_apps.messages.screens import compose, inbox, parts
from harness_apps.messages.state import (
    GROUPS,
    MESSAGES,
    MUTED_CHATS,
    PINNED,
    TAPBACKS,
    Message,
    Tapback,
)
from harness_apps.shared.people import PEOPLE

_PAGE = 50


class Chat(Screen):
    name: str
    draft: str = ""
    around: str = ""
    """A message found by search: the chat is shown up to just after it."""
    limit: int = _PAGE
    emoji_open: bool = False

    def on_open(self, world: World) -> None:
        commands.mark_read(world, self.name)

    def render(self, world: World) -> Node:
        messages = commands.conversation(world, self.name)
        end = next((n + 3 for n, m in enumerate(messages) if m.id == self.around), len(messages))
        earlier = Button("Earlier messages", Set(limit=self.limit + _PAGE), look="text")
        return Column(
            self._header(world),
            List(
                Spacer(),
                end > self.limit and earlier,
                self._thread(world, messages[:end][-self.limit :])
                if messages
                else Empty("message-circle", "No messages yet", "Say hello."),
                end < len(messages) and Button("Jump to latest", Set(around=""), look="text"),
                key=f"{self.around}/{len(messages)}",
                start="end",
                pad=(8, 12),
                gap=3,
            ),
            self._composer(),
            self.emoji_open and Grid(6, map(self._emoji, EMOJI), bg=SURFACE, pad=8),
        )

    def _header(self, world: World) -> Node:
        group, contact = world[GROUPS].first(name=self.name), world[PEOPLE].first(name=self.name)
        note = (
            ", ".join(map(parts.first_name, group.members)) if group else contact and contact.phone
        )
        return Row(
            IconButton("arrow-left", "Back", Back()),
            parts.face(world, self.name, 38),
            Column(
                Text(self.name, size=17, weight=500, lines=1),
                Note(note, size=12, lines=1) if note else None,
                grow=True,
                pad=(0, 6),
            ),
            IconButton("info", "Details", Go(Details(self.name))),
            height=60,
            pad=(0, 6),
            gap=4,
            bg=SURFACE,
        )

    def _thread(self, world: World, messages: list[Message]) -> Iterator[Node]:
        tapbacks = {tapback.message_id: tapback for tapback in world[TAPBACKS]}
        for before, message in zip([None, *messages], messages, strict=False):
            pause = before is None or message.at - before.at > timedelta(hours=3)
            if pause:
                yield Note(
                    day_and_time(message.at, world.today), size=12, center=True, pad=(12, 0, 5, 0)
                )
            turn = pause or before is None or before.sender != message.sender
            if turn and message.sender not in ("", message.chat):
                yield Note(message.sender, size=12, pad=(3, 12, 0, 12))
            yield _bubble(message, tapbacks.get(message.id), message.id == self.around)
        if not messages[-1].sender:
            yield Row(
                Icon("check-check", size=14),
                Text("Delivered", size=11.5),
                justify="end",
                gap=4,
                color=MUTED,
            )

    def _composer(self) -> Node:
        send = (
            Do(commands.send, self.name, self.draft),
            Set(draft="", around="", emoji_open=False),
        )
        return Row(
            Row(
                IconButton(
                    "face-slightly-smiling",
                    "Emoji",
                    Set(emoji_open=not self.emoji_open),
                    color=MUTED,
                ),
                Field(
                    "Text message",
                    self.draft,
                    "draft",
                    multiline=True,
                    grow=True,
                    pad=(13, 12, 13, 0),
                    css="max-height:130px;overflow:hidden",
                ),
                grow=True,
                bg=SURFACE,
                radius=24,
                pad=(0, 2),
            ),
            IconButton(
                "send-horizontal",
                "Send",
                send,
                width=46,
                height=46,
                bg=ACCENT,
                color=ON_ACCENT,
                disabled=not self.draft.strip(),
            ),
            pad=(6, 10, 8, 10),
            gap=8,
            align="end",
        )

    def _emoji(self, emoji: str) -> Node:
        return Center(
            Emoji(emoji, size=27),
            height=46,
            label=f"Insert {emoji}",
            on_tap=Set(draft=self.draft + emoji),
        )


class MessageActions(Screen):
    overlay = True
    message_id: str

    def render(self, world: World) -> Node:
        message = world[MESSAGES][self.message_id]
        held = world[TAPBACKS].first(message_id=message.id)

        def reaction(name: str) -> Node:
            on = held is not None and held.name == name
            return Center(
                Emoji(REACTIONS[name], size=28),
                Note(name, size=11.5),
                label=name,
                selected=on,
                on_tap=(Back(), Do(commands.react, message.id, name)),
                bg=TINT if on else "",
                radius=14,
                height=66,
                gap=4,
            )

        delete = Do(commands.delete_message, message.id)
        confirm = Confirm(
            "Delete this message?", "It is removed from this phone only.", "Delete", delete
        )
        return Sheet(
            "",
            Column(
                Text(message.text, lines=4),
                Note(f"{message.sender or 'You'} · {day_and_time(message.at, world.today)}"),
                bg=SURFACE,
                radius=16,
                pad=12,
                margin=(14, 0, 10, 0),
                gap=4,
            ),
            Grid(len(REACTIONS), map(reaction, REACTIONS)),
            ListRow("Forward", lead="forward", on_tap=Swap(compose.NewChat(draft=message.text))),
            ListRow("Delete", lead="trash", on_tap=Swap(confirm)),
        )


class Details(Screen):
    name: str

    def render(self, world: World) -> Node:
        name, group = self.name, world[GROUPS].first(name=self.name)
        photos = [message for message in commands.conversation(world, name) if message.photo]
        pictures = (
            Art(
                m.photo,
                hue_of(m.text),
                height=96,
                label=f"Photo: {m.text}",
                on_tap=Go(Chat(name, around=m.id)),
            )
            for m in photos[::-1]
        )
        members = [
            ListRow(member, lead=Avatar(member, 38), trail=Chevron(), on_tap=Go(Chat(member)))
            for member in (group.members if group else ())
        ]
        pinned, muted = (bool(world[table].first(chat=name)) for table in (PINNED, MUTED_CHATS))
        card = "View contact" if world[PEOPLE].first(name=name) else "Add contact"
        return Column(
            TopBar("Details"),
            List(
                Center(
                    parts.face(world, name, 88),
                    Heading(name, size=22, weight=500, center=True),
                    gap=10,
                ),
                not group and Button(card, Launch("contacts", name), look="tonal", icon="user"),
                Card(
                    Option("Pin to top", Do(commands.toggle_pin, name), pinned, role="switch"),
                    Option(
                        "Mute notifications", Do(commands.toggle_mute, name), muted, role="switch"
                    ),
                    pad=(2, 14),
                    gap=0,
                ),
                Card(Text(plural(len(members), "member"), weight=600), members, gap=0)
                if members
                else None,
                (Text("Photos", weight=600), Grid(3, pictures, gap=6)) if photos else None,
                Button(
                    "Delete chat",
                    parts.confirm_delete(name, Restart(inbox.Inbox())),
                    look="danger",
                    icon="trash",
                ),
                pad=(4, 16, 16, 16),
                gap=14,
            ),
        )


def _bubble(message: Message, tapback: Tapback | None, marked: bool) -> Node:
    mine, actions = not message.sender, Go(MessageActions(message.id))
    bubble = Column(
        Art(message.photo, hue_of(message.text), width=220, height=130, radius=0, label="Photo")
        if message.photo
        else None,
        Text(message.text, pad=(9, 14)),
        bg=ACCENT if mine else SURFACE,
        color=ON_ACCENT if mine else INK,
        radius=(20, 20, 5, 20) if mine else (20, 20, 20, 5),
        clip=True,
        css=f"max-width:{220 if message.photo else 272}px"
        + ";box-shadow:0 0 0 3px #fdd663" * marked,
        shows=message,
        label=message.text if any(map(str.isalnum, message.text)) else f"Message {message.text}",
        on_tap=actions,
        on_long_press=actions,
    )
    badge = tapback is not None and Text(
        f"{REACTIONS[tapback.name]} You",
        size=12.5,
        pad=(2, 8),
        margin=(-3, 10, 2, 10),
        radius=12,
        bg=TINT,
        shows=tapback,
    )
    return Column(bubble, badge, align="end" if mine else "start")
