"""The `mobile_use` tool call of Qwen2.5-VL, Qwen3-VL, GUI-Owl and MAI-UI."""

import json
import re
from functools import partial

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
    direction_of,
    key_named,
    text_of,
    unknown,
)
from harness.agents.model.formats.writing import aim, as_json, ends, in_words, over, unwritable
from harness.agents.model.screen import ModelView
from harness.agents.model.syntax import find_object, find_tagged_call, prose
from harness.errors import InvalidAction
from harness.llm.completion import Completion
from harness.llm.fields import Json

_TOUCHES = {"click": Tap, "long_press": LongPress, "double_click": DoubleTap}
_BUTTONS = {"back": "Back", "home": "Home", "recents": "Menu", "enter": "Enter"}


def _read(completion: Completion, screen: ModelView) -> Decision:
    call, thought = find_tagged_call(completion.answer) or find_object(completion.answer)
    if (tool := call.get("name", "mobile_use")) != "mobile_use":
        raise InvalidAction(f"There is no tool {tool!r:.60}. The only one is mobile_use.")
    given = call.get("arguments", call)
    if isinstance(given, str):
        given = find_object(given).value
    if not isinstance(given, dict):
        raise InvalidAction("`arguments` must be a JSON object.")
    return Decision([_action(given, screen)], thought)


def _action(given: Arguments, screen: ModelView) -> Action:
    start = given.get("coordinate", given.get("start_coordinate"))
    end = given.get("coordinate2", given.get("end_coordinate"))
    match kind := text_of(given, "action").strip().lower():
        case _ if kind in _TOUCHES:
            return _TOUCHES[kind](*screen.point(start))
        case "swipe" if end is None and "direction" in given:
            at = None if start is None else screen.point(start)
            return screen.scroll(OPPOSITE[direction_of(given)], at)
        case "swipe" | "scroll" | "drag":
            return Swipe(*screen.point(start), *screen.point(end))
        case "type":
            return Type(text_of(given, "text"))
        case "key":
            return key_named(text_of(given, "text"))
        case "system_button":
            return key_named(text_of(given, "button"))
        case "open" | "open_app":
            return OpenApp(text_of(given, "text", "app_name"))
        case "wait":
            return Wait()
        case "ask_user" | "interact" | "call_user" | "calluser":
            return Ask(text_of(given, "text"))
        case "answer":
            return Done(text_of(given, "text"))
        case "terminate":
            return Done(text_of(given, "status", default=""))
    raise unknown(kind)


def _write(name: str, action: Action, screen: ModelView) -> Completion:
    thought, plain = action.thought, in_words(action, screen)
    lead = {
        "qwen3-vl": f"Thought: {thought}\n" * bool(thought) + f"Action: {plain}\n",
        "gui-owl": f"Action: {thought or plain}\n",
    }.get(name, thought and f"<thinking>\n{thought}\n</thinking>\n")
    return Completion(lead + _call(**_arguments(name, action, screen)))


def _arguments(name: str, action: Action, screen: ModelView) -> Json:
    mai = name == "mai-ui"
    match action:
        case Touch():
            kind = next(kind for kind, gesture in _TOUCHES.items() if type(action) is gesture)
            return {"action": kind, "coordinate": aim(action, screen)}
        case Scroll() if mai:
            finger = OPPOSITE[action.direction]
            return {"action": "swipe", "direction": finger, "coordinate": over(action, screen)}
        case Swipe() | Scroll():
            start, end = ends(action, screen)
            if mai:
                return {"action": "drag", "start_coordinate": start, "end_coordinate": end}
            return {"action": "swipe", "coordinate": start, "coordinate2": end}
        case Type():
            return {"action": "type", "text": action.text}
        case Key() if button := _BUTTONS.get(action.name):
            return {"action": "system_button", "button": button.lower() if mai else button}
        case Key():
            return {"action": "key", "text": action.name}
        case OpenApp():
            return {"action": "open", "text": action.name}
        case Wait():
            return {"action": "wait"} if mai else {"action": "wait", "time": 1}
        case Ask():
            kind = "interact" if name == "gui-owl" else "ask_user"
            return {"action": kind, "text": action.question}
        case Done() if action.message:
            return {"action": "answer", "text": action.message}
        case Done():
            return {"action": "terminate", "status": "success"}
    raise unwritable(action)


def _call(**arguments: object) -> str:
    call = as_json({"name": "mobile_use", "arguments": arguments})
    return f"<tool_call>\n{call}\n</tool_call>"


def _asking(action: str) -> str:
    example = _call(action=action, text="your question")
    return f"To ask the owner something, call:\n{example}\nTheir answer comes with the next screen."


def _tool_prompt(ask: str, lead: str) -> str:
    actions = {
        "open": "start the app named in `text`",
        "click": "tap at `coordinate`",
        "long_press": "hold at `coordinate`; on a text field this selects all of its text",
        "swipe": "move a finger from `coordinate` to `coordinate2`",
        "type": "add `text` to the focused field",
        "system_button": "press `button`",
        "wait": "do nothing for `time` seconds",
        ask: "put the question in `text` to the owner",
        "terminate": "finish, with `status`",
    }
    meanings = " ".join(f"{name}: {meaning}." for name, meaning in actions.items())
    properties = {
        "action": {"type": "string", "enum": list(actions), "description": meanings},
        "coordinate": {"type": "array", "description": "[x, y]"},
        "coordinate2": {"type": "array", "description": "[x, y]"},
        "text": {"type": "string"},
        "time": {"type": "number"},
        "button": {"type": "string", "enum": ["Back", "Home", "Menu", "Enter"]},
        "status": {"type": "string", "enum": ["success", "failure"]},
    }
    function = {
        "name": "mobile_use",
        "description": "Works the phone's touchscreen, which is {width}x{height}: {coordinates}",
        "parameters": {"type": "object", "properties": properties, "required": ["action"]},
    }
    tool = json.dumps({"type": "function", "function": function})
    return (
        f"{ROLE}\n\n{CONDUCT}\n\nYou have one tool:\n<tools>\n{tool}\n</tools>\n\n"
        f"{lead} one call, written like this:\n{_call(action='system_button', button='Back')}"
    )


def _sentences(reply: str) -> str:
    """The words before the call. They are all that the model will know of earlier screens."""
    return prose(re.split(r"<tool_call>", reply)[0]) or prose(reply)


QWEN_2_5 = Format(
    prompt=_tool_prompt("ask_user", "Reply with brief reasoning in <thinking> tags, then"),
    asking=_asking("ask_user"),
    read=_read,
    write=partial(_write, "qwen2.5-vl"),
    coordinates="resized",
    layout="digest",
    recap=prose,
)

QWEN_3 = Format(
    prompt=_tool_prompt(
        "ask_user",
        "Reply with a `Thought:` line, an `Action:` line that says in plain words what you do, then",
    ),
    asking=_asking("ask_user"),
    read=_read,
    write=partial(_write, "qwen3-vl"),
    coordinates="0-999",
    layout="digest",
    recap=_sentences,
)

GUI_OWL = Format(
    prompt=_tool_prompt(
        "interact", "Reply with an `Action:` line that says in plain words what you do, then"
    ),
    asking=_asking("interact"),
    read=_read,
    write=partial(_write, "gui-owl"),
    coordinates="0-1000",
    images=5,
    reply_frame="<tool_response>\n(Ask_user_response) {}\n</tool_response>",
)

MAI_UI = Format(
    prompt=f"""{ROLE}

{CONDUCT}

Reply with your reasoning and one call:
<thinking>
...
</thinking>
{_call(action="system_button", button="back")}
"""
    + """
Positions are [x, y]: {coordinates} The `arguments` are one of:
{"action": "open", "text": "app name"}
{"action": "click", "coordinate": [x, y]}
{"action": "long_press", "coordinate": [x, y]} On a text field this selects all of its text.
{"action": "double_click", "coordinate": [x, y]}
{"action": "type", "text": "text"} Adds to the focused field.
{"action": "swipe", "direction": "up", "coordinate": [x, y]} The direction is the finger's: up, \
down, left or right. The coordinate is optional.
{"action": "drag", "start_coordinate": [x, y], "end_coordinate": [x, y]}
{"action": "system_button", "button": "back"} Also home, menu and enter.
{"action": "wait"}
{"action": "terminate", "status": "success"} Finishes. The other status is fail.""",
    asking=_asking("ask_user"),
    read=_read,
    write=partial(_write, "mai-ui"),
    coordinates="0-999",
    images=3,
)
