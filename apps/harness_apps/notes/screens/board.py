"""Finding a note: the board, the notebooks and the trash."""

from collections.abc import Iterable

from harness.sdk import World, ui
from harness_apps.notes import commands
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.screens import editor, page, sharing
from harness_apps.notes.state import NOTES, Note


class Board(ui.Screen):
    query: str = ""
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        notes = [
            n for n in world[NOTES] if not n.trashed and ui.found(self.query, n.text, n.notebook)
        ]
        return ui.Column(
            ui.TopBar(
                "Jotter",
                ui.IconButton("users", "Shared notes", ui.Go(sharing.Shared())),
                ui.IconButton("library-big", "Notebooks", ui.Go(Notebooks())),
                back=False,
            ),
            ui.SearchField("Search your notes", self.query, margin=(0, 14, 10, 14), radius=14),
            _wall(notes, self.query, self.shown),
            ui.Fab("pen-line", "New note", ui.Go(editor.Editor()), extended=True),
        )


class Notebooks(ui.Screen):
    def render(self, world: World) -> ui.Node:
        covers = (
            ui.Column(
                ui.Icon(icon, size=26, color=ui.ACCENT),
                ui.Heading(name, size=18, pad=(22, 0, 0, 0)),
                ui.Text(
                    ui.plural(len(world[NOTES].where(notebook=name, trashed=False)), "note"),
                    size=13,
                    color=ui.MUTED,
                ),
                on_tap=ui.Go(Notebook(name)),
                pad=14,
                radius=(4, 16, 16, 4),
                bg=paper,
                css="border-left:9px solid #00000018;box-shadow:inset 0 0 0 1px #0000000f",
            )
            for (name, icon), paper in zip(NOTEBOOKS.items(), COLORS.values(), strict=True)
        )
        trash = ui.Center(
            ui.Icon("trash"),
            ui.Text("Trash"),
            on_tap=ui.Go(Trash()),
            gap=6,
            radius=16,
            bg=ui.SURFACE,
        )
        return ui.Column(
            ui.TopBar("Notebooks"), ui.List(ui.Grid(2, covers, trash, gap=12), pad=(4, 14, 14, 14))
        )


class Notebook(ui.Screen):
    name: str
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        return ui.Column(
            ui.TopBar(self.name),
            _wall(world[NOTES].where(notebook=self.name, trashed=False), "", self.shown),
            ui.Fab("pen-line", "New note", ui.Go(editor.Editor(notebook=self.name)), extended=True),
        )


class Trash(ui.Screen):
    def render(self, world: World) -> ui.Node:
        rows = [
            ui.ListRow(
                note.title or "Untitled",
                f"{note.notebook} · {ui.short_date(note.created_at)}",
                trail=ui.Button(
                    "Restore", ui.Do(commands.set_trashed, note.id, False), look="text"
                ),
                shows=note,
            )
            for note in world[NOTES].where(trashed=True)
        ]
        return ui.Column(
            ui.TopBar("Trash"),
            ui.List(rows or ui.Empty("trash", "The trash is empty"), pad=(0, 16)),
        )


def _wall(notes: Iterable[Note], key: str, shown: int) -> ui.Node:
    newest = sorted(notes, key=lambda note: (note.pinned, note.created_at), reverse=True)
    if not newest:
        return ui.List(ui.Empty("notebook-pen", "No notes here"), key=key)
    sides = (ui.Column(map(_card, newest[side:shown:2]), gap=10, grow=True) for side in (0, 1))
    return ui.List(
        ui.Row(sides, gap=10, align="start"),
        ui.ShowMore(len(newest), shown, ui.PAGE),
        key=key,
        pad=(0, 14, 88, 14),
    )


def _card(note: Note) -> ui.Node:
    items = (
        ui.Row(
            ui.Icon("square-check" if i.checked else "square", size=14, color=ui.MUTED),
            ui.Text(i.text, size=13, lines=3),
            gap=6,
        )
        for i in note.items[:3]
    )
    paper = "" if note.color == "Plain" else f" · {note.color}"
    return ui.Column(
        ui.Row(
            ui.Heading(note.title or "Untitled", size=15, weight=600, grow=True, lines=4),
            note.pinned and ui.Icon("pin", size=14),
        ),
        ui.Text(note.body, size=13, lines=3) if note.body else None,
        items,
        ui.Text(
            f"{note.notebook}{paper} · {ui.short_date(note.created_at)}", size=11, color=ui.MUTED
        ),
        on_tap=ui.Go(page.NotePage(note.id)),
        shows=note,
        pad=11,
        gap=5,
        radius=14,
        bg=COLORS[note.color],
        border=ui.LINE if note.color == "Plain" else "",
    )
