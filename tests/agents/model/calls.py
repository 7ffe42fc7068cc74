"""Writes actions as each API's tool calls. It shares no table with the parsers."""

import json

from harness import Ask, Done, Key, LongPress, OpenApp, Swipe, Tap, Type, Wait
from harness.llm import replies
from harness.llm.completion import Completion


def function_call(name, /, **arguments):
    return {
        "type": "function_call",
        "call_id": "f",
        "name": name,
        "arguments": json.dumps(arguments),
    }


def computer_call(*actions):
    return {"type": "computer_call", "call_id": "c", "actions": list(actions)}


def computer(name, action, at):
    match action:
        case Tap() | LongPress():
            x, y = at(action.x, action.y)
            button = "left" if isinstance(action, Tap) else "right"
            return computer_call({"type": "click", "x": x, "y": y, "button": button})
        case Swipe():
            (x, y), (x2, y2) = at(action.x1, action.y1), at(action.x2, action.y2)
            distances = {"scroll_x": x - x2, "scroll_y": y - y2}
            return computer_call({"type": "scroll", "x": x, "y": y, **distances})
        case Type():
            return computer_call({"type": "type", "text": action.text})
        case Key(name="home"):
            return function_call("go_home")
        case Key():
            key = {"back": "ESC", "enter": "ENTER"}[action.name]
            return computer_call({"type": "keypress", "keys": [key]})
        case OpenApp():
            return function_call("open_app", name=action.name)
        case Ask():
            return function_call("ask_user", question=action.question)
        case Done():
            return function_call("finish", message="All set.")


def tool_use(name, /, toolset=None, **given):
    block = {"type": "tool_use", "id": f"toolu_{name}", "name": name, "input": given}
    return block | ({"toolset_name": toolset} if toolset else {})


def gemini_call(name, /, **given):
    return {"type": "function_call", "id": f"g_{name}", "name": name, "arguments": given}


def chat_call(name, /, **given):
    function = {"name": name, "arguments": json.dumps(given)}
    return {"id": f"call_{name}", "type": "function", "function": function}


def _function(action):
    match action:
        case Ask():
            return "ask_user", {"question": action.question}
        case Done():
            return "finish", {"message": action.message or "All set."}
        case OpenApp():
            return "open_app", {"name": action.name}
    return None


def _ends(action, at):
    points = *at(action.x1, action.y1), *at(action.x2, action.y2)
    return dict(zip(("start_x", "start_y", "end_x", "end_y"), points, strict=True))


def tools(name, action, at):
    match action:
        case Tap() | LongPress():
            x, y = at(action.x, action.y)
            kind, given = "click" if isinstance(action, Tap) else "long_press", {"x": x, "y": y}
        case Swipe():
            kind, given = "drag", _ends(action, at)
        case Type():
            kind, given = "input_text", {"text": action.text}
        case Key():
            kind, given = "key", {"keycode": action.name}
        case Wait():
            kind, given = "wait", {}
        case _:
            kind, given = _function(action)
    return (chat_call if name == "tools" else function_call)(kind, **given)


def anthropic(name, action, at):
    match action:
        case Tap() | LongPress():
            kind = "left_click" if isinstance(action, Tap) else "right_click"
            return tool_use(kind, "computer", coordinate=at(action.x, action.y))
        case Swipe():
            start, end = at(action.x1, action.y1), at(action.x2, action.y2)
            return tool_use("left_click_drag", "computer", start_coordinate=start, coordinate=end)
        case Type():
            return tool_use("type", "computer", text=action.text)
        case Key(name="home"):
            return tool_use("go_home")
        case Key():
            keys = {"back": "Escape", "enter": "Return", "clear": "ctrl+a"}
            return tool_use("key", "computer", text=keys.get(action.name, action.name))
        case Wait():
            return tool_use("wait", "computer", duration=1)
    kind, given = _function(action)
    return tool_use(kind, **given)


def gemini(name, action, at):
    match action:
        case Tap() | LongPress():
            x, y = at(action.x, action.y)
            return gemini_call("click" if isinstance(action, Tap) else "long_press", y=y, x=x)
        case Swipe():
            return gemini_call("drag_and_drop", **_ends(action, at))
        case Type():
            return gemini_call("type", text=action.text, press_enter=False)
        case Key(name="back"):
            return gemini_call("go_back")
        case Key():
            return gemini_call("press_key", key=action.name)
        case OpenApp():
            return gemini_call("open_app", app_name=action.name)
        case Wait():
            return gemini_call("wait", seconds=1)
    kind, given = _function(action)
    return gemini_call(kind, **given)


def as_completion(name, said):
    if isinstance(said, str):
        return Completion(said)
    match name:
        case "tools":
            return replies.read_chat({"choices": [{"message": {"tool_calls": [said]}}]})
        case "anthropic-computer":
            return replies.read_message({"content": [said], "stop_reason": "end_turn"})
        case "gemini-computer":
            return replies.read_interaction({"steps": [said], "status": "completed"})
    return replies.read_response({"output": [said]})
