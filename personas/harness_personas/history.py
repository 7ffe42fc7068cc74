"""Lives a profile: runs every habit through the apps' commands, with the clock in the past."""

import traceback
from collections.abc import Iterator
from itertools import cycle, islice

from harness import plugins
from harness.errors import HarnessError, UsageError
from harness.sdk import Refused, World
from harness_personas.kit import Moment
from harness_personas.life import NOW, Life
from harness_personas.registry import routines

EVENTS = 3051


def empty_world() -> World:
    return World(NOW, [reaction for app in plugins.apps().values() for reaction in app.reactions])


def live(life: Life, events: int = EVENTS) -> tuple[World, dict[str, list[int]]]:
    """The world, and for each profile entry the ids of the events that show it."""
    world, evidence = empty_world(), dict[str, list[int]]()

    def run(moments: list[tuple[str, Moment]]) -> None:
        for name, moment in sorted(moments, key=lambda named: named[1].when):
            if moment.when > NOW:
                raise HarnessError(f"The habit {name} has a moment in the future: {moment.when}.")
            world.now, logged = moment.when, len(world.events)
            try:
                moment.run(world)
            except Refused as refusal:
                raise HarnessError(
                    f"The habit {name} was refused at {moment.when}: {refusal}"
                ) from refusal
            except HarnessError:
                raise
            except Exception as bug:
                # Below this loop and the moment: nothing at all, if the arguments did not fit.
                frames = traceback.format_tb(bug.__traceback__)[2:]
                trace = "".join([*frames, *traceback.format_exception_only(bug)]).rstrip()
                raise UsageError(f"The habit {name} failed at {moment.when}:\n{trace}") from bug
            for trait, value in moment.values.items():
                if value == life[trait]:
                    own = (event.id for event in world.events[logged:] if event.cause is None)
                    evidence.setdefault(trait.key, []).extend(own)

    habits = [routine for routine in routines(busy=life.busy) if not routine.weight]
    run([(r.name, moment) for r in habits for moment in r.moments(life, life.stream(r.name))])
    run(list(islice(_filler(life), max(0, events - len(world.events)))))
    world.now = NOW
    world.events.sort(key=lambda event: event.at)
    world.journal.clear()
    return world, evidence


def _filler(life: Life) -> Iterator[tuple[str, Moment]]:
    turns: list[tuple[str, Iterator[Moment]]] = []
    for routine in routines(busy=life.busy):
        if routine.weight:
            moments = iter(routine.moments(life, life.stream(routine.name)))
            turns += [(routine.name, moments)] * routine.weight
    return ((name, next(moments)) for name, moments in cycle(turns))
