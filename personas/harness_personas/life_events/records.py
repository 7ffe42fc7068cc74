"""Finds an event's traces on the phone. It needs only the world, however that was loaded."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from datetime import timedelta
from operator import attrgetter

from harness.sdk import World
from harness_personas.life_events.model import LifeEvent, Trace

_NEAR = timedelta(days=1)
"""Ordinary talk is set around a remark, which moves it by minutes or hours."""
_DISORDER = timedelta(days=2)
_ENOUGH = 0.7
"""A voice shortens some words."""


@dataclass(frozen=True)
class Located:
    trace: Trace
    record: str
    """The record's id."""
    logged: int
    """The id of the world's event that wrote it."""
    text: str
    """That event as a sentence, with who said it and where, in the words on the phone."""


def locate(world: World, event: LifeEvent) -> list[Located]:
    """Each trace of the event, oldest first."""
    return [_locate(world, event, trace) for trace in event.traces]


def _locate(world: World, event: LifeEvent, trace: Trace) -> Located:
    # A calendar entry or a note is logged by its title, at the very moment of the trace.
    near = timedelta() if trace.write else _NEAR
    wanted = _words(trace.words.split(". ")[0] if trace.write else trace.words)
    first, last = trace.at - near, trace.at + near
    # The log is in order of time, but for what a scene adds at its end.
    start, end = (
        bisect_left(world.events, moment, key=attrgetter("at"))
        for moment in (first - _DISORDER, last + _DISORDER)
    )
    for events in (world.events[start:end], world.events):
        scored = [
            (len(wanted & _words(logged.text)) / len(wanted), -len(logged.text), logged)
            for logged in events
            if first <= logged.at <= last
            and logged.kind.startswith(trace.app)
            and trace.thread in logged.text
            and logged.records
        ]
        share, _, best = max(scored, key=lambda found: found[:2], default=(0.0, 0, None))
        if best is not None and share >= _ENOUGH:
            return Located(trace, best.records[0], best.id, best.text)
    raise LookupError(
        f"This phone lacks “{trace.words}”, a trace of {event.id}. "
        "Take the event and the world from the same persona."
    )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
