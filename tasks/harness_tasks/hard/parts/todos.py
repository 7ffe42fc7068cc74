"""To-dos in Ticklist. Nobody minds their list or priority."""

from collections.abc import Sequence
from datetime import date, time

from harness.sdk import Changed, Fact, Fixed, Free, Operator, Removed, Spec, Values
from harness_apps.todos import flows
from harness_apps.todos.state import TODOS
from harness_personas.life_events.records import locate
from harness_tasks.facts.todos import mentions, one_todo
from harness_tasks.hard.kit import Errand


def todo(
    e: Errand,
    title: str,
    words: Sequence[str],
    *,
    due: Fact[date] | date | None = None,
    reminder: Fact[time] | None = None,
) -> None:
    """One new to-do that holds any of the `words`, which are in lower case."""

    async def add(phone: Operator, v: Values) -> None:
        day = v[due] if isinstance(due, Fact) else due
        await flows.add(phone, title, due=day, reminder=v[reminder] if reminder else None)

    fields: dict[str, Spec] = {"reminder": reminder} if reminder else {}
    if isinstance(due, Fact):
        fields["due"] = due
    elif due:
        fields["due"] = Fixed(due, f"due date of “{title}”", f"{due:%A, %B} {due.day}.")
    e.does(add, one_todo(mentions(*words), **fields))


def may_tick_off(e: Errand, event_id: str) -> None:
    """The to-do that a life event left open may be ticked off or deleted, and need not be."""
    for trace in locate(e.s.persona.world, e.details(event_id)):
        if trace.trace.app == "todos" and (record := e.s.world.find(trace.record)):
            e.allowed += [Changed(TODOS, record, done=Free()), Removed(TODOS, record)]
