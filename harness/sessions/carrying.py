"""The phone from one session to the next, always rebuilt from records, as resuming must."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from operator import attrgetter
from weakref import WeakKeyDictionary

from harness import plugins
from harness.persona import LivesOn, Persona
from harness.sessions.records import SessionRecord, Writes
from harness.world import World
from harness.world.codec import change_from_json, change_to_json, event_from_json, to_json

BETWEEN_SESSIONS = timedelta(weeks=1)
"""Whole weeks, since tasks count on the weekday and the hour."""

_latest: WeakKeyDictionary[Persona, tuple[int, list[SessionRecord], Persona]] = WeakKeyDictionary()
"""The last that `person_at` gave, so that each session need not live all the weeks before it."""


def carried(past: Sequence[SessionRecord]) -> Sequence[SessionRecord]:
    """The sessions whose writes are still on the phone."""
    return past[max((n for n, record in enumerate(past) if record.restored), default=0) :]


def person_at(persona: Persona, number: int, kept: Sequence[SessionRecord]) -> Persona:
    """The person as that session finds them: its phone is their world."""
    week, had, later = _latest.get(persona, (1, [], persona))
    if week > number or had != [record for record in kept if record.number < week]:
        week, later = 1, persona
    for ending in range(week, number):
        later = _a_week_on(later, ending, [record for record in kept if record.number <= ending])
    if number > 1:
        _latest[persona] = number, list(kept), later
    return later


def _a_week_on(persona: Persona, number: int, kept: Sequence[SessionRecord]) -> Persona:
    """From the start of that session to the start of the next."""
    world, source = persona.world.fork(), plugins.persona_source()
    if kept and kept[-1].number == number:
        _apply(kept[-1].writes, world)
    persona = replace(persona, world=world.fork())
    done_for = {world.now - BETWEEN_SESSIONS * (number - r.number): r.traits for r in kept}
    if isinstance(source, LivesOn) and (lived := source.week_later(persona, done_for)):
        return lived
    persona.world.now += BETWEEN_SESSIONS
    return persona


def _apply(writes: Writes, world: World) -> None:
    for change in map(change_from_json, writes.changes):
        world.write(change.id, change.after)
    if erased := set(writes.erased_events):
        world.events = [event for event in world.events if event.id not in erased]
    events = [event_from_json(event) for event in writes.events]
    world.events = sorted(world.events + events, key=attrgetter("at"))
    world.made_by_agent |= {key for event in events if event.by_agent for key in event.records}
    world.counters |= writes.counters


def writes_between(before: World, staged: World, played: World) -> Writes:
    old, new = ({event.id for event in world.events} for world in (before, played))
    return Writes(
        changes=tuple(map(change_to_json, (*staged.journal, *played.journal))),
        events=tuple(to_json(event) for event in played.events if event.id not in old),
        erased_events=tuple(sorted(old - new)),
        counters={k: n for k, n in sorted(played.counters.items()) if before.counters.get(k) != n},
    )
