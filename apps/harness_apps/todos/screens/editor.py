"""One to-do: looking at it, and editing it."""

from dataclasses import replace
from datetime import date, time

from harness.sdk import World
from harness.sdk.ui import (
    MUTED,
    Back,
    BottomBar,
    Button,
    Chip,
    Chips,
    Choose,
    Column,
    Confirm,
    DatePicker,
    Do,
    Effect,
    Field,
    Go,
    Grid,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Sheet,
    Text,
    TimePicker,
    Toast,
    TopBar,
    clock_time,
    relative_day,
)
from harness_apps.shared.people import everyone
from harness_apps.todos import commands
from harness_apps.todos.catalogue import DELAYS, LISTS, PRIORITIES
from harness_apps.todos.state import TODOS, Todo

_NOBODY = "Nobody"


class TodoSheet(Screen):
    overlay = True
    todo_id: str

    def render(self, world: World) -> Node:
        todo = world[TODOS][self.todo_id]
        facts = {
            "hash": todo.list,
            "calendar": relative_day(todo.due, world.today) if todo.due else "",
            "bell": clock_time(todo.reminder) if todo.reminder else "",
            "flag": f"{todo.priority} priority",
            "user": todo.assignee,
        }
        delays = (
            Chip(
                name,
                (Do(commands.postpone, todo.id, days), Back(), Toast(f"Postponed {name}")),
                radius=10,
            )
            for days, name in DELAYS.items()
        )
        delete = Confirm(
            "Delete this to-do?", todo.title, "Delete", (Back(), Do(commands.delete_todo, todo.id))
        )
        return Sheet(
            todo.title,
            Text(todo.details, color=MUTED, pad=(0, 0, 6, 0)) if todo.details else None,
            (ListRow(text, lead=icon, pad=(7, 0)) for icon, text in facts.items() if text),
            not todo.done
            and [Note("Postpone by", weight=600, pad=(10, 0, 8, 0)), Grid(3, delays, gap=8)],
            footer=Row(
                IconButton("trash", "Delete to-do", Go(delete)),
                Button("Edit", (Back(), Go(editing(todo))), look="outline", grow=True),
                Button(
                    "Reopen" if todo.done else "Complete",
                    (Do(commands.toggle_done, todo.id), Back()),
                    grow=True,
                ),
                gap=8,
            ),
            shows=todo,
        )


class Editor(Screen):
    original: Todo
    title: str
    details: str
    list: str
    due: date | None
    reminder: time | None
    priority: str
    assignee: str

    def render(self, world: World) -> Node:
        todo = replace(self.original, **{name: getattr(self, name) for name in _EDITED})
        people = [_NOBODY, *(person.name for person in everyone(world))]
        assign = Choose("Assign to", people, self.assignee or _NOBODY, _assign)
        due = DatePicker(self.due or world.today, lambda day: Set(due=day), world.today)
        remind = TimePicker(self.reminder or time(9), lambda at: Set(reminder=at))
        return Column(
            TopBar("Edit to-do" if todo.id else "New to-do"),
            List(
                Field(
                    "To-do",
                    self.title,
                    "title",
                    hint="What needs doing?",
                    size=20,
                    weight=600,
                    pad=(8, 0),
                ),
                Field("Details", self.details, "details", multiline=True, pad=(4, 0, 10, 0)),
                _setting(
                    "calendar",
                    "Due date",
                    relative_day(self.due, world.today) if self.due else "",
                    due,
                    Set(due=None),
                ),
                _setting(
                    "bell",
                    "Reminder",
                    clock_time(self.reminder) if self.reminder else "",
                    remind,
                    Set(reminder=None),
                ),
                _setting("user", "Assignee", self.assignee, assign, Set(assignee="")),
                Note("Priority", weight=600, pad=(10, 0, 8, 0)),
                Grid(4, Chips(PRIORITIES, self.priority, "priority", radius=10, pad=0), gap=6),
                Note("List", weight=600, pad=(14, 0, 8, 0)),
                Grid(3, Chips(LISTS, self.list, "list", radius=10, pad=0), gap=6),
                pad=(0, 16, 16, 16),
            ),
            BottomBar(
                Button(
                    "Save", (Do(commands.save_todo, todo), Back(), Toast(f"Saved to {self.list}"))
                )
            ),
        )


_EDITED = ("title", "details", "list", "due", "reminder", "priority", "assignee")


def editing(todo: Todo) -> Editor:
    return Editor(todo, *(getattr(todo, name) for name in _EDITED))


def _assign(name: str) -> Effect:
    return Set(assignee="" if name == _NOBODY else name)


def _setting(icon: str, name: str, value: str | None, picker: Screen, clear: Effect) -> Node:
    button = IconButton("x", f"Clear {name.lower()}", clear, size=18) if value else None
    return ListRow(name, value or "None", lead=icon, trail=button, on_tap=Go(picker), pad=(8, 0))
