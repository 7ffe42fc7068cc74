"""Auto-replies for days away."""

from datetime import date

from harness.sdk import Refused, World, ui
from harness_apps.mail import commands
from harness_apps.mail.catalogue import REPLY_AUDIENCES
from harness_apps.mail.state import AUTO_REPLIES, AutoReply


class AutoReplies(ui.Screen):
    def render(self, world: World) -> ui.Node:
        replies = sorted(world[AUTO_REPLIES].where(cancelled=False), key=lambda r: r.first)[::-1]
        return ui.Column(
            ui.TopBar("Auto-reply"),
            ui.List(
                ui.Art("🏝️", 20, height=96),
                (_card(world, reply) for reply in replies),
                pad=(0, 16, 12, 16),
                gap=10,
            ),
            ui.BottomBar(ui.Button("New auto-reply", ui.Go(NewAutoReply()), icon="plus")),
        )


class NewAutoReply(ui.Screen):
    guarded = ("first", "last", "message", "audience")
    first: date | None = None
    last: date | None = None
    message: str = ""
    audience: str = REPLY_AUDIENCES[0]

    def render(self, world: World) -> ui.Node:
        start = self.first or world.today
        days = (
            (
                "First day",
                self.first,
                ui.DatePicker(start, "first", world.today),
            ),
            (
                "Last day",
                self.last,
                ui.DatePicker(self.last or start, "last", start),
            ),
        )
        return ui.Column(
            ui.TopBar(
                "New auto-reply", ui.Button("Save", (ui.Do(self._save), ui.Back()), look="text")
            ),
            ui.List(
                (
                    ui.LinkRow(
                        name, ui.day_name(day) if day else "Choose", lead="calendar", to=picker
                    )
                    for name, day, picker in days
                ),
                ui.Heading("Send it to", size=15, pad=(8, 0, 0, 0)),
                (
                    ui.Option(who, ui.Set(audience=who), who == self.audience)
                    for who in REPLY_AUDIENCES
                ),
                ui.Input("Message", self.message, "message", multiline=True),
                pad=(0, 16, 16, 16),
            ),
        )

    def _save(self, world: World) -> None:
        if self.first is None or self.last is None:
            raise Refused("Choose the first and the last day.")
        commands.set_auto_reply(world, self.first, self.last, self.message, self.audience)


def _card(world: World, reply: AutoReply) -> ui.Node:
    over = reply.last < world.today
    return ui.Card(
        ui.Row(
            ui.Text(
                f"{ui.short_date(reply.first)} – {ui.short_date(reply.last)}", weight=600, grow=True
            ),
            ui.Badge("Ended", bg=ui.SURFACE, color=ui.MUTED) if over else ui.Badge("Scheduled"),
        ),
        ui.Text(reply.message, size=14),
        ui.Note(f"Sent to: {reply.audience}"),
        not over
        and ui.Button(
            "Turn off", ui.Do(commands.cancel_auto_reply, reply.id), look="tonal", height=38
        ),
        shows=reply,
        gap=5,
    )
