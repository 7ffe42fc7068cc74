"""What habits are written with."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, Concatenate, ParamSpec, TypeVar

from harness.sdk import Trait, World
from harness_personas.life import Life

__all__ = ["Moment", "background", "mostly", "routine", "scattered"]

P = ParamSpec("P")
V = TypeVar("V")

LATEST_IS_EXCEPTION = 0.7


class Moment:
    """One of the apps' own commands, run with the clock at `when`."""

    def __init__(
        self,
        when: datetime,
        command: Callable[Concatenate[World, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self.when = when
        self.run: Callable[[World], object] = lambda world: command(world, *args, **kwargs)
        self.values: Mapping[Trait[Any], object] = {}

    def showing(self, values: Mapping[Trait[Any], object]) -> "Moment":
        """Makes this evidence for each trait whose value here is the person's own."""
        self.values = values
        return self


@dataclass(frozen=True)
class Routine:
    moments: Callable[[Life, Random], Iterable[Moment]]
    weight: int = 0
    """Above zero for background activity: its share of the events that fill the history up."""
    busy_only: bool = False

    @property
    def name(self) -> str:
        """As in "food.dinners", or "talk.mail.newsletters" outside `habits`. It seeds the stream."""
        package, _, module = self.moments.__module__.rpartition(".")
        if package.startswith("harness_personas.") and package != "harness_personas.habits":
            module = f"{package.removeprefix('harness_personas.')}.{module}"
        return f"{module}.{self.moments.__name__}"


def routine(moments: Callable[[Life, Random], Iterable[Moment]]) -> Routine:
    """Declares a habit. The moments of all habits are lived in order of time."""
    return Routine(moments)


def busy_routine(moments: Callable[[Life, Random], Iterable[Moment]]) -> Routine:
    """Declares a routine that only busy lives run, in order of time with all habits."""
    return Routine(moments, busy_only=True)


def background(weight: int) -> Callable[[Callable[[Life, Random], Iterator[Moment]]], Routine]:
    """Declares endless filler. Each moment logs exactly one event, and no task reads it as a habit.

    It is lived after all habits, so it must not depend on what else had happened by then.
    """
    return lambda moments: Routine(moments, weight)


def mostly(rng: Random, usual: V, options: Iterable[V], count: int) -> list[V]:
    """The usual value at least 80% of the time. The latest is often one of the exceptions."""
    others, values = [option for option in options if option != usual], [usual] * count
    for end in range(count, 4, -5):
        if end == count and rng.random() < LATEST_IS_EXCEPTION:
            values[-1] = rng.choice(others)
        elif rng.random() < 0.7:
            values[end - rng.randint(2, 5)] = rng.choice(others)
    return values


def scattered(rng: Random, options: Iterable[V], count: int) -> list[V]:
    """Values with no habit in them: the options come round in shuffled turns."""
    pool, values = list(options), list[V]()
    while len(values) < count:
        values += rng.sample(pool, len(pool))
    return values[:count]
