"""How each outside agent's model words an action. Points are pixels of a 360x800 screen."""

import json
from itertools import count

from starlette.responses import JSONResponse

from harness import Ask, Done, Key, OpenApp, Tap, Type
from harness.actions import action_to_json

_ids = count()


def calls(*made):
    functions = ({"name": name, "arguments": json.dumps(given)} for name, given in made)
    listed = [{"id": f"c{next(_ids)}", "type": "function", "function": f} for f in functions]
    message = {"role": "assistant", "content": None, "tool_calls": listed}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls"}
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}
    return JSONResponse({"id": "c", "model": "m", "choices": [choice], "usage": usage})


def grid(tap):
    return [round(tap.x * 1000 / 360), round(tap.y * 1000 / 800)]


def mobile_agent(action, app, serial):
    match action:
        case Ask():
            given = {"action": "interact", "text": action.question}
        case OpenApp():
            given = {"action": "open", "text": app.name}
        case Tap():
            given = {"action": "click", "coordinate": grid(action)}
        case Type():  # it loses a text's quotes between two shells, so a space needs escaping
            given = {"action": "type", "text": action.text.replace(" ", "\\ ")}
        case Key():
            given = {"action": "system_button", "button": action.name.title()}
        case Done():
            given = {"action": "terminate", "status": "success"}
    call = json.dumps({"name": "mobile_use", "arguments": given})
    return f"Action: Go on.\n<tool_call>\n{call}\n</tool_call>"


def mobilerun(action, app, serial):
    match action:
        case Ask():
            name, given = "ask_user", {"question": action.question}
        case OpenApp():
            name, given = "open_app", {"text": app.name}
        case Tap():
            name, given = "click_at", {"x": action.x, "y": action.y}
        case Type():
            name, given = "type", {"text": action.text}
        case Key():
            name, given = "system_button", {"button": action.name}
        case Done():
            name, given = "complete", {"success": "true", "message": "Saved."}
    values = "".join(f'<parameter name="{key}">{value}</parameter>' for key, value in given.items())
    return f'Next.\n<function_calls><invoke name="{name}">{values}</invoke></function_calls>'


def midscene(action, app, serial):
    match action:
        case Ask():
            name, given = "AskUser", {"question": action.question}
        case OpenApp():
            name, given = "Launch", {"uri": app.name}
        case Tap():
            x, y = grid(action)
            name, given = "Tap", {"locate": {"prompt": "it", "bbox": [x - 4, y - 4, x + 4, y + 4]}}
        case Type():
            name, given = "Input", {"value": action.text}
        case Key():
            name, given = "KeyboardPress", {"keyName": action.name.title()}
        case Done():
            return '<complete success="true">Saved.</complete>'
    return (
        f"<log>Next.</log><action-type>{name}</action-type>"
        f"<action-param-json>{json.dumps(given)}</action-param-json>"
    )


def mobile_mcp(action, app, serial):
    match action:
        case Ask():
            return calls(("ask_user", {"question": action.question}))
        case OpenApp():
            name, given = "launch_app", {"packageName": app.package}
        case Tap():
            name, given = "click_on_screen_at_coordinates", {"x": action.x, "y": action.y}
        case Type():
            name, given = "type_keys", {"text": action.text, "submit": False}
        case Key():
            name, given = "press_button", {"button": action.name.upper()}
        case Done():
            return "Saved."
    looks = ["list_apps"] * isinstance(action, OpenApp)
    looks += ["take_screenshot", "list_elements_on_screen"]
    made = [(name, given), *((look, {}) for look in looks)]
    return calls(*((f"mobile_{name}", given | {"device": serial}) for name, given in made))


def inspect_ai(action, app, serial):
    match action:
        case Ask():
            return calls(("ask", {"question": action.question}))
        case Done():
            return calls(("submit", {"answer": "Saved."}))
    return calls(("act", action_to_json(action)))
