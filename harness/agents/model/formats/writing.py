"""What formats share to write an action: places in a model's coordinates, and equal gestures."""

import json
from typing import Any

from harness.actions import Action, Ask, Done, Key, OpenApp, Scroll, Swipe, Touch, Type
from harness.agents.model.screen import ModelView
from harness.errors import InvalidAction
from harness.llm.completion import ToolCall
from harness.observation import Element
from harness.phone.geometry import area, contains
from harness.phone.rules import SCROLL_SHARE

_SPOTS = [(x, y) for y in (0.5, 0.15, 0.85) for x in (0.5, 0.2, 0.8, 0.05)]
_LISTS = ("list", "carousel")


def aim(touch: Touch, screen: ModelView) -> list[float]:
    return screen.place(*_spot(touch, screen))


def ends(gesture: Swipe | Scroll, screen: ModelView) -> tuple[list[float], list[float]]:
    """A scroll becomes the swipe that moves its list as far."""
    if isinstance(gesture, Swipe):
        return screen.place(gesture.x1, gesture.y1), screen.place(gesture.x2, gesture.y2)
    left, top, right, bottom = _list_of(gesture, screen)
    x, y = (left + right) / 2, (top + bottom) / 2
    half = SCROLL_SHARE / (2 if gesture.direction in ("down", "right") else -2)
    vertical = gesture.direction in ("up", "down")
    dx, dy = (0, half * (bottom - top)) if vertical else (half * (right - left), 0)
    return screen.place(x + dx, y + dy), screen.place(x - dx, y - dy)


def over(scroll: Scroll, screen: ModelView) -> list[float]:
    """The middle of the list that it moves."""
    left, top, right, bottom = _list_of(scroll, screen)
    return screen.place((left + right) / 2, (top + bottom) / 2)


def in_words(action: Action, screen: ModelView) -> str:
    """For formats that put a plain sentence before the call."""
    match action:
        case Touch():
            spot = _spot(action, screen)
            under = (e.label for e in reversed(screen.elements) if _takes(e, *spot))
            label = " ".join(next(under, "").split(", ")[0].split())
            verb = "Tap" if type(action).__name__.endswith("Tap") else "Hold"
            return f"{verb} “{label}”." if 0 < len(label) <= 60 else f"{verb} the screen."
        case Swipe() | Scroll():
            return "Swipe."
        case Type():
            return "Type the text."
        case Key():
            return f"Press {action.name}."
        case OpenApp():
            return f"Open {action.name}."
    return {Ask: "Ask the owner.", Done: "Finish."}.get(type(action), "Wait.")


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def tool_call(name: str, /, **arguments: Any) -> ToolCall:
    return ToolCall("", name, arguments, {})


def unwritable(action: Action) -> InvalidAction:
    what = f"key {action.name}" if isinstance(action, Key) else type(action).__name__
    return InvalidAction(f"The format has no {what}.")


def _spot(touch: Touch, screen: ModelView) -> tuple[float, float]:
    """For an element, a point where nothing lies over it, such as a button in a row's middle."""
    if touch.x is not None and touch.y is not None:
        return touch.x, touch.y
    target = _element(touch.element, screen)
    left, top, right, bottom = target.bounds
    spots = [(left + x * (right - left), top + y * (bottom - top)) for x, y in _SPOTS]
    above = screen.elements[target.index + 1 :]
    return next((spot for spot in spots if not any(_takes(e, *spot) for e in above)), spots[0])


def _takes(element: Element, x: float, y: float) -> bool:
    return element.role not in (*_LISTS, "alert") and contains(element.bounds, x, y)


def _list_of(scroll: Scroll, screen: ModelView) -> tuple[int, int, int, int]:
    role = _LISTS[scroll.direction in ("left", "right")]
    lists = [e for e in screen.elements if e.role == role]
    if scroll.element is not None:
        left, top, right, bottom = _element(scroll.element, screen).bounds
        lists = [e for e in lists if contains(e.bounds, (left + right) / 2, (top + bottom) / 2)]
    lists.sort(key=lambda e: (f"more-{scroll.direction}" in e.state, area(e.bounds)))
    return lists[-1].bounds if lists else (0, 0, *screen.device)


def _element(index: int | None, screen: ModelView) -> Element:
    if index is None or not 0 <= index < len(screen.elements):
        raise InvalidAction(f"There is no element {index} on this screen.")
    return screen.elements[index]
