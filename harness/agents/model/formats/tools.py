"""Plain tool calling: one function for each action, in any API."""

from dataclasses import replace

from harness.actions import KEYS, Action, Ask, Done, Key, OpenApp, Swipe
from harness.agents.model.formats import functions
from harness.agents.model.formats.base import CONDUCT, ROLE, Format, unknown
from harness.agents.model.formats.functions import TEXT, arguments_of, function
from harness.agents.model.formats.json_action import actions_named, named
from harness.agents.model.formats.writing import ends, tool_call
from harness.agents.model.screen import ModelView
from harness.llm.completion import ToolCall

_NUMBER = {"type": "number"}
_PLACE = {"x": _NUMBER, "y": _NUMBER, "index": {"type": "integer"}}
_ON_SCREEN = [
    function("click", "Taps at x and y, or on the listed element with that index.", {}, _PLACE),
    function("long_press", "Holds a finger at x and y, or on an element.", {}, _PLACE),
    function("double_tap", "Taps twice at x and y, or on an element.", {}, _PLACE),
    function(
        "scroll",
        "Shows more on one side: down shows what is below. A place chooses among several lists.",
        {"direction": {"type": "string", "enum": ["up", "down", "left", "right"]}},
        _PLACE,
    ),
    function(
        "drag",
        "Moves a finger from one point to another.",
        dict.fromkeys(("start_x", "start_y", "end_x", "end_y"), _NUMBER),
    ),
    function(
        "input_text",
        "Adds to the focused field, or with clear_text replaces what it holds. It does not press Enter.",
        {"text": TEXT},
        {"clear_text": {"type": "boolean"}},
    ),
    function(
        "key",
        "Presses a key. Back closes the keyboard if it is open, and otherwise the screen.",
        {"keycode": {"type": "string", "enum": list(KEYS)}},
    ),
    function("wait", "Lets time pass.", {}),
]
_SHARED = [functions.OPEN_APP, functions.ASK_USER, functions.FINISH]


def _actions(call: ToolCall, screen: ModelView) -> list[Action]:
    if any(call.name == tool["name"] for tool in _SHARED):
        return [functions.shared_action(call)]
    if not any(call.name == tool["name"] for tool in _ON_SCREEN):
        raise unknown(call.name)
    given = dict(arguments_of(call))
    if call.name == "drag":
        for end in ("start", "end"):
            given[f"{end}_coordinate"] = [given.get(f"{end}_x"), given.get(f"{end}_y")]
    return actions_named(call.name, given, screen)


def _call(action: Action, screen: ModelView) -> ToolCall:
    match action:
        case OpenApp() | Ask() | Done():
            return functions.shared_call(action)
        case Key():
            return tool_call("key", keycode=action.name)
        case Swipe():
            (x1, y1), (x2, y2) = ends(action, screen)
            return tool_call("drag", start_x=x1, start_y=y1, end_x=x2, end_y=y2)
    name, given = named(action, screen)
    return tool_call(name, **given)


TOOLS = Format(
    prompt=f"""{ROLE}

{CONDUCT}

Act by calling the functions; the screen comes with each result. In a position, {{coordinates}}
{functions.NOTING}""",
    asking=functions.ASKING,
    read=functions.reading_calls(_actions, final_ends=False),
    write=functions.writing_calls(_call),
    tools=lambda model, size: _ON_SCREEN + _SHARED,
    coordinates="pixels",
    layout="calls",
    maker=None,
    images=3,
    image_size=1280,
    sampling={},
)

RESPONSES_TOOLS = replace(TOOLS, api="responses", maker="openai")
