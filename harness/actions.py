"""What an agent can do. Coordinates are screenshot pixels."""

import math
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, Literal, get_args

from harness.errors import InvalidAction

Direction = Literal["up", "down", "left", "right"]
KEYS = ("back", "home", "recents", "enter", "backspace", "clear", "tab", "notifications")
MAX_TEXT = 10_000
_FARTHEST = 10**9


@dataclass(frozen=True)
class Action:
    """Base of all actions. `thought` is shown in replays and has no effect."""

    thought: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Touch(Action):
    """Base of actions aimed at a point or at an element's index."""

    x: float | None = None
    y: float | None = None
    element: int | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Tap(Touch):
    """`Tap(x, y)` or `Tap(element=i)`."""


@dataclass(frozen=True)
class DoubleTap(Touch):
    """Two quick taps on one spot."""


@dataclass(frozen=True)
class LongPress(Touch):
    """Opens an item's menu, or selects all the text of a field."""


@dataclass(frozen=True)
class Swipe(Action):
    """Drags from the first point to the second; the content follows the finger exactly."""

    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class Scroll(Action):
    """Reveals more on one side: "down" shows what is below. `element` picks among several lists."""

    direction: Direction
    element: int | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Type(Action):
    """Adds text to the focused field."""

    text: str


@dataclass(frozen=True)
class Key(Action):
    """Presses one of back, home, recents, enter, backspace, clear, tab and notifications."""

    name: str


@dataclass(frozen=True)
class OpenApp(Action):
    """Opens an app by its id, brand, package or an alias such as "Calendar"."""

    name: str


@dataclass(frozen=True)
class Wait(Action):
    """Lets time pass: to the next thing that is expected within half an hour, else for one step."""


@dataclass(frozen=True)
class Ask(Action):
    """Asks the user; the answer is the next observation's `reply`."""

    question: str


@dataclass(frozen=True)
class Done(Action):
    """Ends the episode."""

    message: str = ""


ACTION_TYPES: dict[str, type[Action]] = {
    "tap": Tap,
    "double_tap": DoubleTap,
    "long_press": LongPress,
    "swipe": Swipe,
    "scroll": Scroll,
    "type": Type,
    "key": Key,
    "open_app": OpenApp,
    "wait": Wait,
    "ask": Ask,
    "done": Done,
}
_NAMES = {cls: name for name, cls in ACTION_TYPES.items()}
_COORDINATES = frozenset({"x", "y", "x1", "y1", "x2", "y2"})


def check_action(action: Action) -> None:
    """Raises InvalidAction unless every field holds a usable value."""
    name = type(action).__name__
    if type(action) not in _NAMES:
        raise InvalidAction(f"{name} is not an action. Use one of {', '.join(ACTION_TYPES)}.")
    for key, value in vars(action).items():
        if isinstance(value, int | float) and _FARTHEST < abs(value) < math.inf:
            raise InvalidAction(f"{name}: {key} is far too large.")
        if key in _COORDINATES:
            if not (_is_number(value) or (value is None and isinstance(action, Touch))):
                raise InvalidAction(f"{name}: {key} must be a number of pixels, not {value!r}.")
        elif key == "element":
            if value is not None and type(value) is not int:
                raise InvalidAction(f"{name}: element must be an element's index, not {value!r}.")
        elif not isinstance(value, str):
            raise InvalidAction(f"{name}: {key} must be text, not {value!r}.")
        elif key != "thought" and len(value) > MAX_TEXT:
            raise InvalidAction(f"{name}: {key} is longer than {MAX_TEXT:,} characters.")
        elif key != "thought" and value.encode(errors="replace").decode() != value:
            raise InvalidAction(f"{name}: {key} holds half of a surrogate pair.")
    if isinstance(action, Touch):
        given = (action.x is not None, action.y is not None, action.element is not None)
        if given not in ((True, True, False), (False, False, True)):
            raise InvalidAction(f"{name} needs either x and y, or element=INDEX.")
    elif isinstance(action, Scroll) and action.direction not in get_args(Direction):
        raise InvalidAction(f"Scroll takes up, down, left or right, not {action.direction!r}.")
    elif isinstance(action, Ask) and not action.question.strip():
        raise InvalidAction("Ask needs a question.")


def action_to_json(action: Action) -> dict[str, Any]:
    """`{"type": "tap", "x": 1, "y": 2}`; unset fields and an empty thought are left out."""
    given = {key: value for key, value in vars(action).items() if value is not None}
    if not action.thought:
        given.pop("thought", None)
    return {"type": _NAMES[type(action)], **given}


def action_from_json(data: object) -> Action:
    """The inverse of `action_to_json`. Raises InvalidAction for anything else."""
    kind = data.get("type") if isinstance(data, Mapping) else None
    if not isinstance(data, Mapping) or not isinstance(kind, str) or kind not in ACTION_TYPES:
        raise InvalidAction(f'An action is an object whose "type" is {", ".join(ACTION_TYPES)}.')
    cls = ACTION_TYPES[kind]
    given = {key: value for key, value in data.items() if key != "type"}
    if unknown := given.keys() - {f.name for f in fields(cls)}:
        raise InvalidAction(f"{cls.__name__} has no field {min(map(str, unknown))!r}.")
    if absent := [f.name for f in fields(cls) if f.default is MISSING and f.name not in given]:
        raise InvalidAction(f"{cls.__name__} needs {' and '.join(absent)}.")
    action = cls(**given)
    check_action(action)
    return action


def _is_number(value: object) -> bool:
    return type(value) is int or (isinstance(value, float) and math.isfinite(value))
