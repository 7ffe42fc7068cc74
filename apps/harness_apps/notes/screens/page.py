"""Reading one note."""

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    Avatar,
    Back,
    Badge,
    Choose,
    Column,
    Do,
    Fab,
    Go,
    Heading,
    IconButton,
    List,
    ListRow,
    Menu,
    Node,
    Option,
    Row,
    Screen,
    Text,
    Toast,
    TopBar,
    day_and_time,
)
from harness_apps.notes import commands
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.screens import editor, sharing
from harness_apps.notes.state import NOTES, SHARES


class NotePage(Screen):
    note_id: str

    def render(self, world: World) -> Node:
        note = world[NOTES][self.note_id]
        move = Choose(
            "Move to",
            list(NOTEBOOKS),
            note.notebook,
            lambda to: Do(commands.move_note, note.id, to),
        )
        trash = (Do(commands.set_trashed, note.id, True), Back(), Toast("Moved to the trash"))
        menu = Menu(
            "",
            [("folder-input", "Move to notebook", Go(move)), ("trash", "Move to trash", trash)],
        )
        items = (
            Option(
                item.text,
                Do(commands.toggle_item, note.id, position),
                item.checked,
                role="checkbox",
                pad=(8, 0),
            )
            for position, item in enumerate(note.items)
        )
        people = (
            ListRow(
                share.person,
                commands.access_text(share.can_edit),
                lead=Avatar(share.person, 34),
                trail=IconButton(
                    "x",
                    f"Stop sharing with {share.person}",
                    Do(commands.stop_sharing, share.id),
                    size=18,
                ),
                shows=share,
            )
            for share in world[SHARES].where(note=note.id)
        )
        edit = editor.Editor(note.title, note.body, note.items, note.notebook, note.color, note.id)
        return Column(
            TopBar(
                "",
                IconButton(
                    "pin",
                    "Pin",
                    Do(commands.toggle_pin, note.id),
                    filled=note.pinned,
                    selected=note.pinned,
                ),
                IconButton("user-plus", "Share", Go(sharing.ShareNote(note.id))),
                IconButton("ellipsis-vertical", "More", Go(menu)),
            ),
            List(
                Heading(note.title or "Untitled", size=26, weight=600),
                Row(
                    Badge(note.notebook, bg="#00000012"),
                    Text(day_and_time(note.created_at, world.today), size=13, color=MUTED),
                    gap=8,
                ),
                Text(note.body, size=16, css="line-height:1.5") if note.body else None,
                Column(items),
                people,
                gap=12,
                pad=(20, 20, 88, 20),
                margin=(0, 10, 6, 10),
                radius=22,
                bg=COLORS[note.color],
                border="#0000000f",
            ),
            Fab("pencil", "Edit", Go(edit)),
            shows=note,
        )
