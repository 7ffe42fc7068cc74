"""What a control does, as a value. A tuple of effects runs in order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from harness.ui.screen import Screen
from harness.world import World

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(slots=True)
class Go:
    """Pushes a screen."""

    screen: Screen


@dataclass(slots=True)
class Swap:
    """Replaces the top screen."""

    screen: Screen


class Restart:
    """Replaces the whole back stack: for tabs, and for leaving a finished checkout."""

    def __init__(self, *screens: Screen) -> None:
        self.screens = screens


@dataclass(slots=True)
class Back:
    """Pops the top screen."""


class Set:
    """Changes fields of the top screen. `(Back(), Set(...))` hands a result to the one beneath."""

    def __init__(self, **changes: Any) -> None:
        self.changes = changes


@dataclass(slots=True)
class Toast:
    """Shows a message until the next action."""

    text: str


@dataclass(slots=True)
class Focus:
    """Gives the keyboard to the field of this name."""

    field: str


@dataclass(slots=True)
class Launch:
    """Switches to another app; with a `link`, to the screen that its `App.link` makes of it."""

    app: str
    link: str = ""


class Do(Generic[T]):
    """Runs a command. If it is refused, the reason is shown and no later effect runs."""

    def __init__(
        self, command: Callable[Concatenate[World, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self.name = getattr(command, "__name__", "")
        self.run: Callable[[World], T] = lambda world: command(world, *args, **kwargs)
        self.follow: Callable[[T], Effect] | None = None

    def then(self, follow: "Callable[[T], Effect]") -> "Do[T]":
        """Continues with an effect that depends on the command's result."""
        self.follow = follow
        return self


Effect: TypeAlias = (
    Go | Swap | Restart | Back | Set | Toast | Focus | Launch | Do[Any] | tuple["Effect", ...]
)


Into: TypeAlias = str | Callable[[T], Effect]
"""Where a control's value goes: a field of the screen, by name, or a function that gives an effect."""


def put(into: Into[T], value: T) -> Effect:
    return Set(**{into: value}) if isinstance(into, str) else into(value)
