"""Everything that changes Ticklist's state."""

from dataclasses import replace
from datetime import timedelta

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, plural
from harness_apps.todos.state import TODOS, Todo


def save_todo(world: World, todo: Todo) -> Todo:
    """Adds it, or replaces the one with its id."""
    todo = replace(todo, title=todo.title.strip(), details=todo.details.strip())
    if not todo.title:
        raise Refused("Give the to-do a name.")
    if todo.reminder is not None and todo.due is None:
        raise Refused("A reminder needs a due date.")
    edited = bool(todo.id)
    if edited and (was := world[TODOS][todo.id].due) and todo.due:
        todo = replace(todo, postponed=todo.postponed + (todo.due - was).days)
    todo = world[TODOS].save(todo)
    parts = (
        f"{'Edited' if edited else 'Added'} “{todo.title}” in {todo.list}",
        f"due {day_name(todo.due)}" if todo.due else "",
        f"reminder {clock_time(todo.reminder)}" if todo.reminder else "",
        f"priority {todo.priority}",
        todo.assignee and f"assigned to {todo.assignee}",
    )
    world.log("todos.saved", ", ".join(filter(None, parts)), todo)
    return todo


def toggle_done(world: World, todo_id: str) -> None:
    done = not world[TODOS][todo_id].done
    todo = world[TODOS].update(todo_id, done=done, done_at=world.now if done else None)
    world.log("todos.completed", f"{'Completed' if done else 'Reopened'} “{todo.title}”", todo)


def postpone(world: World, todo_id: str, days: int) -> None:
    todo = world[TODOS][todo_id]
    due = (todo.due or world.today) + timedelta(days)
    todo = world[TODOS].update(todo_id, due=due, postponed=todo.postponed + days)
    world.log("todos.postponed", f"Postponed “{todo.title}” by {plural(days, 'day')}", todo)


def delete_todo(world: World, todo_id: str) -> None:
    todo = world[TODOS].remove(todo_id)
    world.log("todos.deleted", f"Deleted “{todo.title}”", todo)
