"""A fact that follows from a person's life: a task names the trait, and nothing about its value."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from harness.sdk import (
    Evidence,
    Fact,
    Flow,
    Occasion,
    Operator,
    Person,
    Place,
    Record,
    Scene,
    Table,
    Trait,
    Values,
    ValueType,
    World,
    habit,
    statement,
)
from harness_personas.life import NOW, Life
from harness_tasks.facts import trails
from harness_tasks.facts.life_events import consult, deciding_records, life_events

__all__ = ["preference"]

V = TypeVar("V")

_ESTABLISHED = 6
_BY_HABIT = ("", "one-off")
"""The reasons of the occasions on which neither a life event nor an earlier habit decided."""


def preference(
    s: Scene,
    name: str,
    type: ValueType[V],
    trait: Trait[Any],
    *,
    look: Flow,
    options: Iterable[V] | Callable[[Values], Iterable[V]] | None = None,
    to: Callable[[Any], V] = lambda value: value,
    day: date | None = None,
    company: Collection[str] = (),
    table: Table[Any] | None = None,
    only: Callable[[Any], object] | None = None,
    opens: bool = False,
    shown_as: Callable[[Any], str | Sequence[str]] | None = None,
    wipe: Callable[[Any], Record] | None = None,
    also: Callable[[World], Iterable[Record]] | None = None,
    **described: Any,
) -> Fact[V]:
    """The trait on that day, with those people: a habit, what a life event says, or a thing to ask.

    `to` turns the trait's value into the fact's, such as a kind of card into its label. An occasion
    shows in its first record, or in all those of `table`; `only` leaves out records that do not
    show the choice, such as a ticket with no seat yet. `look`, `opens`, `shown_as`, `wipe` and
    `also` are as for `habit`, and the rest as for `Scene.inferable`.
    """
    life, occasions = _life(s), s.persona.occasions.get(trait.key, ())
    timeline = life_events(s) if life.busy else life.events
    ruling = timeline.on(trait, day or s.world.today, company)
    offered = options if callable(options) else list(options or map(to, life.options(trait)))
    events = [consult(s, event.id, name) for event in (*ruling.deciding, *ruling.decoys)]
    if life.busy and ruling.usual is not None:
        # Whoever does the errand sees the history first, and looks into the names in it.
        s.lead(trails.history(look))
        label = type.label(to(ruling.usual))
        if isinstance(type, Place | Person):
            s.lead(trails.word(s, label))
    if ruling.value is None:
        left = ruling.split or [v for v in life.options(trait) if v not in ruling.avoid]
        since = {event.id for event in ruling.deciding} if ruling.split else _BY_HABIT
        past = [to(o.value) for o in occasions if o.reason in since and o.value in left]
        among = [to(value) for value in left] if events or options is None else None
        return s.ask_only(name, type, options=offered, past=past, among=among, **described)
    evidence: Evidence[V]
    reasons = [event.id for event in ruling.deciding[-1:]] or _BY_HABIT
    occasions = [o for o in occasions if o.reason in reasons]
    # Between sessions, what a remark began becomes a habit, and the remark sinks out of reach.
    if ruling.deciding and sum(o.at > NOW for o in occasions) < _ESTABLISHED:
        evidence = told_by(s, ruling.deciding[-1].id, to(ruling.value))
    else:
        values = {id: to(o.value) for o in occasions for id in _showing(o, table)}

        def shows(record: Record) -> bool:
            wiped = wipe and wipe(record) == record != s.persona.world.find(record.id)
            return not wiped and (only is None or bool(only(record)))

        evidence = habit(
            lambda world: filter(shows, filter(None, map(world.find, values))),
            lambda record: values[record.id],
            look=look,
            opens=opens,
            shown_as=shown_as,
            wipe=wipe,
            also=also,
        )
        evidence = replace(evidence, trait=trait.key)
    return s.inferable(name, type, to(ruling.value), evidence, options=offered, **described)


def told_by(s: Scene, event_id: str, value: V) -> Evidence[V]:
    """The deciding records of an event that has been consulted. The trails lead to them."""
    ids = [record.id for record in deciding_records(s, event_id)]
    return statement(
        lambda world: filter(None, map(world.find, ids)),
        lambda _: value,
        look=_stay,
        shown_as=lambda _: (),
    )


def _life(s: Scene) -> Life:
    """A run folder keeps no timeline of a persona file. With no life events, the profile will do."""
    return s.persona.life if isinstance(s.persona.life, Life) else Life(s.persona, 0)


def _showing(occasion: Occasion, table: Table[Any] | None) -> Sequence[str]:
    if table is None:
        return occasion.records[:1]
    return [id for id in occasion.records if id.startswith(f"{table.name}:")]


async def _stay(phone: Operator) -> None:
    pass
