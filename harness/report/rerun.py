"""The command that plays one episode of a run again."""

import json
import shlex
from collections.abc import Iterator

from harness import plugins
from harness.run.records import Json, Result, RunInfo, Settings
from harness.suite.cases import DEFAULT_SUITE

Option = tuple[str, object]
"""A flag and its value. None leaves the flag out, and True gives it bare."""


def rerun_command(info: RunInfo, result: Result) -> str:
    """Words in capitals stand for what a run does not store, such as a device's address."""
    settings = info.settings
    options: list[Option] = [
        ("agent", settings.agent),
        ("suite", _unless(info.plan.suite, DEFAULT_SUITE)),
        *(_sessions(info) if info.plan.sessions else [("tasks", result.task)]),
        ("persona", next(p.spec for p in info.plan.personas if p.id == result.persona)),
        ("seed", settings.seed or None),
        ("first-trial", result.trial or None),
        ("max-steps", settings.max_steps),
        ("step-timeout", _unless(settings.step_timeout, 300)),
        ("history", _unless(settings.history, "apps")),
        ("instructions", _unless(settings.instructions, "vague")),
        ("hints", settings.hints or None),
        ("distractions", settings.distractions or None),
        *(("pack", key.removeprefix("pack:")) for key in info.versions if key.startswith("pack:")),
        *_device(settings),
        *_user(settings.user),
        *(_model(settings.agent_settings) if "base_url" in settings.agent_settings else ()),
    ]
    words = ["harness", "eval"]
    for name, value in options:
        if value is not None:
            words.append(f"--{name}")
            if value is not True:
                words.append(value if isinstance(value, str) else json.dumps(value))
    return shlex.join(words)


def _sessions(info: RunInfo) -> Iterator[Option]:
    """A session needs those before it, which were chosen from the same tasks."""
    yield "sessions", info.plan.sessions
    if set(info.plan.tasks) != set(plugins.tasks()):
        yield "tasks", ",".join(info.plan.tasks)


def _device(settings: Settings) -> Iterator[Option]:
    address = {"adb": ":SERIAL", "appium": ":URL"}.get(settings.device, "")
    yield "device", _unless(settings.device + address, "virtual")
    if settings.device in ("virtual", "text"):
        yield "screen", _unless("{}x{}".format(*settings.screen_size), "1080x2400")
    for key, value in settings.device_settings.items():
        yield "device-setting", f"{key}={value if isinstance(value, str) else json.dumps(value)}"


def _user(user: Json) -> Iterator[Option]:
    if user.get("name") == "keywords":
        yield "matcher", "keywords"
    elif user.get("name") == "own":
        yield "user", user.get("user")
        yield "matcher", "keywords" if user.get("matcher") == "keywords" else None
    elif user.get("name") != "embeddings":
        yield "user", f"openai:{user.get('model')}"
        yield "user-base-url", user.get("base_url")
        yield "no-user-json-schema", user.get("response_format", "") is None or None
        yield "no-user-greedy", user.get("temperature", "") is None or None
        yield "user-words-replies", "words_replies" in user or None


def _model(stored: Json) -> Iterator[Option]:
    for name in ("base_url", "format", "coordinates", "image_size", "retrieve", "memory"):
        yield name.replace("_", "-"), stored.get(name)
    yield "images", None if stored.get("format") == "openai-computer" else stored.get("images")
    yield "max-pixels", stored.get("max_pixels") if stored.get("coordinates") == "resized" else None
    yield "elements" if stored.get("elements") else "no-elements", True
    yield "clarify-first", stored.get("clarify_first") or None
    yield "prompt", "FILE" if stored.get("own_prompt") else None
    yield "extra-body", stored.get("sampling") or None


def _unless(value: object, default: object) -> object:
    return None if value == default else value
