"""Gemini's computer use in its mobile environment, with functions to ask and to finish."""

from dataclasses import replace

from harness.actions import Action, Key, LongPress, OpenApp, Scroll, Swipe, Tap, Type, Wait
from harness.agents.model.formats import functions
from harness.agents.model.formats.base import CONDUCT, ROLE, Arguments, Format, text_of
from harness.agents.model.formats.writing import aim, ends, tool_call
from harness.agents.model.screen import ModelView
from harness.llm.completion import ToolCall
from harness.llm.fields import word

_TOOLS = [{"type": "computer_use", "environment": "mobile"}, functions.ASK_USER, functions.FINISH]


def _actions(call: ToolCall, screen: ModelView) -> list[Action]:
    given = functions.arguments_of(call)
    if call.name in ("take_screenshot", "list_apps"):
        return []
    return [replace(_action(call, given, screen), thought=word(given.get("intent")))]


def _action(call: ToolCall, given: Arguments, screen: ModelView) -> Action:
    def point(prefix: str = "") -> tuple[int, int]:
        return screen.point([given.get(f"{prefix}x"), given.get(f"{prefix}y")])

    match call.name:
        case "click":
            return Tap(*point())
        case "long_press":
            return LongPress(*point())
        case "drag_and_drop":
            return Swipe(*point("start_"), *point("end_"))
        case "type":
            text, enter = text_of(given, "text"), given.get("press_enter") is True
            return Type(text.removesuffix("\n") + "\n" if enter else text)
        case "press_key":
            return functions.keys_pressed(text_of(given, "key"))
        case "go_back":
            return Key("back")
        case "wait":
            return Wait()
    return functions.shared_action(call)


def _call(action: Action, screen: ModelView) -> ToolCall:
    match action:
        case Tap() | LongPress():
            x, y = aim(action, screen)
            return tool_call("click" if isinstance(action, Tap) else "long_press", x=x, y=y)
        case Swipe() | Scroll():
            (x1, y1), (x2, y2) = ends(action, screen)
            return tool_call("drag_and_drop", start_x=x1, start_y=y1, end_x=x2, end_y=y2)
        case Type():
            return tool_call("type", text=action.text, press_enter=False)
        case Key(name="back"):
            return tool_call("go_back")
        case Key() if action.name != "home":
            return tool_call("press_key", key=functions.desktop_key(action))
        case OpenApp():
            return tool_call("open_app", app_name=action.name)
        case Wait():
            return tool_call("wait", seconds=1)
    return functions.shared_call(action)


COMPUTER = Format(
    prompt=f"""{ROLE}

{CONDUCT}

open_app takes an app's name. Write with `type`, never on the keyboard's keys: it adds to the \
focused field, and a long press on a field first selects all of its text. Call finish when you are \
done.
{functions.NOTING}""",
    asking=functions.ASKING,
    read=functions.reading_calls(_actions, final_ends=True),
    write=functions.writing_calls(_call),
    tools=lambda model, size: _TOOLS,
    coordinates="0-1000",
    layout="calls",
    api="interactions",
    maker="gemini",
    needs_pixels=True,
    sampling={},
)
