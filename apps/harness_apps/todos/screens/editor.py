"""One to-do: looking at it, and editing it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, time
from functools import partial

from harness.sdk import World, ui
from harness_apps.shared.people import everyone
from harness_apps.todos import commands
from harness_apps.todos.catalogue import DELAYS, LISTS, PRIORITIES
from harness_apps.todos.state import TODOS, Todo

_NOBODY = "Nobody"


class TodoSheet(ui.Screen):
    overlay = True
    todo_id: str

    def render(self, world: World) -> ui.Node:
        todo = world[TODOS][self.todo_id]
        facts = {
            "hash": todo.list,
            "calendar": ui.relative_day(todo.due, world.today) if todo.due else "",
            "bell": ui.clock_time(todo.reminder) if todo.reminder else "",
            "flag": f"{todo.priority} priority",
            "user": todo.assignee,
        }
        delays = (
            ui.Chip(
                name,
                (ui.Do(commands.postpone, todo.id, days), ui.Back(), ui.Toast(f"Postponed {name}")),
                radius=10,
            )
            for days, name in DELAYS.items()
        )
        delete = ui.Confirm(
            "Delete this to-do?",
            todo.title,
            "Delete",
            (ui.Back(), ui.Do(commands.delete_todo, todo.id)),
        )
        return ui.Sheet(
            todo.title,
            ui.Text(todo.details, color=ui.MUTED, pad=(0, 0, 6, 0)) if todo.details else None,
            (ui.ListRow(text, lead=icon, pad=(7, 0)) for icon, text in facts.items() if text),
            not todo.done
            and [ui.Note("Postpone by", weight=600, pad=(10, 0, 8, 0)), ui.Grid(3, delays, gap=8)],
            footer=ui.Row(
                ui.IconButton("trash", "Delete to-do", ui.Go(delete)),
                ui.Button("Edit", (ui.Back(), ui.Go(editing(todo))), look="outline", grow=True),
                ui.Button(
                    "Reopen" if todo.done else "Complete",
                    (ui.Do(commands.toggle_done, todo.id), ui.Back()),
                    grow=True,
                ),
                gap=8,
            ),
            shows=todo,
        )


class Editor(ui.Screen):
    guarded = ("title", "details", "list", "due", "reminder", "priority", "assignee")
    original: Todo
    title: str
    details: str
    list: str
    due: date | None
    reminder: time | None
    priority: str
    assignee: str

    def render(self, world: World) -> ui.Node:
        todo = replace(self.original, **{name: getattr(self, name) for name in _EDITED})
        people = [_NOBODY, *(person.name for person in everyone(world))]
        assign = ui.Choose("Assign to", people, self.assignee or _NOBODY, _assign)
        due = ui.DatePicker(self.due or world.today, "due", world.today)
        remind = ui.TimePicker(self.reminder or time(9), "reminder")
        return ui.Column(
            ui.TopBar("Edit to-do" if todo.id else "New to-do"),
            ui.List(
                ui.Field(
                    "To-do",
                    self.title,
                    "title",
                    hint="What needs doing?",
                    size=20,
                    weight=600,
                    pad=(8, 0),
                ),
                ui.Field("Details", self.details, "details", multiline=True, pad=(4, 0, 10, 0)),
                _setting(
                    "calendar",
                    "Due date",
                    ui.relative_day(self.due, world.today) if self.due else "",
                    due,
                    ui.Set(due=None),
                ),
                _setting(
                    "bell",
                    "Reminder",
                    ui.clock_time(self.reminder) if self.reminder else "",
                    remind,
                    ui.Set(reminder=None),
                ),
                _setting("user", "Assignee", self.assignee, assign, ui.Set(assignee="")),
                ui.Note("Priority", weight=600, pad=(10, 0, 8, 0)),
                ui.Grid(
                    4, ui.Chips(PRIORITIES, self.priority, "priority", radius=10, pad=0), gap=6
                ),
                ui.Note("List", weight=600, pad=(14, 0, 8, 0)),
                ui.Grid(3, ui.Chips(LISTS, self.list, "list", radius=10, pad=0), gap=6),
                pad=(0, 16, 16, 16),
            ),
            ui.BottomBar(
                ui.Button(
                    "Save",
                    (ui.Do(commands.save_todo, todo), ui.Back(), ui.Toast(f"Saved to {self.list}")),
                )
            ),
        )


_EDITED = ("title", "details", "list", "due", "reminder", "priority", "assignee")


def editing(todo: Todo) -> Editor:
    return Editor(todo, *(getattr(todo, name) for name in _EDITED))


def _assign(name: str) -> ui.Effect:
    return ui.Set(assignee="" if name == _NOBODY else name)


def _setting(
    icon: str, name: str, value: str | None, picker: ui.Screen, clear: ui.Effect
) -> ui.Node:
    button = ui.IconButton("x", f"Clear {name.lower()}", clear, size=18) if value else None
    return ui.ListRow(
        name, value or "None", lead=icon, trail=button, on_tap=ui.Go(picker), pad=(8, 0)
    )


def with_add_button(*content: ui.Child, draft: Todo, key: str = "") -> ui.Node:
    add = ui.Fab("plus", "Add to-do", ui.Go(editing(draft)))
    return ui.Column(ui.List(content, key=key, pad=(0, 16, 88, 8)), add, grow=True)


def rows(world: World, todos: Iterable[Todo], shown: int | None = None) -> list[ui.Node]:
    """Open ones by due date, then finished ones, the latest first."""

    def order(todo: Todo) -> tuple[bool, int, time]:
        day = (todo.due or date.max).toordinal()
        return todo.done, -day if todo.done else day, todo.reminder or time.max

    ordered = sorted(todos, key=order)
    return ui.Paged(ordered, partial(_row, world), shown or len(ordered))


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
            on_tap=ui.Go(TodoSheet(todo.id)),
            shows=todo,
            grow=True,
            gap=8,
            pad=(11, 0),
            css=f"border-bottom:1px solid {ui.LINE}",
        ),
        gap=2,
    )
