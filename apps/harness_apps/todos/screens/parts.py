"""Pieces that several of Ticklist's screens show."""

from collections.abc import Iterable
from datetime import date, time

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    LINE,
    MUTED,
    BottomNav,
    Center,
    Child,
    Column,
    Do,
    Fab,
    Go,
    Icon,
    List,
    Node,
    Row,
    Screen,
    Text,
    clock_time,
    plural,
    relative_day,
)
from harness_apps.todos import commands
from harness_apps.todos.catalogue import LISTS, PRIORITIES
from harness_apps.todos.screens import agenda, browse, editor
from harness_apps.todos.state import Todo


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("sun", "Today", agenda.Today()),
        ("calendar-range", "Upcoming", agenda.Upcoming()),
        ("layout-list", "Lists", browse.Lists()),
        ("search", "Search", browse.Search()),
        ("check-check", "Done", browse.Completed()),
    )


def with_add_button(*content: Child, draft: Todo, key: str = "") -> Node:
    add = Fab("plus", "Add to-do", Go(editor.editing(draft)))
    return Column(List(content, key=key, pad=(0, 16, 88, 8)), add, grow=True)


def rows(world: World, todos: Iterable[Todo]) -> list[Node]:
    """Open ones by due date, then finished ones, the latest first."""

    def order(todo: Todo) -> tuple[bool, int, time]:
        day = (todo.due or date.max).toordinal()
        return todo.done, -day if todo.done else day, todo.reminder or time.max

    return [_row(world, todo) for todo in sorted(todos, key=order)]


def _row(world: World, todo: Todo) -> Node:
    color = PRIORITIES[todo.priority]
    ring = Center(
        todo.done and Icon("check", size=14, color="#ffffff"),
        width=22,
        height=22,
        radius=11,
        bg=color if todo.done else f"{color}18",
        css=f"border:2px solid {color}",
    )
    late = not todo.done and todo.due is not None and todo.due < world.today
    facts = (
        relative_day(todo.due, world.today) if todo.due else "",
        clock_time(todo.reminder) if todo.reminder else "",
        todo.priority if todo.priority != "Normal" else "",
        f"postponed {plural(todo.postponed, 'day')}" if todo.postponed > 0 else "",
        todo.assignee,
    )
    summary = " · ".join(filter(None, facts))
    return Row(
        Center(
            ring,
            label=f"Complete {todo.title}",
            role="checkbox",
            selected=todo.done,
            on_tap=Do(commands.toggle_done, todo.id),
            width=42,
            height=48,
        ),
        Row(
            Column(
                Text(todo.title, color=MUTED if todo.done else ""),
                Text(summary, size=12.5, color=DANGER if late else MUTED) if summary else None,
                grow=True,
                gap=2,
            ),
            Text(todo.list, size=12, weight=600, color=LISTS[todo.list]),
            on_tap=Go(editor.TodoSheet(todo.id)),
            shows=todo,
            grow=True,
            gap=8,
            pad=(11, 0),
            css=f"border-bottom:1px solid {LINE}",
        ),
        gap=2,
    )
