"""Lists, search, and what has been done."""

from collections import Counter
from datetime import timedelta

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    SURFACE,
    Center,
    Chevron,
    Column,
    Empty,
    Go,
    Heading,
    Icon,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Text,
    TopBar,
    found,
    plural,
)
from harness_apps.todos.catalogue import LISTS
from harness_apps.todos.screens import parts
from harness_apps.todos.state import TODOS, Todo


class Lists(Screen):
    def render(self, world: World) -> Node:
        waiting = Counter(todo.list for todo in world[TODOS] if not todo.done)
        rows = (
            ListRow(
                name,
                lead=Center(
                    Icon("hash", size=18, color="#ffffff"), width=36, height=36, radius=10, bg=color
                ),
                trail=[Note(f"{waiting[name]} open"), Chevron()],
                on_tap=Go(ListPage(name)),
            )
            for name, color in LISTS.items()
        )
        return Column(TopBar("Lists", back=False), List(rows, pad=(0, 16)), parts.tabs(self))


class ListPage(Screen):
    name: str

    def render(self, world: World) -> Node:
        rows = parts.rows(world, world[TODOS].where(list=self.name))
        content = rows or Empty("list-checks", "This list is empty")
        return Column(
            TopBar(self.name), parts.with_add_button(content, draft=Todo(title="", list=self.name))
        )


class Search(Screen):
    query: str = ""

    def render(self, world: World) -> Node:
        if self.query.strip():
            matches = (
                t for t in world[TODOS] if found(self.query, t.title, t.details, t.list, t.assignee)
            )
            content = parts.rows(world, matches) or [Empty("search-x", "No to-dos match")]
        else:
            content = [Empty("search", "Search everything", "Finished to-dos are included.")]
        field = SearchField("Search to-dos", self.query, autofocus=True, margin=(8, 16), radius=10)
        return Column(field, List(content, key=self.query, pad=(0, 16, 0, 8)), parts.tabs(self))


class Completed(Screen):
    def render(self, world: World) -> Node:
        done = world[TODOS].where(done=True)
        months = [(world.today.replace(day=15) - timedelta(30 * back)) for back in range(7, -1, -1)]
        counts = Counter(f"{todo.done_at:%b}" for todo in done)
        tallest = max(counts.values(), default=1)
        bars = (
            Center(
                Note(str(counts[name]), size=11),
                Column(width=20, height=3 + 64 * counts[name] // tallest, radius=5, bg=ACCENT),
                Text(name, size=11),
                justify="end",
                gap=3,
                grow=True,
            )
            for name in (f"{month:%b}" for month in months)
        )
        chart = Column(
            Heading(f"{plural(len(done), 'to-do')} finished", size=16),
            Row(bars, align="end"),
            pad=14,
            gap=8,
            margin=(0, 0, 6, 8),
            radius=16,
            bg=SURFACE,
        )
        content = List(chart, parts.rows(world, done), pad=(0, 16, 0, 8))
        return Column(TopBar("Done", back=False), content, parts.tabs(self))
