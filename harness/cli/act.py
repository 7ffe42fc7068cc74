"""Inside an episode, do one thing on the phone."""

from contextlib import suppress
from json import loads
from typing import Annotated, Any

from typer import Argument, Exit

from harness.actions import ACTION_TYPES
from harness.cli import live, options
from harness.errors import UsageError, did_you_mean

_TOUCH = ("element", "x y")
_FORMS = {
    "tap": _TOUCH,
    "double_tap": _TOUCH,
    "long_press": _TOUCH,
    "swipe": ("x1 y1 x2 y2",),
    "scroll": ("direction", "direction element"),
    "type": ("text",),
    "key": ("name",),
    "open_app": ("name",),
    "wait": ("",),
    "ask": ("question",),
    "done": ("", "message"),
}
_NUMBERS = frozenset({"element", "x", "y", "x1", "y1", "x2", "y2"})


def command(
    name: Annotated[str, Argument(metavar="ACTION", show_default=False)],
    values: Annotated[list[str] | None, Argument(metavar="VALUE", show_default=False)] = None,
    screenshot: live.Screenshot = None,
    json: options.Json = False,
) -> None:
    """Spend a step of the episode that `--agent cmd:` has started, and show the next screen.

    \b
    tap | double_tap | long_press   ELEMENT, or X Y
    swipe      X1 Y1 X2 Y2
    scroll     up | down | left | right [ELEMENT]
    type       TEXT
    key        back | home | recents | enter | backspace | clear | tab | notifications
    open_app   NAME
    wait
    ask        QUESTION
    done       [MESSAGE]

    ACTION may also be a JSON object, as for POST /act. Put -- before text that starts with a dash.
    The exit status is 1 if the phone refused the action, which still costs a step.
    """
    action = _read(name, *values or ())
    seen = live.call("act", action)
    said = [f"Refused: {seen['error']}"] if seen["error"] else []
    if action.get("type") == "ask" and not seen["error"]:
        said.append(f"The user replies: {seen['reply']}")
    live.show(seen, screenshot, json, *said)
    if seen["error"]:
        raise Exit(1)


def _read(name: str, *values: str) -> dict[str, Any]:
    if name.lstrip().startswith("{") and not values:
        try:
            return dict(loads(name))
        except (ValueError, RecursionError) as error:
            raise UsageError(f"That action is not JSON: {error}.") from None
    if (kind := name.replace("-", "_")) not in _FORMS:
        hint = did_you_mean(kind, ACTION_TYPES) or f" Use one of {', '.join(ACTION_TYPES)}."
        raise UsageError(f"There is no action {name!r}.{hint}")
    for form in _FORMS[kind]:
        with suppress(ValueError):
            given = zip(form.split(), values, strict=True)
            return {"type": kind, **{key: _value(key, text) for key, text in given}}
    forms = " or ".join(
        f"`harness act {kind} {form.upper()}".strip() + "`" for form in _FORMS[kind]
    )
    quoting = "" if kind == "wait" or _NUMBERS & {*form.split()} else " Put text in quotes."
    raise UsageError(f"Write {forms}.{quoting}")


def _value(key: str, text: str) -> object:
    if key not in _NUMBERS:
        return text
    return int(text) if key == "element" or text.isdecimal() else float(text)
