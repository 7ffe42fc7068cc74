"""WebDriver's action sequences, as strokes and keys."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from harness.actions import Key
from harness.errors import InvalidAction
from harness_emulator.adb_server.system import Point, System

_SPECIAL_KEYS = {"\ue003": "backspace", "\ue004": "tab", "\ue006": "enter", "\ue007": "enter"}

Steps = Sequence[Mapping[str, Any]]
Locator = Callable[[Mapping[str, str]], Awaitable[Point]]


async def perform_w3c(system: System, sources: Steps, centre: Locator) -> None:
    """Durations are read from the request and never waited for."""
    if sum(any(s["type"] == "pointerDown" for s in source["actions"]) for source in sources) > 1:
        raise InvalidAction("The virtual phone takes one finger at a time.")
    for source in sources:
        if source["type"] == "pointer":
            await _touch(system, source["actions"], centre)
        elif source["type"] == "key":
            await _type(system, source["actions"])


async def _touch(system: System, steps: Steps, centre: Locator) -> None:
    at: Point = (0, 0)
    start, held = None, 0
    for step in steps:
        held += step.get("duration") or 0
        if step["type"] == "pointerMove":
            origin = step.get("origin", "viewport")
            if isinstance(origin, dict):
                at = await centre(origin)
            elif origin == "viewport":
                at = (0, 0)
            at = at[0] + step.get("x", 0), at[1] + step.get("y", 0)
        elif step["type"] == "pointerDown":
            start, held = at, 0
        elif step["type"] == "pointerUp" and start is not None:
            await system.stroke(start, at, held)
            start = None


async def _type(system: System, steps: Steps) -> None:
    text = ""
    for key in (step["value"] for step in steps if step["type"] == "keyDown"):
        if key in _SPECIAL_KEYS:
            await system.type(text)
            await system.perform(Key(_SPECIAL_KEYS[key]))
            text = ""
        elif "\ue000" <= key <= "\ue05d":
            raise InvalidAction(f"The virtual phone has no key {key!a}.")
        else:
            text += key
    await system.type(text)
