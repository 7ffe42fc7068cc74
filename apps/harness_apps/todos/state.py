"""Ticklist's records."""

from datetime import date, datetime, time

from harness.sdk import Record, Table, computed


class Todo(Record):
    title: str
    details: str = ""
    list: str = "Inbox"
    due: date | None = None
    reminder: time | None = None
    priority: str = "Normal"
    assignee: str = ""
    done: bool = False
    postponed: int = computed(default=0)
    """Days between its first due date and its present one."""
    done_at: datetime | None = computed(default=None)


TODOS = Table("todos.todos", Todo, stakes="undoable")
