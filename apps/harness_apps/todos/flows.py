"""How a person operates Ticklist."""

from datetime import date, time

from harness.sdk import Operator, pick_date, pick_time
from harness_apps.todos.state import Todo


async def search(phone: Operator, words: str) -> None:
    await phone.open("todos")
    await phone.tap("Search")
    await phone.fill("Search to-dos", words, enter=True)


async def open_done(phone: Operator) -> None:
    await phone.open("todos")
    await phone.tap("Done")


async def open_todo(phone: Operator, todo: Todo) -> None:
    await search(phone, todo.title)
    await phone.tap(todo)


async def add(
    phone: Operator,
    title: str,
    *,
    due: date | None = None,
    reminder: time | None = None,
    list: str = "Inbox",
    priority: str = "Normal",
) -> None:
    await phone.open("todos")
    await phone.tap("Add to-do")
    await phone.select(priority)
    await phone.select(list)
    if due is not None:
        await phone.tap("Due date")
        await pick_date(phone, due)
    if reminder is not None:
        await phone.tap("Reminder")
        await pick_time(phone, reminder)
    await phone.fill("To-do", title)
    await phone.tap("Save")
