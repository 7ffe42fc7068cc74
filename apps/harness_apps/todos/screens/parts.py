"""Pieces that several of Ticklist's screens show."""

from collections.abc import Iterable
from datetime import date, time

from harness.sdk import World, ui
from harness_apps.todos import commands
from harness_apps.todos.catalogue import LISTS, PRIORITIES
from harness_apps.todos.screens import agenda, browse, editor
from harness_apps.todos.state import Todo


def tabs(current: ui.Screen) -> ui.Node:
    return ui.BottomNav(
        current,
        ("sun", "Today", agenda.Today()),
        ("calendar-range", "Upcoming", agenda.Upcoming()),
        ("layout-list", "Lists", browse.Lists()),
        ("search", "Search", browse.Search()),
        ("check-check", "Done", browse.Completed()),
    )


def with_add_button(*content: ui.Child, draft: Todo, key: str = "") -> ui.Node:
    add = ui.Fab("plus", "Add to-do", ui.Go(editor.editing(draft)))
    return ui.Column(ui.List(content, key=key, pad=(0, 16, 88, 8)), add, grow=True)


def rows(world: World, todos: Iterable[Todo]) -> list[ui.Node]:
    """Open ones by due date, then finished ones, the latest first."""

    def order(todo: Todo) -> tuple[bool, int, time]:
        day = (todo.due or date.max).toordinal()
        return todo.done, -day if todo.done else day, todo.reminder or time.max

    return [_row(world, todo) for todo in sorted(todos, key=order)]


def _row(world: World, todo: Todo) -> ui.Node:
    color = PRIORITIES[todo.priority]
    ring = ui.Center(
        todo.done and ui.Icon("check", size=14, color="#ffffff"),
        width=22,
        height=22,
        radius=11,
        bg=color if todo.done else f"{color}18",
        css=f"border:2px solid {color}",
    )
    late = not todo.done and todo.due is not None and todo.due < world.today
    facts = (
        ui.relative_day(todo.due, world.today) if todo.due else "",
        ui.clock_time(todo.reminder) if todo.reminder else "",
        todo.priority if todo.priority != "Normal" else "",
        f"postponed {ui.plural(todo.postponed, 'day')}" if todo.postponed > 0 else "",
        todo.assignee,
    )
    summary = " · ".join(filter(None, facts))
    return ui.Row(
        ui.Center(
            ring,
            label=f"Complete {todo.title}",
            role="checkbox",
            selected=todo.done,
            on_tap=ui.Do(commands.toggle_done, todo.id),
            width=42,
            height=48,
        ),
        ui.Row(
            ui.Column(
                ui.Text(todo.title, color=ui.MUTED if todo.done else "", lines=3),
                ui.Text(summary, size=12.5, color=ui.DANGER if late else ui.MUTED)
                if summary
                else None,
                grow=True,
                gap=2,
            ),
            ui.Text(todo.list, size=12, weight=600, color=LISTS[todo.list]),
            on_tap=ui.Go(editor.TodoSheet(todo.id)),
            shows=todo,
            grow=True,
            gap=8,
            pad=(11, 0),
            css=f"border-bottom:1px solid {ui.LINE}",
        ),
        gap=2,
    )
