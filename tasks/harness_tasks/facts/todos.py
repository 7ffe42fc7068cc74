"""Habits and expected changes in Ticklist."""

from collections.abc import Callable
from functools import partial

from harness.sdk import (
    Added,
    Choice,
    Fact,
    Fixed,
    Flow,
    Free,
    Holds,
    Scene,
    Spec,
    Trait,
    World,
)
from harness_apps.todos import flows
from harness_apps.todos.catalogue import LISTS, PRIORITIES
from harness_apps.todos.state import TODOS, Todo
from harness_personas.habits import todos as me
from harness_tasks.facts.preferences import preference

History = Callable[[World], list[Todo]]


def finished(prefix: str) -> tuple[History, Flow]:
    """The finished to-dos whose titles start so, and the search that lists them."""

    def history(world: World) -> list[Todo]:
        return [todo for todo in world[TODOS] if todo.done and todo.title.startswith(prefix)]

    return history, partial(flows.search, words=prefix)


def usual_list(s: Scene, trait: Trait[str], look: Flow) -> Fact[str]:
    return preference(
        s,
        "list",
        Choice(),
        trait,
        look=look,
        options=LISTS,
        default="Inbox",
        about="to-do list",
        questions=[
            "Which list should it go on?",
            "Where do you file to-dos like this?",
            "Which category does it belong in?",
        ],
    )


def like_the_managers_requests(s: Scene, manager: str) -> tuple[Fact[str], Fact[str]]:
    """The list and the priority."""
    _, look = finished(f"{me.ASKED_BY} {manager.split()[0]}:")
    return usual_list(s, me.WORK_LIST, look), preference(
        s,
        "priority",
        Choice(),
        me.WORK_PRIORITY,
        look=look,
        shown_as=_priority_text,
        options=PRIORITIES,
        default="Normal",
        questions=[
            "What priority should it have?",
            "How urgent is it?",
            "What importance do you give these?",
            "How pressing or important is it?",
        ],
    )


def mentions(*words: str) -> Holds:
    """For a whole to-do: its title or details hold one of these."""
    return Holds(lambda todo: any(w in f"{todo.title} {todo.details}".casefold() for w in words))


def one_todo(*whole: Spec, **fields: Spec | tuple[Spec, ...]) -> Added:
    """One open to-do of the owner's. Fields that are not named are free."""
    usual: dict[str, Spec | tuple[Spec, ...]] = {
        "title": Free("wording of the to-do", ["What should I call the to-do?"]),
        "details": Free(),
        "list": Free("to-do list", ["Which list should the to-do go on?"]),
        "due": Free("due date", ["Should the to-do have a due date?", "By when must it be done?"]),
        "reminder": Free("reminder", ["Do you want a reminder for the to-do?"]),
        "priority": Free("priority", ["What priority should the to-do have?"]),
        "assignee": Fixed("", "assignee", "I'll do it myself.", ["Should I assign it to anyone?"]),
        "done": Fixed(False),
    }
    return Added(TODOS, *whole, **usual | fields)


def _priority_text(todo: Todo) -> str:
    """Rows leave the normal priority unsaid."""
    return todo.title if todo.priority == "Normal" else todo.priority
