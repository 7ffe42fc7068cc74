"""Anthropic's computer toolset, with functions for what it lacks on a phone."""

from harness.actions import Action, DoubleTap, Key, LongPress, Scroll, Swipe, Tap, Touch, Type, Wait
from harness.agents.model.formats import functions
from harness.agents.model.formats.base import (
    CONDUCT,
    ROLE,
    Arguments,
    Format,
    direction_of,
    text_of,
    unknown,
)
from harness.agents.model.formats.writing import aim, ends, over, tool_call
from harness.agents.model.screen import ModelView
from harness.errors import InvalidAction
from harness.llm.completion import ToolCall

_WITHHELD = (
    *("cursor_position", "mouse_move", "left_mouse_down", "left_mouse_up", "middle_click"),
    *("hold_key", "zoom"),  # No other format can look closer either.
)
_TOOLS = [
    {
        "type": "computer_toolset_20260801",
        "configs": {member: {"enabled": False} for member in _WITHHELD},
    },
    *(functions.OPEN_APP, functions.GO_HOME, functions.ASK_USER, functions.FINISH),
]
_TOUCHES = {
    "left_click": Tap,
    "double_click": DoubleTap,
    "right_click": LongPress,
    "triple_click": LongPress,  # Both select all of a field's text.
}
_MOST_REPEATS = 100


def _actions(call: ToolCall, screen: ModelView) -> list[Action]:
    if call.item.get("toolset_name") != "computer":
        return [functions.shared_action(call)]
    given = functions.arguments_of(call)
    at = given.get("coordinate")
    match call.name:
        case name if name in _TOUCHES:
            return [_TOUCHES[name](*screen.point(at))]
        case "left_click_drag":
            return [Swipe(*screen.point(given.get("start_coordinate")), *screen.point(at))]
        case "scroll":
            side = direction_of({"direction": given.get("scroll_direction")})
            return [screen.scroll(side, None if at is None else screen.point(at))]
        case "type":
            return [Type(text_of(given, "text"))]
        case "key":
            return _keys(given, screen)
        case "wait":
            return [Wait()]
        case "screenshot":
            return []
    raise unknown(call.name)


def _keys(given: Arguments, screen: ModelView) -> list[Action]:
    key, times = functions.keys_pressed(text_of(given, "text")), given.get("repeat") or 1
    if type(times) is not int or not 1 <= times <= _MOST_REPEATS:
        raise InvalidAction(f"`repeat` is a number from 1 to {_MOST_REPEATS}.")
    if key.name == "backspace" and screen.focused and times >= max(2, len(screen.focused.value)):
        return [Key("clear")]
    return [key] * times


def _call(action: Action, screen: ModelView) -> ToolCall:
    match action:
        case Touch():
            name = next(name for name, gesture in _TOUCHES.items() if type(action) is gesture)
            call = tool_call(name, coordinate=aim(action, screen))
        case Swipe():
            start, end = ends(action, screen)
            call = tool_call("left_click_drag", start_coordinate=start, coordinate=end)
        case Scroll():
            side, at = action.direction, over(action, screen)
            call = tool_call("scroll", coordinate=at, scroll_direction=side, scroll_amount=5)
        case Type():
            call = tool_call("type", text=action.text)
        case Key() if action.name != "home":
            call = tool_call("key", text=functions.desktop_key(action))
        case Wait():
            call = tool_call("wait", duration=1)
        case _:
            return functions.shared_call(action)
    return call._replace(item={"toolset_name": "computer"})


COMPUTER = Format(
    prompt=f"""{ROLE}

{CONDUCT}

The computer tools work the phone's screen, which comes with the last result of each turn. A left \
click taps, a right click is a long press, Escape goes back, and ctrl+a empties the focused field. \
A scroll moves most of a screen, whatever its amount; drag to move less. Call open_app to start an \
app, go_home for the home screen, and finish when you are done.
{functions.NOTING}""",
    asking=functions.ASKING,
    read=functions.reading_calls(_actions, final_ends=True),
    write=functions.writing_calls(_call),
    tools=lambda model, size: _TOOLS,
    coordinates="pixels",
    layout="calls",
    api="messages",
    maker="anthropic",
    needs_pixels=True,
    image_size=1280,
    sampling={},
)
