"""The rows and chips that folders and search results share."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.mail import commands
from harness_apps.mail.screens import compose, reading
from harness_apps.mail.state import Draft, Mail, Sent

PAGE = 20
SEARCH = "Search in mail"
CHIP: ui.Props = {"height": 32, "radius": 9, "size": 13, "pad": (0, 10)}


def day(mail: Mail) -> date:
    return mail.at.date()


def unread_chip(on: bool) -> ui.Node:
    return ui.Chip(
        "Unread", ui.Set(only_unread=not on), **CHIP | ui.Props(role="checkbox", selected=on)
    )


def mail_rows(
    world: World,
    mail: Sequence[Mail],
    shown: int,
    unread: set[str],
    *,
    with_folder: bool,
    query: str = "",
) -> list[ui.Node]:
    rows = [_row(m, world.today, m.id in unread, with_folder, query) for m in mail[:shown]]
    if more := ui.ShowMore(len(mail), shown, PAGE):
        rows.append(more)
    return rows


@lru_cache(maxsize=1024)
def _row(mail: Mail, today: date, unread: bool, with_folder: bool, query: str) -> ui.Node:
    weight, star, tag = 700 if unread else 400, None, ""
    if isinstance(mail, Sent):
        face, title = min(mail.to), f"To: {commands.listed(mail.to)}"
        tag = f"Cc: {commands.listed(mail.cc)}" if mail.cc else ""
    else:
        face = title = mail.sender
        star = reading.star(mail, width=32, height=32, size=19)
        tag = mail.folder if with_folder else ""
    when = ui.clock_time(mail.at) if mail.at.date() == today else ui.short_date(mail.at)
    return ui.Row(
        ui.Avatar(face, 40),
        ui.Column(
            ui.Text(title, size=15.5, weight=700 if unread else 500, lines=1),
            ui.Text(mail.subject or "(no subject)", size=14, weight=weight, lines=1),
            _snippet(mail, query) if mail.body else None,
            ui.Row(ui.Badge(tag, bg=ui.SURFACE, color=ui.MUTED), pad=(2, 0, 0, 0)) if tag else None,
            grow=True,
        ),
        ui.Column(
            ui.Note(when, size=12, weight=weight, color=ui.ACCENT if unread else ui.MUTED),
            star,
            align="end",
            gap=6,
        ),
        label=f"{title}: {mail.subject}",
        shows=mail,
        on_tap=ui.Go(reading.Conversation(mail.id)),
        align="start",
        pad=(9, 12, 9, 16),
        gap=12,
    )


def _snippet(mail: Mail, query: str) -> ui.Node:
    if query:
        return ui.Note(ui.excerpt(mail.body, query, 64), lines=2)
    return ui.Note(" ".join(mail.body.split())[:70], lines=1)


def draft_row(draft: Draft) -> ui.Node:
    editor = compose.Compose(
        draft.to, draft.cc, draft.subject, draft.body, draft.replies_to, draft.forwards, draft.id
    )
    return ui.ListRow(
        f"Draft: {draft.subject or '(no subject)'}",
        draft.to,
        lead="file-pen",
        shows=draft,
        on_tap=ui.Go(editor),
        pad=(11, 16),
    )
