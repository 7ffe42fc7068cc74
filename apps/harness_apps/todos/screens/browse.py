"""Lists, search, and what has been done."""

from collections import Counter
from datetime import timedelta

from harness.sdk import World, ui
from harness_apps.todos.catalogue import LISTS
from harness_apps.todos.screens import editor
from harness_apps.todos.state import TODOS, Todo


class Lists(ui.Screen):
    def render(self, world: World) -> ui.Node:
        waiting = Counter(todo.list for todo in world[TODOS] if not todo.done)
        rows = (
            ui.ListRow(
                name,
                lead=ui.Center(
                    ui.Icon("hash", size=18, color="#ffffff"),
                    width=36,
                    height=36,
                    radius=10,
                    bg=color,
                ),
                trail=[ui.Note(f"{waiting[name]} open"), ui.Chevron()],
                on_tap=ui.Go(ListPage(name)),
            )
            for name, color in LISTS.items()
        )
        return ui.Column(ui.TopBar("Lists", back=False), ui.List(rows, pad=(0, 16)))


class ListPage(ui.Screen):
    name: str
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        rows = editor.rows(world, world[TODOS].where(list=self.name), self.shown)
        content = rows or ui.Empty("list-checks", "This list is empty")
        return ui.Column(
            ui.TopBar(self.name),
            editor.with_add_button(content, draft=Todo(title="", list=self.name)),
        )


class Search(ui.Screen):
    kept = ("query",)
    query: str = ""
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        if self.query.strip():
            matches = (
                t
                for t in world[TODOS]
                if ui.found(self.query, t.title, t.details, t.list, t.assignee)
            )
            content = editor.rows(world, matches, self.shown) or [
                ui.Empty("search-x", "No to-dos match")
            ]
        else:
            content = [ui.Empty("search", "Search everything", "Finished to-dos are included.")]
        field = ui.SearchField(
            "Search to-dos", self.query, autofocus=True, margin=(8, 16), radius=10
        )
        return ui.Column(field, ui.List(content, key=self.query, pad=(0, 16, 0, 8)))


class Completed(ui.Screen):
    shown: int = ui.PAGE

    def render(self, world: World) -> ui.Node:
        done = world[TODOS].where(done=True)
        months = [(world.today.replace(day=15) - timedelta(30 * back)) for back in range(7, -1, -1)]
        counts = Counter(f"{todo.done_at:%b}" for todo in done)
        tallest = max(counts.values(), default=1)
        bars = (
            ui.Center(
                ui.Note(str(counts[name]), size=11),
                ui.Column(
                    width=20, height=3 + 64 * counts[name] // tallest, radius=5, bg=ui.ACCENT
                ),
                ui.Text(name, size=11),
                justify="end",
                gap=3,
                grow=True,
            )
            for name in (f"{month:%b}" for month in months)
        )
        chart = ui.Column(
            ui.Heading(f"{ui.plural(len(done), 'to-do')} finished", size=16),
            ui.Row(bars, align="end"),
            pad=14,
            gap=8,
            margin=(0, 0, 6, 8),
            radius=16,
            bg=ui.SURFACE,
        )
        content = ui.List(chart, editor.rows(world, done, self.shown), pad=(0, 16, 0, 8))
        return ui.Column(ui.TopBar("Done", back=False), content)
