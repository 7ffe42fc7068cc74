"""Writing a mail."""

from harness.sdk import World, ui
from harness_apps.mail import commands
from harness_apps.mail.screens import reading
from harness_apps.mail.state import Draft
from harness_apps.shared.account import owner
from harness_apps.shared.people import everyone

_RULE = f"border-bottom:1px solid {ui.LINE}"


class Compose(ui.Screen):
    guarded = ("to", "cc", "subject", "body")
    to: str = ""
    cc: str = ""
    subject: str = ""
    body: str = ""
    replies_to: str = ""
    forwards: str = ""
    draft_id: str = ""

    def render(self, world: World) -> ui.Node:
        title = "Reply" if self.replies_to else "Forward" if self.forwards else "Compose"
        return ui.Column(
            ui.TopBar(
                title,
                ui.IconButton(
                    "trash", "Discard", (ui.Do(commands.discard_draft, self.draft_id), ui.Back())
                ),
                ui.IconButton(
                    "save", "Save draft", (ui.Do(self._save), ui.Back(), ui.Toast("Draft saved"))
                ),
                ui.IconButton(
                    "send-horizontal",
                    "Send",
                    (ui.Do(self._send), ui.Back(), ui.Toast("Sent")),
                    color=ui.ACCENT,
                ),
            ),
            ui.List(
                ui.Row(
                    ui.Note("From", size=15, width=44),
                    ui.Text(owner(world).email, lines=1),
                    pad=(13, 16),
                    css=_RULE,
                ),
                _address_line(world, "To", self.to),
                _address_line(world, "Cc", self.cc),
                ui.Field("Subject", self.subject, "subject", pad=(14, 16), css=_RULE),
                ui.Field(
                    "Message",
                    self.body,
                    "body",
                    multiline=True,
                    pad=(14, 16),
                    css="min-height:150px",
                ),
                ui.Column(reading.quoted(world, self.forwards), pad=(0, 16, 16, 16)),
            ),
        )

    def _send(self, world: World) -> None:
        to, cc = commands.recipients(world, self.to), commands.recipients(world, self.cc)
        commands.send(
            world,
            to,
            self.subject,
            self.body,
            cc=cc,
            replies_to=self.replies_to,
            forwards=self.forwards,
        )
        commands.discard_draft(world, self.draft_id)

    def _save(self, world: World) -> None:
        commands.discard_draft(world, self.draft_id)
        draft = Draft(
            to=self.to,
            cc=self.cc,
            subject=self.subject,
            body=self.body,
            replies_to=self.replies_to,
            forwards=self.forwards,
        )
        commands.save_draft(world, draft)


def _address_line(world: World, name: str, typed: str) -> list[ui.Node]:
    """The field, and under it the contacts that its last, unfinished entry could mean."""
    into, (done, comma, last) = name.lower(), typed.rpartition(",")
    people = [person for person in everyone(world) if person.email] if last.strip() else []
    if any(last.strip() in (person.name, person.email) for person in people):
        people = []
    suggestions = [
        ui.ListRow(
            person.name,
            person.email,
            lead=ui.Avatar(person.name, 34),
            on_tap=ui.Set(**{into: f"{done}{comma} {person.name}, ".lstrip()}),
            pad=(7, 16),
            bg=ui.SURFACE,
        )
        for person in people
        if ui.found(last, person.name, person.email)
    ]
    field = ui.Field(name, typed, into, hint="Name or address", grow=True, pad=(14, 0))
    return [
        ui.Row(ui.Note(name, size=15, width=44), field, pad=(0, 16), css=_RULE),
        *suggestions[:4],
    ]
