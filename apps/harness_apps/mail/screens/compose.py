"""Writing a mail."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    SURFACE,
    Avatar,
    Back,
    Column,
    Do,
    Field,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Text,
    Toast,
    TopBar,
    found,
)
from harness_apps.mail import commands
from harness_apps.mail.screens import reading
from harness_apps.mail.state import Draft
from harness_apps.shared.account import owner
from harness_apps.shared.people import everyone

_RULE = f"border-bottom:1px solid {LINE}"


class Compose(Screen):
    to: str = ""
    cc: str = ""
    subject: str = ""
    body: str = ""
    replies_to: str = ""
    forwards: str = ""
    draft_id: str = ""

    def render(self, world: World) -> Node:
        title = "Reply" if self.replies_to else "Forward" if self.forwards else "Compose"
        return Column(
            TopBar(
                title,
                IconButton("trash", "Discard", (Do(commands.discard_draft, self.draft_id), Back())),
                IconButton("save", "Save draft", (Do(self._save), Back(), Toast("Draft saved"))),
                IconButton(
                    "send-horizontal", "Send", (Do(self._send), Back(), Toast("Sent")), color=ACCENT
                ),
            ),
            List(
                Row(
                    Note("From", size=15, width=44),
                    Text(owner(world).email, lines=1),
                    pad=(13, 16),
                    css=_RULE,
                ),
                _address_line(world, "To", self.to),
                _address_line(world, "Cc", self.cc),
                Field("Subject", self.subject, "subject", pad=(14, 16), css=_RULE),
                Field(
                    "Message",
                    self.body,
                    "body",
                    multiline=True,
                    pad=(14, 16),
                    css="min-height:150px",
                ),
                Column(reading.quoted(world, self.forwards), pad=(0, 16, 16, 16)),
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


def _address_line(world: World, name: str, typed: str) -> list[Node]:
    """The field, and under it the contacts that its last, unfinished entry could mean."""
    into, (done, comma, last) = name.lower(), typed.rpartition(",")
    people = [person for person in everyone(world) if person.email] if last.strip() else []
    if any(last.strip() in (person.name, person.email) for person in people):
        people = []
    suggestions = [
        ListRow(
            person.name,
            person.email,
            lead=Avatar(person.name, 34),
            on_tap=Set(**{into: f"{done}{comma} {person.name}, ".lstrip()}),
            pad=(7, 16),
            bg=SURFACE,
        )
        for person in people
        if found(last, person.name, person.email)
    ]
    field = Field(name, typed, into, hint="Name or address", grow=True, pad=(14, 0))
    return [Row(Note(name, size=15, width=44), field, pad=(0, 16), css=_RULE), *suggestions[:4]]
