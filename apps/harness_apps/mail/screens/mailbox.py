"""Lists of mail: folders, the inbox's categories, and search."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from harness.sdk import World, ui
from harness_apps.mail import commands
from harness_apps.mail.catalogue import CATEGORIES, INBOX, TRASH, VIEWS
from harness_apps.mail.screens import away, compose, reading
from harness_apps.mail.state import DRAFTS, RECEIVED, SENT, Draft, Mail, Received, Sent
from harness_apps.shared.account import owner

_PAGE = 25
_SEARCH = "Search in mail"


class Mailbox(ui.Screen):
    folder: str = INBOX
    category: str = "Primary"
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        if self.folder == "Drafts":
            rows = [_draft_row(draft) for draft in world[DRAFTS]]
        else:
            rows = _rows(world, self._mail(world), self.shown, with_folder=self.folder == "Starred")
        return ui.Column(
            ui.Row(
                ui.IconButton("menu", "Folders", ui.Go(Folders(self.folder))),
                ui.Row(ui.Note(_SEARCH, size=16), on_tap=ui.Go(Search()), height=48, grow=True),
                ui.IconButton("tree-palm", "Auto-reply", ui.Go(away.AutoReplies())),
                margin=(6, 12),
                pad=(0, 4),
                gap=4,
                radius=26,
                bg=ui.SURFACE,
            ),
            ui.Row(ui.Heading(self.folder, size=22, lines=1), label="Current folder", pad=(4, 16)),
            self.folder == INBOX and self._categories(world),
            ui.List(
                rows or ui.Empty("mail-open", "Nothing here"),
                key=f"{self.folder}/{self.category}",
                pad=(0, 0, 84, 0),
            ),
            ui.Fab("pencil", "Compose", ui.Go(compose.Compose()), extended=True),
        )

    def _mail(self, world: World) -> Sequence[Mail]:
        if self.folder == "Sent":
            return list(world[SENT])
        if self.folder == "Starred":
            return [mail for mail in world[RECEIVED].where(starred=True) if mail.folder != TRASH]
        if self.folder == INBOX:
            return world[RECEIVED].where(folder=INBOX, category=self.category)
        return world[RECEIVED].where(folder=self.folder)

    def _categories(self, world: World) -> ui.Node:
        unread = commands.unread_ids(world)
        fresh = {mail.category for mail in world[RECEIVED].where(folder=INBOX) if mail.id in unread}

        def tab(name: str, icon: str) -> ui.Node:
            on = name == self.category
            dot = ui.Column(width=8, height=8, radius=4, bg=ui.ACCENT, at=(0, -6, None, None))
            return ui.Center(
                ui.Column(ui.Icon(icon, size=20), name in fresh and dot),
                ui.Text(name, size=12.5, weight=600),
                color=ui.ACCENT if on else ui.MUTED,
                css=f"border-bottom:{f'3px solid {ui.ACCENT}' if on else f'1px solid {ui.LINE}'}",
                height=54,
                gap=2,
                grow=True,
                role="tab",
                selected=on,
                on_tap=ui.Set(category=name, shown=_PAGE),
            )

        return ui.Row(tab(*entry) for entry in CATEGORIES.items())


class Folders(ui.Screen):
    overlay = True
    current: str

    def render(self, world: World) -> ui.Node:
        def entry(name: str, icon: str) -> ui.Node:
            on = name == self.current
            return ui.Row(
                ui.Icon(icon, size=20),
                ui.Text(name, weight=600 if on else 500, lines=1),
                selected=on,
                on_tap=(ui.Back(), ui.Set(folder=name, shown=_PAGE)),
                height=42,
                pad=(0, 16),
                gap=16,
                radius=21,
                bg=ui.TINT if on else "",
                color=ui.ACCENT if on else "",
            )

        return ui.Column(
            ui.Column(
                ui.Heading("Postly", size=24, color=ui.ACCENT),
                ui.Note(owner(world).email),
                pad=(16, 24, 10, 24),
            ),
            ui.List(
                (entry(*view) for view in VIEWS.items()),
                ui.Divider(margin=(6, 0)),
                (entry(name, "folder") for name in commands.folders(world)),
                ui.Button("New folder", ui.Swap(NewFolder()), look="text", icon="plus"),
                pad=(0, 8),
            ),
            width=280,
            height="100%",
            bg=ui.BACKGROUND,
            radius=(0, 18, 18, 0),
        )


class NewFolder(ui.Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> ui.Node:
        create = (ui.Do(commands.create_folders, self.name), ui.Back(), ui.Toast("Folder created"))
        return ui.Dialog(
            "New folder", ui.Input("Name", self.name, "name"), verb="Create", then=create
        )


class Search(ui.Screen):
    query: str = ""
    scope: str = "All mail"
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        pool: list[Mail] = [
            *(world[RECEIVED] if self.scope != "Sent" else ()),
            *(world[SENT] if self.scope != "Received" else ()),
        ]
        if self.query.strip():
            hits = [m for m in pool if ui.found(self.query, _people(m), m.subject, m.body)]
            rows = _rows(world, hits, self.shown, with_folder=True) or [
                ui.Empty("search-x", "No matches", "Try fewer words.")
            ]
        else:
            rows = [
                ui.Empty("mail-search", "Search every folder", "By person, subject or any word.")
            ]
        return ui.Column(
            ui.Row(
                ui.BackButton(),
                ui.SearchField(_SEARCH, self.query, autofocus=True, grow=True),
                pad=(6, 12, 6, 4),
            ),
            ui.Row(
                ui.Chips(("All mail", "Received", "Sent"), self.scope, "scope", radius=9),
                gap=8,
                pad=(4, 16, 8, 16),
            ),
            ui.List(rows, key=f"{self.query}/{self.scope}"),
        )


def _people(mail: Mail) -> str:
    if isinstance(mail, Received):
        return mail.sender
    return commands.listed(mail.to | mail.cc)


def _rows(world: World, mail: Sequence[Mail], shown: int, *, with_folder: bool) -> list[ui.Node]:
    unread, newest = commands.unread_ids(world), sorted(mail, key=lambda m: m.at)[::-1]
    rows = [_row(m, world.today, m.id in unread, with_folder) for m in newest[:shown]]
    if more := ui.ShowMore(len(newest), shown, _PAGE):
        rows.append(more)
    return rows


@lru_cache(maxsize=1024)
def _row(mail: Mail, today: date, unread: bool, with_folder: bool) -> ui.Node:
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
            ui.Note(" ".join(mail.body.split())[:70], lines=1) if mail.body else None,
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


def _draft_row(draft: Draft) -> ui.Node:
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
