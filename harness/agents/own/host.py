"""The agent's process: `python -m harness.agents.own.host FD SPEC`.

It takes pickled requests and gives lines of JSON, so nothing that it sends is ever executed.
"""

import inspect
import json
import os
import pickle
import reprlib
import sys
import traceback
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from io import BufferedReader
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from harness.actions import MAX_TEXT, Action, action_to_json, check_action
from harness.agents.memory import MAX_MEMORY
from harness.agents.own.loading import Act, Loaded, NoSuchAgent, load_agent
from harness.errors import InfrastructureError, InvalidAction, UsageError
from harness.observation import Observation

_MAX_THOUGHT = 10 * MAX_TEXT


def serve(descriptor: int, spec: str) -> None:
    os.set_inheritable(descriptor, False)
    requests, answers = os.fdopen(descriptor, "rb"), os.fdopen(os.dup(descriptor), "wb")

    def send(answer: dict[str, Any]) -> None:
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()

    try:
        loaded = load_agent(spec)
    except NoSuchAgent:
        send({"missing": True})
    except UsageError as error:
        send({"refused": str(error)})
    except BaseException as error:  # noqa: BLE001  # the user's code may raise anything
        send({"refused": f"The agent {spec} cannot be imported:\n{_trace(error)}"})
    else:
        send({"source": loaded.source})
        for answer in _answers(loaded, requests):
            send(answer)


def _answers(loaded: Loaded, requests: BufferedReader) -> Iterator[dict[str, Any]]:
    """A request is an observation, the history, which begins an episode, or what to reflect on."""
    act: Act | None = None
    history: tuple[str, ...] = ()
    while requests.peek(1):
        request = pickle.load(requests)
        try:
            if isinstance(request, Observation):
                assert act is not None
                answer = _answer(act(replace(request, history=history)))
            elif isinstance(request, dict):
                answer = _reflection(act or loaded.fresh(), **request)
            else:
                act = None  # lets go of the last instance before the next is made
                act, history, answer = loaded.fresh(), request, {}
        except InfrastructureError as fault:
            answer = {"fault": str(fault)}
        except BaseException as error:  # noqa: BLE001
            os.write(2, _trace(error).encode(errors="replace") + b"\n")
            what = "".join(traceback.format_exception_only(error)).strip()[:MAX_TEXT]
            answer = {"crash": f"The agent raised {what}{_place(error)}"}
        yield answer


def _answer(given: Any) -> dict[str, Any]:
    if inspect.isawaitable(given):
        given = _event_loop().run_until_complete(given)
    if not isinstance(given, Action):
        returned = f"The agent returned {reprlib.repr(given)}, which is not an action."
        return {"crash": f"{returned} Return one such as Tap(element=3) or Done()."}
    action = replace(given, **{name: _plain(value) for name, value in vars(given).items()})
    try:
        check_action(action)
    except InvalidAction as invalid:
        return {"invalid": str(invalid)[:MAX_TEXT], "raw": _shown(given)}
    return {"action": action_to_json(replace(action, thought=action.thought[:_MAX_THOUGHT]))}


def _shown(action: Action) -> str:
    try:
        return repr(action)[:MAX_TEXT]
    except ValueError:  # Python refuses to print a number of thousands of digits.
        return f"{type(action).__name__}(…)"


def _reflection(act: Act, transcript: str, memory: str) -> dict[str, Any]:
    """`reflect` stands beside `act`: on the same instance, or in the same module."""
    owner = act.__self__ if inspect.ismethod(act) else inspect.getmodule(act)
    if (reflect := getattr(owner, "reflect", None)) is None:
        return {"memory": memory}
    if inspect.isawaitable(given := reflect(transcript, memory)):
        given = _event_loop().run_until_complete(given)
    if not isinstance(given, str):
        return {"crash": f"reflect returned {reprlib.repr(given)}, which is not text."}
    return {"memory": given[: MAX_MEMORY + 1]}


def _plain(value: Any) -> Any:
    """Python's own number for one of NumPy's or PyTorch's."""
    if getattr(value, "shape", None) == ():
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, Real):
        return value
    return int(value) if isinstance(value, Integral) else float(value)


@cache
def _event_loop() -> Any:
    """One for the life of the process, since clients that an agent keeps are bound to it."""
    import asyncio

    asyncio.set_event_loop(loop := asyncio.new_event_loop())
    return loop


def _own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    ours = (
        str(Path(__file__).parent),
        "<frozen importlib",
        str(Path(os.__file__).parent / "importlib"),
    )
    return [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)]


def _trace(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack = traceback.StackSummary.from_list(_own_frames(error))
    # The frames say where. The heading would make the agent's error look like a crash of ours.
    lines = (line for line in report.format() if not line.startswith("Traceback (most recent"))
    return "".join(lines).rstrip()[-_MAX_THOUGHT:]


def _place(error: BaseException) -> str:
    frames = _own_frames(error)
    return f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""


if __name__ == "__main__":
    _, channel, agent = sys.argv
    sys.argv = [agent]  # for agents that parse their arguments on import
    serve(int(channel), agent)
