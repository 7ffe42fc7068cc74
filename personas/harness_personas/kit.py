"""What habits are written with."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from random import Random
from typing import Any, Concatenate, ParamSpec

from harness.sdk import Trait, World
from harness_personas.choices import Picks
from harness_personas.life import Life
from harness_personas.spread import mostly, scattered

__all__ = ["Moment", "background", "mostly", "routine", "scattered"]

P = ParamSpec("P")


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
        self.reasons: Mapping[Trait[Any], str] = {}
        self.day: date | None = None
        """When the thing chosen happens, if that is known."""

    def showing(self, values: Mapping[Trait[Any], object]) -> "Moment":
        """Records this as an occasion of each trait, besides those of an earlier call."""
        self.values = {**self.values, **values}
        if isinstance(values, Picks):
            self.reasons, self.day = {**self.reasons, **values.reasons}, values.day
        return self


@dataclass(frozen=True)
class Routine:
    moments: Callable[[Life, Random], Iterable[Moment]]
    weight: int = 0
    """Above zero for background activity: its share of the events that fill the history up."""
    busy: bool | None = None
    """True if only busy lives run it, and False if only the others do."""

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
    return Routine(moments, busy=True)


def quiet_routine(moments: Callable[[Life, Random], Iterable[Moment]]) -> Routine:
    """Declares filler that busy lives leave out, since its words are the same for everyone."""
    return Routine(moments, busy=False)


def background(weight: int) -> Callable[[Callable[[Life, Random], Iterator[Moment]]], Routine]:
    """Declares endless filler. Each moment logs exactly one event, and no task reads it as a habit.

    It is lived after all habits, so it must not depend on what else had happened by then.
    """
    return lambda moments: Routine(moments, weight)
