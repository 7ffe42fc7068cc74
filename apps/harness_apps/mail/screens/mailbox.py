"""Lists of mail: folders, the inbox's categories, and search."""

from collections.abc import Sequence

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    BACKGROUND,
    LINE,
    MUTED,
    SURFACE,
    TINT,
    Avatar,
    Back,
    Badge,
    Button,
    Center,
    Chips,
    Column,
    Dialog,
    Divider,
    Do,
    Empty,
    Fab,
    Go,
    Heading,
    Icon,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Set,
    Swap,
    Text,
    Toast,
    clock_time,
    found,
    short_date,
)
from harness_apps.mail import commands
from harness_apps.mail.catalogue import CATEGORIES, INBOX, TRASH, VIEWS
from harness_apps.mail.screens import away, compose, reading
from harness_apps.mail.state import DRAFTS, RECEIVED, SENT, Draft, Mail, Received, Sent
from harness_apps.shared.account import owner

_PAGE = 25
_SEARCH = "Search in mail"


class Mailbox(Screen):
    folder: str = INBOX
    category: str = "Primary"
    limit: int = _PAGE

    def render(self, world: World) -> Node:
        if self.folder == "Drafts":
            rows = [_draft_row(draft) for draft in world[DRAFTS]]
        else:
            rows = _rows(world, self._mail(world), self.limit, with_folder=self.folder == "Starred")
        return Column(
            Row(
                IconButton("menu", "Folders", Go(Folders(self.folder))),
                Row(Note(_SEARCH, size=16), on_tap=Go(Search()), height=48, grow=True),
                IconButton("tree-palm", "Auto-reply", Go(away.AutoReplies())),
                margin=(6, 12),
                pad=(0, 4),
                gap=4,
                radius=26,
                bg=SURFACE,
            ),
            Row(Heading(self.folder, size=22, lines=1), label="Current folder", pad=(4, 16)),
            self.folder == INBOX and self._categories(world),
            List(
                rows or Empty("mail-open", "Nothing here"),
                key=f"{self.folder}/{self.category}",
                pad=(0, 0, 84, 0),
            ),
            Fab("pencil", "Compose", Go(compose.Compose()), extended=True),
        )

    def _mail(self, world: World) -> Sequence[Mail]:
        if self.folder == "Sent":
            return list(world[SENT])
        if self.folder == "Starred":
            return [mail for mail in world[RECEIVED].where(starred=True) if mail.folder != TRASH]
        if self.folder == INBOX:
            return world[RECEIVED].where(folder=INBOX, category=self.category)
        return world[RECEIVED].where(folder=self.folder)

    def _categories(self, world: World) -> Node:
        unread = commands.unread_ids(world)
        fresh = {mail.category for mail in world[RECEIVED].where(folder=INBOX) if mail.id in unread}

        def tab(name: str, icon: str) -> Node:
            on = name == self.category
            dot = Column(width=8, height=8, radius=4, bg=ACCENT, at=(0, -6, None, None))
            return Center(
                Column(Icon(icon, size=20), name in fresh and dot),
                Text(name, size=12.5, weight=600),
                color=ACCENT if on else MUTED,
                css=f"border-bottom:{f'3px solid {ACCENT}' if on else f'1px solid {LINE}'}",
                height=54,
                gap=2,
                grow=True,
                role="tab",
                selected=on,
                on_tap=Set(category=name, limit=_PAGE),
            )

        return Row(tab(*entry) for entry in CATEGORIES.items())


class Folders(Screen):
    overlay = True
    current: str

    def render(self, world: World) -> Node:
        def entry(name: str, icon: str) -> Node:
            on = name == self.current
            return Row(
                Icon(icon, size=20),
                Text(name, weight=600 if on else 500, lines=1),
                selected=on,
                on_tap=(Back(), Set(folder=name, limit=_PAGE)),
                height=42,
                pad=(0, 16),
                gap=16,
                radius=21,
                bg=TINT if on else "",
                color=ACCENT if on else "",
            )

        return Column(
            Column(
                Heading("Postly", size=24, color=ACCENT),
                Note(owner(world).email),
                pad=(16, 24, 10, 24),
            ),
            List(
                (entry(*view) for view in VIEWS.items()),
                Divider(margin=(6, 0)),
                (entry(name, "folder") for name in commands.folders(world)),
                Button("New folder", Swap(NewFolder()), look="text", icon="plus"),
                pad=(0, 8),
            ),
            width=280,
            height="100%",
            bg=BACKGROUND,
            radius=(0, 18, 18, 0),
        )


class NewFolder(Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> Node:
        create = (Do(commands.create_folders, self.name), Back(), Toast("Folder created"))
        buttons = [Button("Cancel", Back(), look="text"), Button("Create", create, look="text")]
        return Dialog("New folder", Input("Name", self.name, "name"), buttons=buttons)


class Search(Screen):
    query: str = ""
    scope: str = "All mail"
    limit: int = _PAGE

    def render(self, world: World) -> Node:
        pool: list[Mail] = [
            *(world[RECEIVED] if self.scope != "Sent" else ()),
            *(world[SENT] if self.scope != "Received" else ()),
        ]
        if self.query.strip():
            hits = [m for m in pool if found(self.query, _people(m), m.subject, m.body)]
            rows = _rows(world, hits, self.limit, with_folder=True) or [
                Empty("search-x", "No matches", "Try fewer words.")
            ]
        else:
            rows = [Empty("mail-search", "Search every folder", "By person, subject or any word.")]
        return Column(
            Row(
                IconButton("arrow-left", "Back", Back()),
                SearchField(_SEARCH, self.query, autofocus=True, grow=True),
                pad=(6, 12, 6, 4),
            ),
            Row(
                Chips(("All mail", "Received", "Sent"), self.scope, "scope", radius=9),
                gap=8,
                pad=(4, 16, 8, 16),
            ),
            List(rows, key=f"{self.query}/{self.scope}"),
        )


def _people(mail: Mail) -> str:
    if isinstance(mail, Received):
        return mail.sender
    return commands.listed(mail.to | mail.cc)


def _rows(world: World, mail: Sequence[Mail], limit: int, *, with_folder: bool) -> list[Node]:
    unread, newest = commands.unread_ids(world), sorted(mail, key=lambda m: m.at)[::-1]
    rows = [_row(world, m, m.id in unread, with_folder) for m in newest[:limit]]
    if len(newest) > limit:
        rows.append(Button("Show more", Set(limit=limit + _PAGE), look="text"))
    return rows


def _row(world: World, mail: Mail, unread: bool, with_folder: bool) -> Node:
    weight, star, tag = 700 if unread else 400, None, ""
    if isinstance(mail, Sent):
        face, title = min(mail.to), f"To: {commands.listed(mail.to)}"
        tag = f"Cc: {commands.listed(mail.cc)}" if mail.cc else ""
    else:
        face = title = mail.sender
        star = reading.star(mail, width=32, height=32, size=19)
        tag = mail.folder if with_folder else ""
    when = clock_time(mail.at) if mail.at.date() == world.today else short_date(mail.at)
    return Row(
        Avatar(face, 40),
        Column(
            Text(title, size=15.5, weight=700 if unread else 500, lines=1),
            Text(mail.subject or "(no subject)", size=14, weight=weight, lines=1),
            Note(" ".join(mail.body.split())[:70], lines=1) if mail.body else None,
            Row(Badge(tag, bg=SURFACE, color=MUTED), pad=(2, 0, 0, 0)) if tag else None,
            grow=True,
        ),
        Column(
            Note(when, size=12, weight=weight, color=ACCENT if unread else MUTED),
            star,
            align="end",
            gap=6,
        ),
        label=f"{title}: {mail.subject}",
        shows=mail,
        on_tap=Go(reading.Conversation(mail.id)),
        align="start",
        pad=(9, 12, 9, 16),
        gap=12,
    )


def _draft_row(draft: Draft) -> Node:
    editor = compose.Compose(
        draft.to, draft.cc, draft.subject, draft.body, draft.replies_to, draft.forwards, draft.id
    )
    return ListRow(
        f"Draft: {draft.subject or '(no subject)'}",
        draft.to,
        lead="file-pen",
        shows=draft,
        on_tap=Go(editor),
        pad=(11, 16),
    )
