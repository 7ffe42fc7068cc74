"""OpenAI's computer tool, with functions for what it lacks on a phone."""

from typing import Any

from harness.actions import (
    Action,
    Ask,
    Direction,
    Done,
    DoubleTap,
    Key,
    LongPress,
    OpenApp,
    Swipe,
    Tap,
    Type,
    Wait,
)
from harness.agents.model.formats.base import (
    CONDUCT,
    ROLE,
    Arguments,
    Decision,
    Format,
    key_named,
    text_of,
    unknown,
)
from harness.agents.model.screen import ModelView, Size
from harness.agents.model.syntax import find_object
from harness.errors import InvalidAction
from harness.llm.completion import Completion

_FUNCTIONS = {
    "open_app": ("Opens an app.", ["name"]),
    "go_home": ("Shows the home screen.", []),
    "ask_user": ("Asks the phone's owner, and returns their answer.", ["question"]),
    "finish": ("Ends the task.", ["message"]),
}
_SHORTEST_DRAG = 0.03
"""As a share of the screen's width. The phone would take a shorter one for a tap."""


def tools(model: str, size: Size) -> list[dict[str, Any]]:
    computer: dict[str, Any] = {"type": "computer"}
    if model.startswith("computer-use-preview"):
        display = {"display_width": size[0], "display_height": size[1], "environment": "linux"}
        computer = {"type": "computer_use_preview", **display}
    return [computer, *(_function(name, *spec) for name, spec in _FUNCTIONS.items())]


def _function(name: str, description: str, needs: list[str]) -> dict[str, Any]:
    parameters = {
        "type": "object",
        "properties": {need: {"type": "string"} for need in needs},
        "required": needs,
        "additionalProperties": False,
    }
    return {"type": "function", "name": name, "description": description, "parameters": parameters}


def calls_in(completion: Completion) -> list[dict[str, Any]]:
    return [i for i in completion.items if i.get("type") in ("computer_call", "function_call")]


def _read(completion: Completion, screen: ModelView) -> Decision:
    thought = f"{completion.reasoning} {completion.text}".strip()
    if not (calls := calls_in(completion)):
        said = completion.text.strip()
        final = any(item.get("phase") == "final_answer" for item in completion.items)
        if final and said and "?" not in said:
            return Decision([Done(said)], completion.reasoning)
        raise InvalidAction("The reply holds no call. To ask, call ask_user; to end, call finish.")
    actions: list[Action] = []
    for call in calls:
        if call["type"] == "function_call":
            actions.append(_function_action(call))
            continue
        batch = call.get("actions") or [call.get("action")]
        if not isinstance(batch, list) or not all(isinstance(given, dict) for given in batch):
            raise InvalidAction("The computer call holds no action.")
        actions += filter(None, (_action(given, screen) for given in batch))
    return Decision(actions, thought)


def _function_action(call: Arguments) -> Action:
    given = find_object(text_of(call, "arguments", default="") or "{}").value
    match call.get("name"):
        case "open_app":
            return OpenApp(text_of(given, "name"))
        case "go_home":
            return Key("home")
        case "ask_user":
            return Ask(text_of(given, "question"))
        case "finish":
            return Done(text_of(given, "message", default=""))
    raise unknown(call.get("name"))


def _action(given: Arguments, screen: ModelView) -> Action | None:
    match given.get("type"), given.get("button") or "left":
        case "click", "left":
            return Tap(*_point(given, screen))
        case "click", "right":
            return LongPress(*_point(given, screen))
        case "click", "back":
            return Key("back")
        case "click", _:
            raise InvalidAction("A phone takes the buttons left, right (a long press) and back.")
        case "double_click", _:
            return DoubleTap(*_point(given, screen))
        case "drag", _:
            if not isinstance(path := given.get("path"), list) or len(path) < 2:
                raise InvalidAction("A drag needs a path of two points or more.")
            return Swipe(*_point(path[0], screen), *_point(path[-1], screen))
        case "scroll", _:
            return _scroll(given, screen)
        case "type", _:
            return Type(text_of(given, "text"))
        case "keypress", _:
            return _keypress(given.get("keys"))
        case "wait", _:
            return Wait()
        case "screenshot" | "move", _:
            return None
    raise unknown(given.get("type"))


def _point(given: object, screen: ModelView) -> tuple[int, int]:
    return screen.point([given.get("x"), given.get("y")] if isinstance(given, dict) else given)


def _scroll(given: Arguments, screen: ModelView) -> Action:
    x, y = _point(given, screen)
    distances = given.get("scroll_x") or 0, given.get("scroll_y") or 0
    if not any(distances) or not all(type(d) in (int, float) and abs(d) < 1e9 for d in distances):
        raise InvalidAction("A scroll needs a distance, as scroll_x or scroll_y.")
    dx, dy = (d * screen.device[axis] / screen.extent[axis] for axis, d in enumerate(distances))
    end = screen.clamp(x - dx, y - dy)
    if max(abs(end[0] - x), abs(end[1] - y)) >= _SHORTEST_DRAG * screen.device[0]:
        return Swipe(x, y, *end)
    vertical: Direction = "down" if dy > 0 else "up"
    sideways: Direction = "right" if dx > 0 else "left"
    return screen.scroll(vertical if abs(dy) >= abs(dx) else sideways, (x, y))


def _keypress(keys: object) -> Key:
    match [str(key).lower() for key in keys] if isinstance(keys, list) else []:
        case ["ctrl" | "control" | "cmd" | "meta", "a"]:
            return Key("clear")  # The phone has no key that selects, and typing follows.
        case ["alt", "left" | "arrowleft"]:
            return Key("back")
        case [key]:
            return key_named(key)
    raise InvalidAction(f"The phone has no keys {keys!r:.60}.")


COMPUTER = Format(
    prompt=f"""{ROLE}

{CONDUCT}

The computer tool shows the phone's screen. A left click taps, a right click is a long press, \
Escape goes back, and Ctrl+A empties the focused field. Call open_app to start an app, go_home \
for the home screen, and finish when you are done.""",
    asking="To ask the owner something, call ask_user. They do not see plain messages.",
    read=_read,
    coordinates="pixels",
    layout="responses",
    image_size=1440,
    sampling={},
)
