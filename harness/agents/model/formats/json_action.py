"""One flat JSON object after `Action:`: the general format and AndroidWorld's."""

import re
from functools import partial
from typing import TypeVar

from harness.actions import (
    Action,
    Ask,
    Done,
    DoubleTap,
    Key,
    LongPress,
    OpenApp,
    Scroll,
    Swipe,
    Tap,
    Touch,
    Type,
    Wait,
)
from harness.agents.model.formats.base import (
    CONDUCT,
    OPPOSITE,
    ROLE,
    Arguments,
    Decision,
    Format,
    clearing,
    direction_of,
    key_named,
    text_of,
    unknown,
)
from harness.agents.model.formats.writing import aim, as_json, ends, over, unwritable
from harness.agents.model.screen import ModelView
from harness.agents.model.syntax import find_object
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.fields import Json

_Gesture = TypeVar("_Gesture", bound=Touch)

_SYNONYMS = {
    **dict.fromkeys(("tap", "press", "touch"), "click"),
    **dict.fromkeys(("hold", "long_tap"), "long_press"),
    **dict.fromkeys(("type", "write", "enter_text"), "input_text"),
    "double_click": "double_tap",
    "enter": "keyboard_enter",
    "back": "navigate_back",
    "home": "navigate_home",
    "fling": "swipe",
    "ask": "ask_user",
}
_TOUCHES = {"click": Tap, "double_tap": DoubleTap, "long_press": LongPress}
_KEYS = {"navigate_back": "back", "navigate_home": "home", "keyboard_enter": "enter"}


def _read_general(completion: Completion, screen: ModelView) -> Decision:
    given, thought = find_object(completion.answer)
    return Decision(actions_named(_kind(given), given, screen), thought)


def _read_androidworld(completion: Completion, screen: ModelView) -> Decision:
    given, thought = find_object(completion.answer)
    kind = _kind(given)
    if kind == "input_text":
        given = {**given, "text": text_of(given, "text").removesuffix("\n") + "\n"}
    elif kind == "answer":
        kind = "wait"
    elif kind == "swipe" and direction_of(given) in ("left", "right"):
        kind = "scroll"  # Its sideways swipes name the edge where the finger starts.
    return Decision(actions_named(kind, given, screen), thought)


def _kind(given: Arguments) -> str:
    kind = text_of(given, "action_type", "action").strip().lower().replace(" ", "_")
    return _SYNONYMS.get(kind, kind)


def actions_named(kind: str, given: Arguments, screen: ModelView) -> list[Action]:
    match kind:
        case _ if kind in _TOUCHES:
            if (touch := _aimed(_TOUCHES[kind], given, screen)) is None:
                raise InvalidAction(f"{kind} needs a point or an element's index.")
            return [touch]
        case _ if kind in _KEYS:
            return [Key(_KEYS[kind])]
        case "key":
            return [key_named(text_of(given, "keycode", "text"))]
        case "input_text":
            return _typing(given, screen)
        case "drag" | "swipe" if kind == "drag" or "start_coordinate" in given:
            start, end = given.get("start_coordinate"), given.get("end_coordinate")
            return [Swipe(*screen.point(start), *screen.point(end))]
        case "scroll" | "swipe":
            side = direction_of(given) if kind == "scroll" else OPPOSITE[direction_of(given)]
            at = _aimed(Touch, given, screen) or Touch()
            if at.x is None or at.y is None:
                return [Scroll(side, element=at.element)]
            return [screen.scroll(side, (int(at.x), int(at.y)))]
        case "open_app":
            return [OpenApp(text_of(given, "app_name", "text"))]
        case "wait":
            return [Wait()]
        case "ask_user":
            return [Ask(text_of(given, "text", "question"))]
        case "answer":
            return [Done(text_of(given, "text"))]
        case "status":
            if (status := text_of(given, "goal_status").lower()) not in ("complete", "infeasible"):
                raise InvalidAction("goal_status is complete or infeasible, and ends the task.")
            return [Done(text_of(given, "text", default=status))]
    raise unknown(kind)


def _aimed(gesture: type[_Gesture], given: Arguments, screen: ModelView) -> _Gesture | None:
    index, point = given.get("index"), given.get("coordinate")
    if point is None and (given.get("x"), given.get("y")) != (None, None):
        point = [given.get("x"), given.get("y")]
    if index is None:
        return None if point is None else gesture(*screen.point(point))
    if point is not None:
        raise InvalidAction("Give an index or a point, not both.")
    if not re.fullmatch(r"[0-9]{1,6}", str(index)):
        raise InvalidAction(f"An index is an element's number, not {index!r:.40}.")
    return gesture(element=int(index))


def _typing(given: Arguments, screen: ModelView) -> list[Action]:
    typing, clear = Type(text_of(given, "text")), str(given.get("clear_text")).lower() == "true"
    if (tap := _aimed(Tap, given, screen)) is not None:
        return [tap, Key("clear"), typing] if clear else [tap, typing]
    return [*clearing(screen), typing] if clear else [typing]


def named(action: Action, screen: ModelView, *, pair: bool = False) -> tuple[str, Json]:
    """The inverse of `actions_named`. With `pair` a point is a `coordinate`, else `x` and `y`."""

    def at(point: list[float]) -> Json:
        return {"coordinate": point} if pair else {"x": point[0], "y": point[1]}

    match action:
        case Touch():
            kind = next(name for name, gesture in _TOUCHES.items() if type(action) is gesture)
            by_index = screen.listed and action.element is not None
            return kind, {"index": action.element} if by_index else at(aim(action, screen))
        case Swipe():
            start, end = ends(action, screen)
            return "drag", {"start_coordinate": start, "end_coordinate": end}
        case Scroll():
            place = {"index": action.element} if screen.listed else at(over(action, screen))
            return "scroll", {"direction": action.direction} | (
                {} if action.element is None else place
            )
        case Type():
            return "input_text", {"text": action.text}
        case Key():
            kind = next((name for name, key in _KEYS.items() if key == action.name), "key")
            return kind, {"keycode": action.name} if kind == "key" else {}
        case OpenApp():
            return "open_app", {"app_name": action.name}
        case Wait():
            return "wait", {}
        case Ask():
            return "ask_user", {"text": action.question}
        case Done():
            said = {"text": action.message} if action.message else {}
            return "status", {"goal_status": "complete", **said}
    raise unwritable(action)


def _write(action: Action, screen: ModelView, *, androidworld: bool = False) -> Completion:
    kind, given = named(action, screen, pair=not androidworld)
    if androidworld and kind == "input_text":
        given["text"] = given["text"].removesuffix("\n")
    label = "Reason" if androidworld else "Thought"
    thought = action.thought and f"{label}: {action.thought}\n"
    return Completion(f"{thought}Action: {as_json({'action_type': kind, **given})}")


_ASKING = """\
To ask the owner something, use {"action_type": "ask_user", "text": "your question"}. \
Their answer comes with the next screen."""

GENERAL = Format(
    prompt=f"""{ROLE}

{CONDUCT}

Reply with two lines:
Thought: what you see and what to do next. Note any finding that you will need later, because \
old screens are not shown again.
Action: one JSON object
"""
    + """
Positions are [x, y]: {coordinates} Where the screen's elements are listed, "index": n may stand \
in place of "coordinate".

{"action_type": "open_app", "app_name": "name"}
{"action_type": "click", "coordinate": [x, y]}
{"action_type": "long_press", "coordinate": [x, y]}
{"action_type": "double_tap", "coordinate": [x, y]}
{"action_type": "scroll", "direction": "down"} shows what is further down; also up, left and \
right. Add "coordinate" to choose among several lists.
{"action_type": "drag", "start_coordinate": [x, y], "end_coordinate": [x, y]} moves a finger.
{"action_type": "input_text", "text": "text"} adds to the focused field, so click the field first. \
Add "clear_text": true to replace what it holds. It does not press Enter.
{"action_type": "keyboard_enter"}
{"action_type": "navigate_back"} closes the keyboard if it is open, and otherwise the screen.
{"action_type": "navigate_home"}
{"action_type": "status", "goal_status": "complete", "text": "what you did"} finishes. Use \
"infeasible" if the task cannot be done.""",
    asking=_ASKING,
    read=_read_general,
    write=_write,
    coordinates="0-1000",
    images=3,
    sampling={},  # Hosted reasoning models refuse a temperature.
)

ANDROIDWORLD = Format(
    prompt=f"""{ROLE}

{CONDUCT}

Reply with two lines:
Reason: why this action comes next, and any finding that you will need later
Action: one JSON object
"""
    + """
An index is a number from the current list of elements. "x" and "y" may stand in its place: \
{coordinates}

{"action_type": "open_app", "app_name": "name"}
{"action_type": "click", "index": n}
{"action_type": "long_press", "index": n}
{"action_type": "input_text", "text": "text", "index": n} taps the field, types and presses \
Enter. Add "clear_text": true to replace what it holds.
{"action_type": "scroll", "direction": "down"} shows what is further down; also up, left and \
right. Add "index" to choose among several lists.
{"action_type": "keyboard_enter"}
{"action_type": "navigate_back"}
{"action_type": "navigate_home"}
{"action_type": "wait"}
{"action_type": "status", "goal_status": "complete"} finishes. Use "infeasible" if the task \
cannot be done.""",
    asking=_ASKING,
    read=_read_androidworld,
    write=partial(_write, androidworld=True),
    enters_by_typing=True,
    coordinates="pixels",
    layout="digest",
    elements=True,
    sampling={},
)
