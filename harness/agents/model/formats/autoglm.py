"""AutoGLM-Phone: `do(...)` and `finish(...)`."""

import re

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
    Arguments,
    Decision,
    Format,
    clearing,
    text_of,
    unknown,
)
from harness.agents.model.formats.writing import aim, as_json, ends, unwritable
from harness.agents.model.screen import ModelView
from harness.agents.model.syntax import find_calls
from harness.llm.completion import Completion

_TOUCHES = {"tap": Tap, "double tap": DoubleTap, "long press": LongPress}
_MID_SENTENCE = re.compile(r"do\(action=|(?<![A-Za-z] )(?<!\n\d\. )finish\(message=")
"""Its authors take a call wherever it stands. We do too, but for a finish that is only planned."""


def _read(completion: Completion, screen: ModelView) -> Decision:
    [(name, given), *_], thought = find_calls(completion.answer, ["do", "finish"], _MID_SENTENCE)
    if name == "finish":
        return Decision([Done(text_of(given, "message", default=""))], thought)
    return Decision(_actions(given, screen, thought or completion.reasoning), thought)


def _actions(given: Arguments, screen: ModelView, thought: str) -> list[Action]:
    match kind := text_of(given, "action").strip().lower().replace("_", " "):
        case _ if kind in _TOUCHES:
            return [_TOUCHES[kind](*screen.point(given.get("element")))]
        case "launch":
            return [OpenApp(text_of(given, "app"))]
        case "type" | "type name":
            return [*clearing(screen), Type(text_of(given, "text"))]
        case "swipe":
            return [Swipe(*screen.point(given.get("start")), *screen.point(given.get("end")))]
        case "back" | "home":
            return [Key(kind)]
        case "wait" | "note" | "call api":
            return [Wait()]
        case "interact" | "take over":
            return [Ask(text_of(given, "message", default=_question_in(thought)))]
    raise unknown(kind)


def _question_in(thought: str) -> str:
    """A stand-in for Interact, which was trained without text.

    The whole reasoning would also ask about every fact that it mentions in passing.
    """
    sentences = [s.strip() for s in re.split(r"(?<=[.!?])\s+|(?<=[。！？])", thought) if s.strip()]
    return " ".join([s for s in sentences if s.endswith(("?", "？"))] or sentences[-1:])


def _write(action: Action, screen: ModelView) -> Completion:
    if isinstance(action, Done):
        call = f"finish(message={as_json(action.message)})"
    else:
        given = _arguments(action, screen).items()
        call = f"do({', '.join(f'{name}={as_json(value)}' for name, value in given)})"
    return Completion(f"<think>{action.thought}</think>\n<answer>{call}</answer>")


def _arguments(action: Action, screen: ModelView) -> Arguments:
    """Typing replaces what the field holds, so the text of a `Type` must be all of it."""
    match action:
        case Touch():
            kind = next(kind for kind, gesture in _TOUCHES.items() if type(action) is gesture)
            return {"action": kind.title(), "element": aim(action, screen)}
        case Swipe() | Scroll():
            start, end = ends(action, screen)
            return {"action": "Swipe", "start": start, "end": end}
        case Type():
            return {"action": "Type", "text": action.text}
        case Key(name="back" | "home"):
            return {"action": action.name.title()}
        case Key(name="notifications"):
            width, height = screen.device
            return _arguments(Swipe(width / 2, height / 80, width / 2, height / 2), screen)
        case Key(name="enter" | "clear" | "backspace") if screen.focused:
            held = screen.focused.value
            text = {"enter": held + "\n", "clear": "", "backspace": held[:-1]}[action.name]
            return {"action": "Type", "text": text}
        case OpenApp():
            return {"action": "Launch", "app": action.name}
        case Wait():
            return {"action": "Wait", "duration": "1 seconds"}
        case Ask():
            return {"action": "Interact", "message": action.question}
    raise unwritable(action)


AUTOGLM = Format(
    prompt=f"""Today is {{date}}.
{ROLE}

{CONDUCT}

Reply in this form:
<think>your reasoning</think>
<answer>one call</answer>
"""
    + """
Positions are [x, y]: {coordinates} The calls are:
do(action="Launch", app="name")
do(action="Tap", element=[x, y])
do(action="Long Press", element=[x, y])
do(action="Double Tap", element=[x, y])
do(action="Type", text="text") replaces what the focused field holds.
do(action="Swipe", start=[x, y], end=[x, y]) moves a finger.
do(action="Back")
do(action="Home")
do(action="Wait", duration="1 seconds")
finish(message="what you did")""",
    asking='To ask the owner something, use do(action="Interact", message="your question"). '
    "Their answer comes with the next screen.",
    read=_read,
    write=_write,
    enters_by_typing=True,
    typing_replaces=True,
    coordinates="0-1000",
    sampling={"temperature": 0, "top_p": 0.85, "frequency_penalty": 0.2, "max_tokens": 3000},
    names_app=True,
)
