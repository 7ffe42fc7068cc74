"""Auto-replies for days away."""

from datetime import date

from harness.sdk import Refused, World
from harness.sdk.ui import (
    MUTED,
    SURFACE,
    Art,
    Back,
    Badge,
    BottomBar,
    Button,
    Card,
    Chevron,
    Column,
    DatePicker,
    Do,
    Go,
    Heading,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Option,
    Row,
    Screen,
    Set,
    Text,
    TopBar,
    day_name,
    short_date,
)
from harness_apps.mail import commands
from harness_apps.mail.catalogue import REPLY_AUDIENCES
from harness_apps.mail.state import AUTO_REPLIES, AutoReply


class AutoReplies(Screen):
    def render(self, world: World) -> Node:
        replies = sorted(world[AUTO_REPLIES].where(cancelled=False), key=lambda r: r.first)[::-1]
        return Column(
            TopBar("Auto-reply"),
            List(
                Art("🏝️", 20, height=96),
                (_card(world, reply) for reply in replies),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            BottomBar(Button("New auto-reply", Go(NewAutoReply()), icon="plus")),
        )


class NewAutoReply(Screen):
    first: date | None = None
    last: date | None = None
    message: str = ""
    audience: str = REPLY_AUDIENCES[0]

    def render(self, world: World) -> Node:
        start = self.first or world.today
        days = (
            ("First day", self.first, DatePicker(start, lambda day: Set(first=day), world.today)),
            (
                "Last day",
                self.last,
                DatePicker(self.last or start, lambda day: Set(last=day), start),
            ),
        )
        return Column(
            TopBar("New auto-reply", Button("Save", (Do(self._save), Back()), look="text")),
            List(
                (
                    ListRow(
                        name,
                        day_name(day) if day else "Choose",
                        lead="calendar",
                        trail=Chevron(),
                        on_tap=Go(picker),
                    )
                    for name, day, picker in days
                ),
                Heading("Send it to", size=15, pad=(8, 0, 0, 0)),
                (Option(who, Set(audience=who), who == self.audience) for who in REPLY_AUDIENCES),
                Input("Message", self.message, "message", multiline=True),
                pad=(0, 16, 16, 16),
            ),
        )

    def _save(self, world: World) -> None:
        if self.first is None or self.last is None:
            raise Refused("Choose the first and the last day.")
        commands.set_auto_reply(world, self.first, self.last, self.message, self.audience)


def _card(world: World, reply: AutoReply) -> Node:
    over = reply.last < world.today
    return Card(
        Row(
            Text(f"{short_date(reply.first)} – {short_date(reply.last)}", weight=600, grow=True),
            Badge("Ended", bg=SURFACE, color=MUTED) if over else Badge("Scheduled"),
        ),
        Text(reply.message, size=14),
        Note(f"Sent to: {reply.audience}"),
        not over
        and Button("Turn off", Do(commands.cancel_auto_reply, reply.id), look="tonal", height=38),
        shows=reply,
        gap=5,
    )
