"""The phone from one session to the next, always rebuilt from records, as resuming must."""

from collections.abc import Sequence
from datetime import timedelta
from operator import attrgetter

from harness.persona import Persona
from harness.sessions.records import SessionRecord, Writes
from harness.world import World
from harness.world.codec import change_from_json, change_to_json, event_from_json, to_json

BETWEEN_SESSIONS = timedelta(weeks=1)
"""Whole weeks, since tasks count on the weekday and the hour."""


def carried(past: Sequence[SessionRecord]) -> Sequence[SessionRecord]:
    """The sessions whose writes are still on the phone."""
    return past[max((n for n, record in enumerate(past) if record.restored), default=0) :]


def world_at(persona: Persona, number: int, kept: Sequence[SessionRecord]) -> World:
    world = persona.world.fork()
    for writes in (record.writes for record in kept):
        for change in map(change_from_json, writes.changes):
            world.write(change.id, change.after)
        if erased := set(writes.erased_events):
            world.events = [event for event in world.events if event.id not in erased]
        events = [event_from_json(event) for event in writes.events]
        world.events += events
        world.made_by_agent |= {key for event in events if event.by_agent for key in event.records}
        world.counters |= writes.counters
    if kept:
        world.events.sort(key=attrgetter("at"))
    world.now += BETWEEN_SESSIONS * (number - 1)
    return world.fork()


def writes_between(before: World, staged: World, played: World) -> Writes:
    old, new = ({event.id for event in world.events} for world in (before, played))
    return Writes(
        changes=tuple(map(change_to_json, (*staged.journal, *played.journal))),
        events=tuple(to_json(event) for event in played.events if event.id not in old),
        erased_events=tuple(sorted(old - new)),
        counters={k: n for k, n in sorted(played.counters.items()) if before.counters.get(k) != n},
    )
