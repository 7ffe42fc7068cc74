"""Writes actions as each family of models would. It shares no code or table with the parsers."""

import json

from harness import Ask, Done, Key, LongPress, OpenApp, Swipe, Tap, Type

from . import calls

GRIDS = {"general": 1000, "qwen3-vl": 999, "gui-owl": 1000, "mai-ui": 999, "autoglm": 1000}
GRIDS["gemini-computer"] = 1000


def speak(name, action, device, image):
    """The reply's text, or for a format of tool calls one item of its API."""
    width, height = (GRIDS[name], GRIDS[name]) if name in GRIDS else image

    def at(x, y):
        return [round(x * width / device[0]), round(y * height / device[1])]

    return SPEAKERS.get(name, _mobile_use)(name, action, at)


def _finger(swipe):
    dx, dy = swipe.x2 - swipe.x1, swipe.y2 - swipe.y1
    if abs(dy) >= abs(dx):
        return "up" if dy < 0 else "down"
    return "left" if dx < 0 else "right"


def _revealed(swipe):
    return {"up": "down", "down": "up", "left": "right", "right": "left"}[_finger(swipe)]


def _json_action(name, action, at):
    def place(x, y):
        point = at(x, y)
        return {"coordinate": point} if name == "general" else {"x": point[0], "y": point[1]}

    match action:
        case Tap():
            kind, rest = "click", place(action.x, action.y)
        case LongPress():
            kind, rest = "long_press", place(action.x, action.y)
        case Swipe():
            kind, rest = "scroll", {"direction": _revealed(action), **place(action.x1, action.y1)}
        case Type():
            kind, rest = "input_text", {"text": action.text}
        case Key():
            kind, rest = (
                "keyboard_enter" if action.name == "enter" else f"navigate_{action.name}",
                {},
            )
        case OpenApp():
            kind, rest = "open_app", {"app_name": action.name}
        case Ask():
            kind, rest = "ask_user", {"text": action.question}
        case Done():
            kind, rest = "status", {"goal_status": "complete"}
    label = "Thought" if name == "general" else "Reason"
    return f"{label}: On we go.\nAction: {json.dumps({'action_type': kind, **rest})}"


def _mobile_use(name, action, at):
    match action:
        case Tap():
            kind, rest = "click", {"coordinate": at(action.x, action.y)}
        case LongPress():
            kind, rest = "long_press", {"coordinate": at(action.x, action.y), "time": 1}
        case Swipe():
            kind, rest = "swipe", {"coordinate": at(action.x1, action.y1)}
            if name == "mai-ui":
                rest["direction"] = _finger(action)
            else:
                rest["coordinate2"] = at(action.x2, action.y2)
        case Type():
            kind, rest = "type", {"text": action.text}
        case Key():
            button = action.name if name == "mai-ui" else action.name.title()
            kind, rest = "system_button", {"button": button}
        case OpenApp():
            kind, rest = "open", {"text": action.name}
        case Ask():
            kind, rest = "interact" if name == "gui-owl" else "ask_user", {"text": action.question}
        case Done():
            kind, rest = "terminate", {"status": "success"}
    lead = {
        "qwen2.5-vl": "",
        "qwen3-vl": "Thought: Nearly there.\nAction: On we go.\n",
        "gui-owl": "Action: On we go.\n",
        "mai-ui": "<thinking>\nOn we go.\n</thinking>\n",
    }[name]
    call = {"name": "mobile_use", "arguments": {"action": kind, **rest}}
    return f"{lead}<tool_call>\n{json.dumps(call, ensure_ascii=False)}\n</tool_call>"


def _quoted(text, quote):
    escaped = text.replace("\\", "\\\\").replace(quote, "\\" + quote).replace("\n", "\\n")
    return quote + escaped + quote


def _ui_tars(name, action, at):
    def point(x, y):
        return "'<point>{} {}</point>'".format(*at(x, y))

    match action:
        case Tap():
            call = f"click(point={point(action.x, action.y)})"
        case LongPress():
            call = f"long_press(point={point(action.x, action.y)})"
        case Swipe():
            call = f"scroll(point={point(action.x1, action.y1)}, direction='{_revealed(action)}')"
        case Type():
            call = "type(content={})".format(_quoted(action.text, "'"))
        case Key():
            call = r"type(content='\n')" if action.name == "enter" else f"press_{action.name}()"
        case OpenApp():
            call = f"open_app(app_name='{action.name}')"
        case Ask():
            call = "call_user(content={})".format(_quoted(action.question, "'"))
        case Done():
            call = "finished(content='All set.')"
    return f"Thought: On we go.\nAction: {call}"


def _autoglm(name, action, at):
    match action:
        case Tap():
            call = f'do(action="Tap", element={at(action.x, action.y)})'
        case LongPress():
            call = f'do(action="Long Press", element={at(action.x, action.y)})'
        case Swipe():
            start, end = at(action.x1, action.y1), at(action.x2, action.y2)
            call = f'do(action="Swipe", start={start}, end={end})'
        case Type():
            call = 'do(action="Type", text={})'.format(_quoted(action.text, '"'))
        case Key(name="back" | "home"):
            call = f'do(action="{action.name.title()}")'
        case OpenApp():
            call = f'do(action="Launch", app="{action.name}")'
        case Ask():
            return f'<think>I am unsure. {action.question}</think><answer>do(action="Interact")</answer>'
        case Done():
            call = 'finish(message="All set.")'
    return f"<think>On we go.</think>\n<answer>{call}</answer>"


SPEAKERS = {
    "tools": calls.tools,
    "responses-tools": calls.tools,
    "anthropic-computer": calls.anthropic,
    "gemini-computer": calls.gemini,
    "general": _json_action,
    "androidworld": _json_action,
    "ui-tars": _ui_tars,
    "autoglm": _autoglm,
    "openai-computer": calls.computer,
}
