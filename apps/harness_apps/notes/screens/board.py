"""Finding a note: the board, the notebooks and the trash."""

from collections.abc import Iterable

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    MUTED,
    SURFACE,
    Button,
    Center,
    Column,
    Do,
    Empty,
    Fab,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Row,
    Screen,
    SearchField,
    Text,
    TopBar,
    found,
    plural,
    short_date,
)
from harness_apps.notes import commands
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.screens import editor, page, sharing
from harness_apps.notes.state import NOTES, Note


class Board(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        notes = [n for n in world[NOTES] if not n.trashed and found(self.query, n.text, n.notebook)]
        return Column(
            TopBar(
                "Jotter",
                IconButton("users", "Shared notes", Go(sharing.Shared())),
                IconButton("library-big", "Notebooks", Go(Notebooks())),
                back=False,
            ),
            SearchField("Search your notes", self.query, margin=(0, 14, 10, 14), radius=14),
            _wall(notes, self.query),
            Fab("pen-line", "New note", Go(editor.Editor()), extended=True),
        )


class Notebooks(Screen):
    def render(self, world: World) -> Node:
        covers = (
            Column(
                Icon(icon, size=26, color=ACCENT),
                Heading(name, size=18, pad=(22, 0, 0, 0)),
                Text(
                    plural(len(world[NOTES].where(notebook=name, trashed=False)), "note"),
                    size=13,
                    color=MUTED,
                ),
                on_tap=Go(Notebook(name)),
                pad=14,
                radius=(4, 16, 16, 4),
                bg=paper,
                css="border-left:9px solid #00000018;box-shadow:inset 0 0 0 1px #0000000f",
            )
            for (name, icon), paper in zip(NOTEBOOKS.items(), COLORS.values(), strict=True)
        )
        trash = Center(
            Icon("trash"), Text("Trash"), on_tap=Go(Trash()), gap=6, radius=16, bg=SURFACE
        )
        return Column(
            TopBar("Notebooks"), List(Grid(2, covers, trash, gap=12), pad=(4, 14, 14, 14))
        )


class Notebook(Screen):
    name: str

    def render(self, world: World) -> Node:
        return Column(
            TopBar(self.name),
            _wall(world[NOTES].where(notebook=self.name, trashed=False), ""),
            Fab("pen-line", "New note", Go(editor.Editor(notebook=self.name)), extended=True),
        )


class Trash(Screen):
    def render(self, world: World) -> Node:
        rows = [
            ListRow(
                note.title or "Untitled",
                f"{note.notebook} · {short_date(note.created_at)}",
                trail=Button("Restore", Do(commands.set_trashed, note.id, False), look="text"),
                shows=note,
            )
            for note in world[NOTES].where(trashed=True)
        ]
        return Column(
            TopBar("Trash"), List(rows or Empty("trash", "The trash is empty"), pad=(0, 16))
        )


def _wall(notes: Iterable[Note], key: str) -> Node:
    newest = sorted(notes, key=lambda note: (note.pinned, note.created_at), reverse=True)
    if not newest:
        return List(Empty("notebook-pen", "No notes here"), key=key)
    sides = (Column(map(_card, newest[side::2]), gap=10, grow=True) for side in (0, 1))
    return List(Row(sides, gap=10, align="start"), key=key, pad=(0, 14, 88, 14))


def _card(note: Note) -> Node:
    items = (
        Row(
            Icon("square-check" if i.checked else "square", size=14, color=MUTED),
            Text(i.text, size=13),
            gap=6,
        )
        for i in note.items[:3]
    )
    paper = "" if note.color == "Plain" else f" · {note.color}"
    return Column(
        Row(
            Heading(note.title or "Untitled", size=15, weight=600, grow=True),
            note.pinned and Icon("pin", size=14),
        ),
        Text(note.body, size=13, lines=3) if note.body else None,
        items,
        Text(f"{note.notebook}{paper} · {short_date(note.created_at)}", size=11, color=MUTED),
        on_tap=Go(page.NotePage(note.id)),
        shows=note,
        pad=11,
        gap=5,
        radius=14,
        bg=COLORS[note.color],
        border=LINE if note.color == "Plain" else "",
    )
