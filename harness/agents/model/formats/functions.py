"""What the formats share whose actions come as an API's tool calls."""

from collections.abc import Callable

from harness.actions import Action, Ask, Done, Key, OpenApp
from harness.agents.model.formats.base import Arguments, Decision, key_named, text_of, unknown
from harness.agents.model.formats.writing import tool_call, unwritable
from harness.agents.model.screen import ModelView
from harness.agents.model.syntax import find_object
from harness.errors import InvalidAction
from harness.llm.completion import Completion, ToolCall
from harness.llm.fields import Json

ASKING = "To ask the owner something, call ask_user. They do not see plain messages."
NOTING = (
    "Before a call, write down any finding that you will need later, because old screens may not "
    "be shown again."
)
TEXT = {"type": "string"}
_MODIFIERS = ("ctrl", "control", "cmd", "command", "meta", "super")


def function(name: str, description: str, needs: Json, may_have: Json | None = None) -> Json:
    properties = needs | (may_have or {})
    parameters = {"type": "object", "properties": properties, "required": list(needs)}
    return {"type": "function", "name": name, "description": description, "parameters": parameters}


OPEN_APP = function("open_app", "Opens an app.", {"name": TEXT})
GO_HOME = function("go_home", "Shows the home screen.", {})
ASK_USER = function(
    "ask_user", "Asks the phone's owner, and returns their answer.", {"question": TEXT}
)
FINISH = function("finish", "Ends the task, with a message to the owner.", {"message": TEXT})


def shared_action(call: ToolCall) -> Action:
    """A call of one of the four functions above."""
    given = arguments_of(call)
    match call.name:
        case "open_app":
            return OpenApp(text_of(given, "name", "app_name", "package_name"))
        case "go_home":
            return Key("home")
        case "ask_user":
            return Ask(text_of(given, "question"))
        case "finish":
            return Done(text_of(given, "message", default=""))
    raise unknown(call.name)


def shared_call(action: Action) -> ToolCall:
    """The inverse of `shared_action`."""
    match action:
        case OpenApp():
            return tool_call("open_app", name=action.name)
        case Key(name="home"):
            return tool_call("go_home")
        case Ask():
            return tool_call("ask_user", question=action.question)
        case Done():
            return tool_call("finish", message=action.message)
    raise unwritable(action)


def arguments_of(call: ToolCall) -> Arguments:
    given = call.arguments or {}
    if isinstance(given, str):
        given = find_object(given).value
    if not isinstance(given, dict):
        raise InvalidAction("A call's arguments must be a JSON object.")
    return given


def reading_calls(
    actions_of: Callable[[ToolCall, ModelView], list[Action]], *, final_ends: bool
) -> Callable[[Completion, ModelView], Decision]:
    """With `final_ends`, a last word without a call ends the task, as in the maker's own loop."""

    def read(completion: Completion, screen: ModelView) -> Decision:
        if completion.calls:
            actions = [action for call in completion.calls for action in actions_of(call, screen)]
            return Decision(actions, f"{completion.reasoning} {completion.text}".strip())
        said = completion.text.strip()
        if final_ends and completion.final and said and not {"?", "？"} & {*said}:
            return Decision([Done(said)], completion.reasoning)
        raise InvalidAction("The reply holds no call. To ask, call ask_user; to end, call finish.")

    return read


def writing_calls(
    call_for: Callable[[Action, ModelView], ToolCall],
) -> Callable[[Action, ModelView], Completion]:
    return lambda action, screen: Completion(action.thought, calls=(call_for(action, screen),))


def desktop_key(key: Key) -> str:
    """The inverse of `keys_pressed`."""
    names = {"back": "Escape", "enter": "Return", "clear": "ctrl+a", "backspace": "BackSpace"}
    return names.get(key.name, key.name)


def keys_pressed(keys: object) -> Key:
    """Keys of a desktop that are held together, as a list or joined by plus signs."""
    joined = "+".join(map(str, keys)) if isinstance(keys, list) else str(keys or "")
    match [key.strip() for key in joined.lower().split("+")]:
        case [modifier, "a"] if modifier in _MODIFIERS:
            return Key("clear")  # The phone has no key that selects, and typing follows.
        case ["alt", "left" | "arrowleft"]:
            return Key("back")
        case [key] if key:
            return key_named(key)
    raise InvalidAction(f"The phone has no keys {keys!r:.60}.")
