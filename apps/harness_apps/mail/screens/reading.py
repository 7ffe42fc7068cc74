"""Reading a conversation, and filing its mail."""

from typing import Unpack

from harness.sdk import World, ui
from harness_apps.mail import commands
from harness_apps.mail.catalogue import ARCHIVE, INBOX, TRASH
from harness_apps.mail.screens import compose
from harness_apps.mail.state import RECEIVED, Mail, Received, Sent
from harness_apps.shared.account import owner


class Conversation(ui.Screen):
    """The whole thread. Its buttons act on the mail that was opened."""

    mail_id: str
    whole: bool = False
    """False folds away what came before the mail that was opened, if that is more than one."""

    def on_open(self, world: World) -> None:
        if self.mail_id in world[RECEIVED]:
            commands.mark(world, self.mail_id, True)

    def render(self, world: World) -> ui.Node:
        mail = commands.find_mail(world, self.mail_id)
        received = mail if isinstance(mail, Received) else None
        topic = mail.subject.removeprefix("Re: ").removeprefix("Fwd: ")
        back_to = mail.sender if isinstance(mail, Received) else commands.listed(mail.to)
        reply = compose.Compose(to=back_to, subject=f"Re: {topic}", replies_to=mail.id)
        forward = compose.Compose(subject=f"Fwd: {topic}", forwards=mail.id)
        title = ui.Row(
            ui.Column(
                ui.Heading(mail.subject or "(no subject)", size=21, weight=500),
                ui.Row(
                    ui.Badge(received.folder if received else "Sent", bg=ui.SURFACE, color=ui.MUTED)
                ),
                grow=True,
                gap=6,
            ),
            star(received) if received else None,
            shows=mail,
            align="start",
            pad=(0, 6 if received else 16, 0, 16),
        )
        thread = commands.conversation(world, mail)
        before = thread.index(mail)
        folded = 0 if self.whole or before < 2 else before
        unfold = ui.Button(
            f"{folded} earlier messages",
            ui.Set(whole=True),
            look="tonal",
            height=36,
            margin=(12, 16, 0, 16),
        )
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.Spacer(),
                _filing(received) if received else None,
                height=56,
                pad=(0, 6),
            ),
            ui.List(title, folded > 0 and unfold, (_letter(world, m) for m in thread[folded:])),
            ui.Row(
                ui.Button("Reply", ui.Go(reply), look="outline", icon="reply", grow=True),
                ui.Button("Forward", ui.Go(forward), look="outline", icon="forward", grow=True),
                pad=(10, 16),
                gap=10,
            ),
        )


class MoveTo(ui.Screen):
    overlay = True
    mail_id: str

    def render(self, world: World) -> ui.Node:
        mail = world[RECEIVED][self.mail_id]
        places = {INBOX: "inbox", ARCHIVE: "archive"} | dict.fromkeys(
            commands.folders(world), "folder"
        )
        rows = (
            ui.ListRow(name, lead=icon, on_tap=(ui.Back(), _move(mail, name)))
            for name, icon in places.items()
            if name != mail.folder
        )
        return ui.Sheet("Move to", rows)


def star(mail: Received, **props: Unpack[ui.Props]) -> ui.Node:
    style: ui.Props = {"selected": mail.starred, "color": "#f2a100" if mail.starred else ui.MUTED}
    return ui.IconButton(
        "star", "Star", ui.Do(commands.toggle_star, mail.id), filled=mail.starred, **style | props
    )


def quoted(world: World, mail_id: str) -> ui.Node | None:
    """A forwarded mail, as it goes along."""
    if not isinstance(mail := world.find(mail_id), Received | Sent):
        return None
    sender = mail.sender if isinstance(mail, Received) else owner(world).name
    return ui.Column(
        ui.Note(f"Forwarded from {sender} · {ui.short_date(mail.at)}"),
        ui.Text(mail.subject, size=14, weight=600),
        ui.Text(mail.body, size=14, css="white-space:pre-wrap"),
        pad=(2, 0, 2, 12),
        gap=4,
        css=f"border-left:3px solid {ui.LINE}",
    )


def _move(mail: Received, folder: str) -> ui.Effect:
    return ui.Do(commands.move, mail.id, folder), ui.Back(), ui.Toast(f"Moved to {folder}")


def _filing(mail: Received) -> list[ui.Node]:
    return [
        ui.IconButton("archive", "Archive", _move(mail, ARCHIVE), disabled=mail.folder == ARCHIVE),
        ui.IconButton("trash", "Delete", _move(mail, TRASH), disabled=mail.folder == TRASH),
        ui.IconButton("mail", "Mark as unread", (ui.Do(commands.mark, mail.id, False), ui.Back())),
        ui.IconButton("folder-input", "Move to", ui.Go(MoveTo(mail.id))),
    ]


def _letter(world: World, mail: Mail) -> ui.Node:
    if isinstance(mail, Received):
        name, lines = mail.sender, [commands.address_of(world, mail.sender), "To: me"]
    else:
        name, lines = owner(world).name, [f"To: {commands.listed(mail.to)}"]
        lines += [f"Cc: {commands.listed(mail.cc)}"] if mail.cc else []
    paragraphs = [
        ui.Text(part, css="white-space:pre-wrap;line-height:1.45")
        for part in mail.body.split("\n\n")
        if part
    ]
    is_receipt = isinstance(mail, Received) and mail.category == "Purchases"
    return ui.Column(
        ui.Row(
            ui.Avatar(name, 40),
            ui.Column(
                ui.Text(name, weight=600),
                (ui.Note(line) for line in lines),
                ui.Note(ui.day_and_time(mail.at, world.today)),
                grow=True,
            ),
            align="start",
            gap=12,
        ),
        ui.Card(ui.Icon("receipt", color=ui.ACCENT), paragraphs, bg=ui.SURFACE)
        if is_receipt
        else paragraphs,
        quoted(world, mail.forwards) if isinstance(mail, Sent) else None,
        ui.Divider(),
        shows=mail,
        pad=(16, 16, 0, 16),
        gap=12,
    )
