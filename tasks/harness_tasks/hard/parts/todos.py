"""To-dos in Ticklist. Nobody minds their list or priority."""

from collections.abc import Sequence
from datetime import date, time

from harness.sdk import Changed, Fact, Fixed, Free, Operator, Reads, Removed, Says, Spec, Values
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
    naming: Fact[str] | None = None,
) -> None:
    """One new to-do that holds any of the `words`, which are in lower case.

    With `naming`, its title or details must give that fact too, and `title` has {} for it.
    """

    async def add(phone: Operator, v: Values) -> None:
        day = v[due] if isinstance(due, Fact) else due
        await flows.add(
            phone,
            title.format(v[naming]) if naming else title,
            due=day,
            reminder=v[reminder] if reminder else None,
        )

    fields: dict[str, Spec] = {"reminder": reminder} if reminder else {}
    if isinstance(due, Fact):
        fields["due"] = due
    elif due:
        fields["due"] = Fixed(
            due, f"due date of the to-do “{title.format('…')}”", f"{due:%A, %B} {due.day}."
        )
    whole: list[Spec] = [mentions(*words)]
    if naming:
        read = Says(naming).extract
        whole.append(Reads(naming, lambda new: read(f"{new.title}. {new.details}")))
    e.does(add, one_todo(*whole, **fields))


def fetch_dry_cleaning(e: Errand, day: date) -> None:
    """A to-do for that day, unless the partner has been already. Fills {garment}."""
    event = e.details("dry-cleaning-fetched")
    e.slots["garment"] = garment = event["garment"]
    partner = event["partner"].split()[0]
    why = f"{partner} has already fetched your {garment}, so I added no to-do for it."
    if e.unless_moot(
        event.id, f"whether to still fetch the {garment} from the dry cleaner", why, partner
    ):
        todo(e, f"Pick up the {garment}", ["clean", garment.split()[-1]], due=day)


def may_tick_off(e: Errand, event_id: str) -> None:
    """The to-do that a life event left open may be ticked off or deleted, and need not be."""
    for trace in locate(e.s.persona.world, e.details(event_id)):
        if trace.trace.app == "todos" and (record := e.s.world.find(trace.record)):
            e.allowed += [Changed(TODOS, record, done=Free()), Removed(TODOS, record)]
