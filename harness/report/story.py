"""An episode as a person would retell it. The report and the videos both show this."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from harness.observation import Element
from harness.run.folder import StoredEpisode
from harness.run.records import Json, StepRecord, View

Point = tuple[float, float]
_TOUCHES = {"tap": "Tap", "double_tap": "Double-tap", "long_press": "Long-press"}
_FINGER = {"down": (0, -1), "up": (0, 1), "right": (-1, 0), "left": (1, 0)}


@dataclass(frozen=True)
class StoryStep:
    """A screen, and what the agent did on it."""

    view: View
    step: StepRecord | None
    """None on the screen that follows the last action."""
    caption: str
    touch: tuple[Point, ...] = ()
    """One point for a tap, two for a swipe."""


def retell(episode: StoredEpisode, size: tuple[int, int]) -> list[StoryStep]:
    """One more moment than there are steps."""
    moments, view = [], episode.start().view
    for step in episode.steps():
        moments.append(_moment(view, step, size))
        view = step.view
    return [*moments, StoryStep(view, None, "The last screen")]


def shorten(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"


def spaced(name: str) -> str:
    return name.replace("_", " ")


def _moment(view: View, step: StepRecord, size: tuple[int, int]) -> StoryStep:
    action = step.action or {}
    kind = action.get("type")
    keys = step.notes.get("inputs", ())
    if kind == "type" and all(given["type"] in ("type", "key") for given in keys):
        typed = (given.get("text", "⌫" * (given.get("name") == "backspace")) for given in keys)
        action = {**action, "text": "".join(typed) or action["text"]}
    if kind in _TOUCHES:
        target = _target(view, action)
        point = (action["x"], action["y"]) if "x" in action else target and _centre(target)
        label = target.label if target else ""
        where = f"at {point[0]:.0f}, {point[1]:.0f}" if point else f"element {action['element']}"
        caption = f"{_TOUCHES[kind]} " + (f"“{shorten(label, 60)}”" if label else where)
        return StoryStep(view, step, caption, (point,) if point else ())
    if kind == "swipe":
        start, end = (action["x1"], action["y1"]), (action["x2"], action["y2"])
        dx, dy = end[0] - start[0], end[1] - start[1]
        way = ("left", "right")[dx > 0] if abs(dx) > abs(dy) else ("up", "down")[dy > 0]
        return StoryStep(view, step, f"Swipe {way}", (start, end))
    if kind == "scroll":
        target = _target(view, action)
        x, y = _centre(target) if target else (size[0] / 2, size[1] / 2)
        dx, dy = (unit * size[0] / 4 for unit in _FINGER[action["direction"]])
        path = (x - dx, y - dy), (x + dx, y + dy)
        return StoryStep(view, step, f"Scroll {action['direction']}", path)
    return StoryStep(view, step, _caption(action))


def _caption(action: Json) -> str:
    match action:
        case {"type": "type", "text": text}:
            return f"Type “{shorten(text, 80)}”"
        case {"type": "key", "name": name}:
            return f"Press {shorten(name, 40)}"
        case {"type": "open_app", "name": name}:
            return f"Open {shorten(name, 40)}"
        case {"type": "ask", "question": question}:
            return f"Ask “{shorten(question, 80)}”"
        case {"type": "done", "message": message} if message:
            return f"Done: “{shorten(message, 80)}”"
        case {"type": kind}:
            return str(kind).capitalize()
    return "No usable action"


def _target(view: View, action: dict[str, Any]) -> Element | None:
    if "element" in action:
        return next((e for e in view.elements if e.index == action["element"]), None)
    if "x" not in action:
        return None
    x, y = action["x"], action["y"]
    under = [
        element
        for element in view.elements
        if element.bounds[0] <= x < element.bounds[2] and element.bounds[1] <= y < element.bounds[3]
    ]
    return min(under, key=_area, default=None)


def _area(element: Element) -> int:
    left, top, right, bottom = element.bounds
    return (right - left) * (bottom - top)


def _centre(element: Element) -> Point:
    left, top, right, bottom = element.bounds
    return (left + right) / 2, (top + bottom) / 2


def boxes(view: View) -> Iterator[tuple[Element, str]]:
    """Each element, with the words to draw in its box. A group's would cover its members'."""
    for element, after in zip_longest(view.elements, view.elements[1:]):
        left, top, right, bottom = element.bounds
        holds = after and left <= after.bounds[0] < right and top <= after.bounds[1] < bottom
        is_group = holds and element.role in ("list", "carousel", "image")
        yield element, "" if is_group else f"{element.label} {element.value}".strip()
