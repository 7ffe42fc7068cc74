"""Reading one note."""

from harness.sdk import World, ui
from harness_apps.notes import commands
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.screens import editor, sharing
from harness_apps.notes.state import NOTES, SHARES


class NotePage(ui.Screen):
    note_id: str

    def render(self, world: World) -> ui.Node:
        note = world[NOTES][self.note_id]
        move = ui.Choose(
            "Move to",
            list(NOTEBOOKS),
            note.notebook,
            lambda to: ui.Do(commands.move_note, note.id, to),
        )
        trash = (
            ui.Do(commands.set_trashed, note.id, True),
            ui.Back(),
            ui.Toast("Moved to the trash"),
        )
        menu = ui.Menu(
            "",
            [("folder-input", "Move to notebook", ui.Go(move)), ("trash", "Move to trash", trash)],
        )
        items = (
            ui.Option(
                item.text,
                ui.Do(commands.toggle_item, note.id, position),
                item.checked,
                role="checkbox",
                pad=(8, 0),
            )
            for position, item in enumerate(note.items)
        )
        people = (
            ui.ListRow(
                share.person,
                commands.access_text(share.can_edit),
                lead=ui.Avatar(share.person, 34),
                trail=ui.IconButton(
                    "x",
                    f"Stop sharing with {share.person}",
                    ui.Do(commands.stop_sharing, share.id),
                    size=18,
                ),
                shows=share,
            )
            for share in world[SHARES].where(note=note.id)
        )
        edit = editor.Editor(note.title, note.body, note.items, note.notebook, note.color, note.id)
        return ui.Column(
            ui.TopBar(
                "",
                ui.IconButton(
                    "pin",
                    "Pin",
                    ui.Do(commands.toggle_pin, note.id),
                    filled=note.pinned,
                    selected=note.pinned,
                ),
                ui.IconButton("user-plus", "Share", ui.Go(sharing.ShareNote(note.id))),
                ui.IconButton("ellipsis-vertical", "More", ui.Go(menu)),
            ),
            ui.List(
                ui.Heading(note.title or "Untitled", size=26, weight=600),
                ui.Row(
                    ui.Badge(note.notebook, bg="#00000012"),
                    ui.Text(ui.day_and_time(note.created_at, world.today), size=13, color=ui.MUTED),
                    gap=8,
                ),
                ui.Text(note.body, size=16, css="line-height:1.5") if note.body else None,
                ui.Column(items),
                people,
                gap=12,
                pad=(20, 20, 88, 20),
                margin=(0, 10, 6, 10),
                radius=22,
                bg=COLORS[note.color],
                border="#0000000f",
            ),
            ui.Fab("pencil", "Edit", ui.Go(edit)),
            shows=note,
        )
