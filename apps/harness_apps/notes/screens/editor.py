"""Writing a note."""

from dataclasses import replace

from harness.sdk import World, ui
from harness_apps.notes import commands
from harness_apps.notes.catalogue import COLORS, NOTEBOOKS
from harness_apps.notes.state import NOTES, Item, Note


class Editor(ui.Screen):
    guarded = ("title", "body", "items", "next_item", "notebook", "color")
    title: str = ""
    body: str = ""
    items: tuple[Item, ...] = ()
    notebook: str = "Inbox"
    color: str = "Plain"
    note_id: str = ""
    next_item: str = ""

    def render(self, world: World) -> ui.Node:
        items = (
            (*self.items, Item(self.next_item.strip())) if self.next_item.strip() else self.items
        )
        note = world[NOTES][self.note_id] if self.note_id else Note(title="")
        note = replace(
            note,
            title=self.title,
            body=self.body,
            items=items,
            notebook=self.notebook,
            color=self.color,
        )
        save = (ui.Do(commands.save_note, note), ui.Back(), ui.Toast(f"Saved to {self.notebook}"))
        add = ui.Field(
            "Add a checklist item",
            self.next_item,
            "next_item",
            on_submit=ui.Set(items=items, next_item=""),
            grow=True,
            pad=(10, 0),
        )
        return ui.Column(
            ui.TopBar(
                "Edit note" if self.note_id else "New note",
                ui.Button("Save", save, height=38, margin=(0, 6)),
            ),
            ui.List(
                ui.Field(
                    "Title", self.title, "title", font="Fraunces", size=23, weight=600, pad=(8, 0)
                ),
                ui.Field(
                    "Note",
                    self.body,
                    "body",
                    multiline=True,
                    size=16,
                    pad=(8, 0),
                    css="min-height:110px",
                ),
                (self._item(position) for position in range(len(self.items))),
                ui.Row(ui.Icon("plus", size=20, color=ui.MUTED), add, gap=12),
                pad=(10, 20),
                margin=(0, 10),
                radius=22,
                bg=COLORS[self.color],
                border="#0000000f",
            ),
            ui.Carousel(
                ui.Chips(NOTEBOOKS, self.notebook, "notebook", radius=10),
                key="Notebooks",
                gap=6,
                pad=(10, 10, 4, 10),
            ),
            ui.Row(map(self._swatch, COLORS), justify="between", pad=(4, 10)),
        )

    def _item(self, position: int) -> ui.Node:
        item, rest = self.items[position], self.items[:position] + self.items[position + 1 :]
        return ui.Row(
            ui.Icon("square-check" if item.checked else "square", size=20, color=ui.MUTED),
            ui.Text(item.text, grow=True),
            ui.IconButton("x", f"Remove {item.text}", ui.Set(items=rest), size=17),
            gap=12,
        )

    def _swatch(self, name: str) -> ui.Node:
        on = name == self.color
        dot = ui.Center(
            on and ui.Icon("check", size=16),
            width=32,
            height=32,
            radius=16,
            bg=COLORS[name],
            border=ui.ACCENT if on else ui.LINE,
        )
        return ui.Center(
            dot,
            ui.Text(name, size=11),
            role="radio",
            selected=on,
            on_tap=ui.Set(color=name),
            width=46,
            gap=2,
        )
