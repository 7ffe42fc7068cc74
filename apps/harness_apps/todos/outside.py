"""What Ticklist gives to the phone's search and its notifications."""

from collections.abc import Iterator
from datetime import datetime, time

from harness.sdk import World, ui
from harness_apps.todos.screens.editor import TodoSheet
from harness_apps.todos.state import TODOS, Todo


def search(world: World, query: str) -> Iterator[ui.Hit]:
    """Open to-dos come before finished ones."""
    todos = [t for t in world[TODOS] if ui.found(query, t.title, t.details, t.list, t.assignee)]
    for todo in sorted(todos, key=lambda t: (not t.done, _when(t) or datetime.min), reverse=True):
        details = ("Done" if todo.done else "", todo.list, todo.assignee, todo.details)
        yield ui.Hit(
            title=todo.title,
            snippet=ui.excerpt(" · ".join(filter(None, details)), query),
            at=_when(todo),
            record=todo,
            screen=TodoSheet(todo.id),
        )


def notifications(world: World) -> Iterator[ui.Notification]:
    """Today's reminders that have gone off."""
    for todo in world[TODOS].where(due=world.today, done=False):
        if todo.reminder is not None and todo.reminder <= world.now.time():
            yield ui.Notification(
                title=todo.title,
                text=f"Due today · {todo.list}",
                at=datetime.combine(world.today, todo.reminder),
                record=todo,
                screen=TodoSheet(todo.id),
            )


def _when(todo: Todo) -> datetime | None:
    due = datetime.combine(todo.due, todo.reminder or time.min) if todo.due else None
    return todo.done_at or due
