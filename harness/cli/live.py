"""What `harness ask`, `look` and `act` share inside an episode: a client of HARNESS_URL."""

import json
import os
from pathlib import Path
from typing import Annotated, Any
from urllib import error, request

from typer import Option

from harness.cli.output import print_json, printable
from harness.errors import HarnessError, UsageError

Screenshot = Annotated[
    Path | None, Option(metavar="FILE", help="Also save the screen here, as a PNG.")
]


def call(route: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    try:
        return dict(json.loads(_fetch(route, body)))
    except (ValueError, TypeError) as failure:
        raise _no_episode(failure) from failure


def show(seen: dict[str, Any], screenshot: Path | None, as_json: bool, *heading: str) -> None:
    if screenshot and not seen["over"]:
        png = _fetch("screenshot")
        try:
            screenshot.write_bytes(png)
        except OSError as failure:
            raise UsageError(f"Cannot write {screenshot}: {failure.strerror}.") from failure
    if as_json:
        print_json(seen, one_line=True)
        return
    lines = [*heading]
    lines += [f"The user says: {seen['message']}"] if seen["message"] else []
    if seen["over"]:
        lines.append("The episode has ended.")
    else:
        lines.append("Step {}. The screen is {}x{}:".format(seen["step"], *seen["screen_size"]))
        lines += map(_element, seen["elements"])
    print(printable("\n".join(lines)), flush=True)


def _element(element: dict[str, Any]) -> str:
    label, value = (json.dumps(element[key], ensure_ascii=False) for key in ("label", "value"))
    left, top, right, bottom = element["bounds"]
    parts = (
        f"[{element['index']}] {element['role']}",
        element["label"] and label,
        element["value"] and f"= {value}",
        element["state"] and f"({element['state']})",
        f"at {(left + right) // 2},{(top + bottom) // 2}",
    )
    return " ".join(filter(None, parts))


def _fetch(route: str, body: dict[str, Any] | None = None) -> bytes:
    if not (url := os.environ.get("HARNESS_URL")):
        raise UsageError(
            "This works inside an episode, and HARNESS_URL is not set. Start your agent with "
            "`harness eval --agent 'cmd:COMMAND'`, or try a task by hand with `harness play`."
        )
    # The episode is served by the run itself, which a proxy for the internet cannot reach.
    opener = request.build_opener(request.ProxyHandler({}))
    data = None if body is None else json.dumps(body).encode()
    headers = {"content-type": "application/json"}
    try:
        with opener.open(request.Request(f"{url.rstrip('/')}/{route}", data, headers)) as response:
            return bytes(response.read())
    except error.HTTPError as refusal:
        reason = printable(refusal.read(500).decode(errors="replace"))
        raise HarnessError(f"The episode refused that: {reason}") from refusal
    except (OSError, ValueError) as failure:
        raise _no_episode(failure) from failure


def _no_episode(failure: Exception) -> UsageError:
    return UsageError(
        f"No episode answers at HARNESS_URL ({failure}). Outside an episode, unset it."
    )
