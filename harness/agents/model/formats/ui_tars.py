"""UI-TARS: a Python-style call after `Action:`."""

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
    ROLE,
    Decision,
    Format,
    direction_of,
    key_named,
    text_of,
    unknown,
)
from harness.agents.model.formats.writing import aim, ends, over, unwritable
from harness.agents.model.screen import ModelView
from harness.agents.model.syntax import Call, find_calls
from harness.llm.completion import Completion

_TOUCHES = {
    "click": Tap,
    "long_press": LongPress,
    "left_double": DoubleTap,
    "right_single": LongPress,
}
_KEYS = {"press_home": "home", "press_back": "back", "press_enter": "enter"}


def _read(completion: Completion, screen: ModelView) -> Decision:
    calls, thought = find_calls(completion.answer, ["[a-z_]{1,30}"])
    return Decision([_action(call, screen) for call in calls], thought)


def _action(call: Call, screen: ModelView) -> Action:
    name, given = call
    start = given.get("point", given.get("start_point", given.get("start_box")))
    end = given.get("end_point", given.get("end_box"))
    match name:
        case _ if name in _TOUCHES:
            return _TOUCHES[name](*screen.point(start))
        case _ if name in _KEYS:
            return Key(_KEYS[name])
        case "scroll" if end is None:
            at = None if start is None else screen.point(start)
            return screen.scroll(direction_of(given), at)
        case "scroll" | "drag":
            return Swipe(*screen.point(start), *screen.point(end))
        case "type":
            return Type(text_of(given, "content"))
        case "hotkey":
            return key_named(text_of(given, "key"))
        case "open_app":
            return OpenApp(text_of(given, "app_name"))
        case "wait":
            return Wait()
        case "call_user":
            return Ask(text_of(given, "content"))
        case "finished":
            return Done(text_of(given, "content", default=""))
    raise unknown(name)


def _write(action: Action, screen: ModelView) -> Completion:
    thought = action.thought and f"Thought: {action.thought}\n"
    return Completion(f"{thought}Action: {_call(action, screen)}")


def _call(action: Action, screen: ModelView) -> str:
    point = "'<point>{0[0]} {0[1]}</point>'".format
    match action:
        case Touch():
            name = next(name for name, gesture in _TOUCHES.items() if type(action) is gesture)
            return f"{name}(point={point(aim(action, screen))})"
        case Swipe():
            start, end = ends(action, screen)
            return f"drag(start_point={point(start)}, end_point={point(end)})"
        case Scroll():
            return f"scroll(point={point(over(action, screen))}, direction='{action.direction}')"
        case Type():
            return f"type(content={_quoted(action.text)})"
        case Key(name="back" | "home" | "enter"):
            return f"press_{action.name}()"
        case Key():
            return f"hotkey(key={_quoted(action.name)})"
        case OpenApp():
            return f"open_app(app_name={_quoted(action.name)})"
        case Wait():
            return "wait()"
        case Ask():
            return f"call_user(content={_quoted(action.question)})"
        case Done():
            return f"finished(content={_quoted(action.message)})"
    raise unwritable(action)


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    return f"'{escaped}'"


UI_TARS = Format(
    prompt=f"""{ROLE}

{CONDUCT}

Reply with two lines:
Thought: your reasoning
Action: one call
"""
    + r"""
In a point, {coordinates} The calls are:
open_app(app_name='name')
click(point='<point>x y</point>')
long_press(point='<point>x y</point>') # On a text field this selects all of its text.
type(content='text') # Adds to the focused field. A final \n presses Enter.
scroll(point='<point>x y</point>', direction='down') # The side to show: down, up, left or right.
drag(start_point='<point>x y</point>', end_point='<point>x y</point>')
press_back()
press_home()
finished(content='what you did')""",
    asking="To ask the owner something, use call_user(content='your question'). "
    "Their answer comes with the next screen.",
    read=_read,
    write=_write,
    enters_by_typing=True,
    coordinates="resized",
    images=5,
)
