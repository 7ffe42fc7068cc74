"""OpenAI's computer tool, with functions for what it lacks on a phone."""

from harness.actions import (
    Action,
    Direction,
    DoubleTap,
    Key,
    LongPress,
    Scroll,
    Swipe,
    Tap,
    Touch,
    Type,
    Wait,
)
from harness.agents.model.formats import functions
from harness.agents.model.formats.base import CONDUCT, ROLE, Arguments, Format, text_of, unknown
from harness.agents.model.formats.writing import aim, ends
from harness.agents.model.screen import ModelView, Size
from harness.errors import InvalidAction
from harness.llm.completion import ToolCall
from harness.llm.fields import Json

_SHORTEST_DRAG = 0.03
"""As a share of the screen's width. The phone would take a shorter one for a tap."""


def _tools(model: str, size: Size) -> list[Json]:
    computer: Json = {"type": "computer"}
    if model.startswith("computer-use-preview"):
        display = {"display_width": size[0], "display_height": size[1], "environment": "linux"}
        computer = {"type": "computer_use_preview", **display}
    return [computer, functions.OPEN_APP, functions.GO_HOME, functions.ASK_USER, functions.FINISH]


def _actions(call: ToolCall, screen: ModelView) -> list[Action]:
    if call.item.get("type") != "computer_call":
        return [functions.shared_action(call)]
    batch = call.arguments
    if not isinstance(batch, list) or not all(isinstance(given, dict) for given in batch):
        raise InvalidAction("The computer call holds no action.")
    actions: list[Action] = []
    for action in filter(None, (_action(given, screen) for given in batch)):
        if [*actions[-1:], action] != [Key("clear"), Key("backspace")]:  # It is empty already.
            actions.append(action)
    return actions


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
            return functions.keys_pressed(given.get("keys"))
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


def _call(action: Action, screen: ModelView) -> ToolCall:
    given: Json
    match action:
        case Touch():
            x, y = aim(action, screen)
            given = {"type": "double_click", "x": x, "y": y}
            if not isinstance(action, DoubleTap):
                given |= {"type": "click", "button": "left" if isinstance(action, Tap) else "right"}
        case Swipe() | Scroll():
            given = {"type": "drag", "path": [{"x": x, "y": y} for x, y in ends(action, screen)]}
        case Type():
            given = {"type": "type", "text": action.text}
        case Key() if action.name != "home":
            given = {"type": "keypress", "keys": functions.desktop_key(action).upper().split("+")}
        case Wait():
            given = {"type": "wait"}
        case _:
            return functions.shared_call(action)
    return ToolCall("", "computer", [given], {"type": "computer_call"})


COMPUTER = Format(
    prompt=f"""{ROLE}

{CONDUCT}

The computer tool shows the phone's screen. A left click taps, a right click is a long press, \
Escape goes back, and Ctrl+A empties the focused field. Call open_app to start an app, go_home \
for the home screen, and finish when you are done.""",
    asking=functions.ASKING,
    read=functions.reading_calls(_actions, final_ends=True),
    write=functions.writing_calls(_call),
    tools=_tools,
    coordinates="pixels",
    layout="calls",
    api="responses",
    needs_pixels=True,
    image_size=1440,
    sampling={},
)
