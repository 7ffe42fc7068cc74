"""Lives a profile: runs every habit through the apps' commands, with the clock in the past."""

import gc
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any

from harness import plugins
from harness.errors import HarnessError, UsageError
from harness.sdk import Occasion, Refused, Trait, World
from harness_personas import one_offs
from harness_personas.kit import Moment
from harness_personas.life import NOW, Life
from harness_personas.registry import routines

EVENTS = 3051
BUSY_EVENTS = 12_000
"""At least: a busy life has `_BUSY_FILLER` background events however much else it holds."""
_BUSY_FILLER = 1200

Logged = list[tuple[int, tuple[str, ...]]]
"""The id of each event, and of its records."""


def empty_world() -> World:
    return World(NOW, [reaction for app in plugins.apps().values() for reaction in app.reactions])


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nearly all that a life makes is kept, and looking for garbage in it took a quarter of the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_uncollected()
def live(life: Life, events: int = EVENTS) -> tuple[World, dict[str, list[Occasion]]]:
    """The world, and every occasion of each trait. A life books its diary, so it is lived once."""
    habits = [routine for routine in routines(busy=life.busy) if not routine.weight]
    moments = [(r.name, moment) for r in habits for moment in r.moments(life, life.stream(r.name))]
    told = list(one_offs.reasons(life, [moment for _, moment in moments if moment.reasons]))
    world = empty_world()
    logged = _run_all(world, moments + [("one_offs.reasons", reason) for *_, reason in told])
    occasions = occasions_of(logged, told)
    missing = max(events, BUSY_EVENTS * life.busy) - len(world.events)
    _run_all(world, list(islice(_filler(life), max(missing, _BUSY_FILLER * life.busy))))
    world.now = NOW
    world.events.sort(key=lambda event: event.at)
    world.journal.clear()
    return world, occasions


def occasions_of(
    logged: dict[Moment, Logged], told: list[tuple[Moment, Trait[Any], Moment]]
) -> dict[str, list[Occasion]]:
    """`told` has each exception, with its trait and a moment that gives the reason."""
    told_in: dict[tuple[Moment, Trait[Any]], tuple[str, ...]] = {}
    for moment, trait, reason in told:
        told_in[moment, trait] = told_in.get((moment, trait), ()) + _records(logged[reason])
    occasions: dict[str, list[Occasion]] = {}
    for moment, own in logged.items():
        for trait, value in moment.values.items() if own else ():
            occasion = Occasion(
                at=moment.when,
                day=moment.day or moment.when.date(),
                value=value,
                events=tuple(id for id, _ in own),
                records=_records(own),
                reason=moment.reasons.get(trait, ""),
                told_in=told_in.get((moment, trait), ()),
            )
            occasions.setdefault(trait.key, []).append(occasion)
    return occasions


def _run_all(world: World, moments: list[tuple[str, Moment]]) -> dict[Moment, Logged]:
    """In order of time. What other apps log in reaction is left out of the result."""
    logged = {}
    for name, moment in sorted(moments, key=lambda named: named[1].when):
        before = len(world.events)
        _run(world, name, moment)
        logged[moment] = [(e.id, e.records) for e in world.events[before:] if e.cause is None]
    return logged


def _records(logged: Logged) -> tuple[str, ...]:
    return tuple(dict.fromkeys(record for _, records in logged for record in records))


def _run(world: World, name: str, moment: Moment) -> None:
    if moment.when > NOW:
        raise HarnessError(f"The habit {name} has a moment in the future: {moment.when}.")
    world.now = moment.when
    try:
        moment.run(world)
    except Refused as refusal:
        raise HarnessError(f"The habit {name} was refused at {moment.when}: {refusal}") from refusal
    except HarnessError:
        raise
    except Exception as bug:
        # Below this function and the moment: nothing at all, if the arguments did not fit.
        frames = traceback.format_tb(bug.__traceback__)[2:]
        trace = "".join([*frames, *traceback.format_exception_only(bug)]).rstrip()
        raise UsageError(f"The habit {name} failed at {moment.when}:\n{trace}") from bug


def _filler(life: Life) -> Iterator[tuple[str, Moment]]:
    turns: list[tuple[str, Iterator[Moment]]] = []
    for routine in routines(busy=life.busy):
        if routine.weight:
            moments = iter(routine.moments(life, life.stream(routine.name)))
            turns += [(routine.name, moments)] * routine.weight
    return ((name, next(moments)) for name, moments in cycle(turns))
