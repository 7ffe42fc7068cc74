"""The commands that play a run, or one episode of it, again."""

import json
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import product

from harness import plugins
from harness.errors import UsageError
from harness.run.kinds import AGENT_KINDS, USER_KINDS, flag_groups
from harness.run.records import Json, Plan, Result, RunInfo, Settings
from harness.suite.cases import DEFAULT_SUITE, find_suite, select_cases

Option = tuple[str, object]
"""A flag and its value. None leaves the flag out, and True gives it bare."""
PLACEHOLDERS = ("SERIAL", "URL", "FILE")
"""They stand for what a run does not store, such as a device's address."""


def rerun_command(info: RunInfo, result: Result) -> str:
    by_hand = info.settings.agent == "human"
    options: list[Option] = [
        ("suite", _unless(info.plan.suite, DEFAULT_SUITE)),
        *(_sessions(info) if info.plan.sessions else [("tasks", result.task)]),
        ("persona", next(p.spec for p in info.plan.personas if p.id == result.persona)),
        ("first-trial", result.trial or None),
        *(("pack", key.removeprefix("pack:")) for key in info.versions if key.startswith("pack:")),
        *setting_options(info),
    ]
    start = ["play", result.task] if by_hand else ["eval", "--agent", info.settings.agent]
    rest = (option for option in options if not (by_hand and option[0] == "tasks"))
    return shlex.join(["harness", *start, *words_of(rest)])


def plan_options(info: RunInfo) -> Iterator[Option]:
    """Those that choose the run's episodes, and no more of them than it takes."""
    plan, seed = info.plan, info.settings.seed
    suite = find_suite(plan.suite)
    # Without a suite's name, the tasks of packs are chosen from too.
    name = plan.suite if set(plan.tasks) <= set(suite.definitions) and plugins.packs() else None
    name = name or (plan.suite if plan.suite != DEFAULT_SUITE else None)
    yield from (("suite", name), ("sessions", plan.sessions or None))
    yield from plan.subset.options()
    yield from (
        ("trials", _unless(plan.trials, suite.trials)),
        ("first-trial", plan.first_trial or None),
    )
    limit = len({e.pair or e[:2] for e in plan.episodes}) if suite.draw else len(plan.tasks)
    specs = [persona.spec for persona in plan.personas]
    for people, tasks, first in product((None, specs), (None, plan.tasks), (None, limit)):
        cases = select_cases(name, tasks, people, first, seed, plan.subset)
        if {case[:2] for case in cases} == _cases(plan):
            yield from (("tasks", tasks and ",".join(tasks)), ("limit", first))
            yield from (("persona", spec) for spec in people or ())
            return
    raise UsageError(
        f"This version's {plan.suite} does not have that run's episodes. Use the version that made it."
    )


def _cases(plan: Plan) -> set[tuple[str, str]]:
    """Each as a task and what `--persona` took."""
    specs = {persona.id: persona.spec for persona in plan.personas}
    listed = {(episode.task, specs[episode.persona]) for episode in plan.episodes}
    return listed or set(product(plan.tasks, specs.values()))


def setting_options(info: RunInfo) -> list[Option]:
    settings = info.settings
    options: list[Option] = [
        ("seed", settings.seed or None),
        ("max-steps", settings.max_steps),
        ("step-timeout", _unless(settings.step_timeout, 300)),
        ("history", _unless(settings.history, "apps")),
        ("instructions", _unless(settings.instructions, "vague")),
        ("hints", settings.hints or None),
        ("study", settings.study or None),
        ("distractions", settings.distractions or None),
        *_device(settings),
        *_user(settings.user),
    ]
    stored = settings.agent_settings
    if info.format == 1 and "format" in stored:  # It kept only what the flags came to.
        return [*options, *_model(stored)]
    flags = {"base_url": stored.get("base_url"), **info.flags}
    # Only a flag that a kind takes: the file may have come from anybody.
    known = {f.name for group in flag_groups(AGENT_KINDS, USER_KINDS) for f in fields(group)}
    given = {
        "no-" * (value is False) + name.replace("_", "-"): value is False or value
        for name, value in flags.items()
        if name in known
    }
    return [*(option for option in options if option[0] not in given), *given.items()]


def words_of(options: Iterable[Option]) -> list[str]:
    words = []
    for name, value in options:
        if value is not None:
            words.append(f"--{name}")
            if value is not True:
                words.append(value if isinstance(value, str) else json.dumps(value))
    return words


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
