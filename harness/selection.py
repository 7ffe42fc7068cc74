"""Turns `--tasks`, `--limit` and `--persona` into tasks and people."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from hashlib import sha256
from itertools import chain, zip_longest
from pathlib import Path

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.persona import Persona
from harness.scenario.definition import TaskDefinition
from harness.scenario.suite import Suite

MAX_PERSONAS = 10_000


def find_task(task_id: str, suite: str | None = None) -> TaskDefinition:
    """A suite may hold another's task in wordings of its own."""
    if (own := plugins.suites().get(suite) if suite else None) and task_id in own.definitions:
        return own.definitions[task_id]
    if task_id not in (known := plugins.tasks()) and task_id not in (known := _all_tasks()):
        raise UsageError(
            f"There is no task {task_id!r}.{did_you_mean(task_id, known)} `harness tasks` lists them."
        )
    return known[task_id]


def select_tasks(
    patterns: Iterable[str] | None, suite: Suite | None = None
) -> list[TaskDefinition]:
    """Each pattern must match something. An app's id stands for all its tasks."""
    known, chosen = suite.definitions if suite else plugins.tasks(), set[str]()
    for glob in (part.strip() for pattern in patterns or ["*"] for part in pattern.split(",")):
        matches = {name for name in known if _matches(name, glob)}
        if not matches:
            for other in plugins.suites().values():
                if any(_matches(name, glob) for name in other.definitions):
                    raise UsageError(f"{glob!r} is in another suite. Give --suite {other.name}.")
            hint = did_you_mean(glob, [*known, *(f"{name.partition('.')[0]}.*" for name in known)])
            raise UsageError(
                f"No task matches {glob!r}.{hint} `harness tasks` lists them; "
                "those of a pack need its --pack."
            )
        chosen |= matches
    return [known[name] for name in sorted(chosen)]


def spread_over_apps(task_ids: Iterable[str]) -> list[str]:
    """One task of each app, then a second of each, and so on, in an order that never changes."""
    by_app: dict[str, list[str]] = {}
    for task_id in sorted(task_ids, key=_shuffled):
        by_app.setdefault(task_id.partition(".")[0], []).append(task_id)
    rounds = zip_longest(*(by_app[app] for app in sorted(by_app, key=_shuffled)))
    return [task_id for task_id in chain.from_iterable(rounds) if task_id is not None]


def select_personas(given: Sequence[str] | None) -> list[str]:
    """Opens out lists and ranges, without loading anybody."""
    specs: list[str] = []
    for entry in given or [plugins.persona_source().default]:
        parts = [entry] if "," not in entry or Path(entry).exists() else entry.split(",")
        for part in map(str.strip, parts):
            specs += _seeds(part) or [part]
    if len(unique := list(dict.fromkeys(specs))) > MAX_PERSONAS:
        raise UsageError(f"That is {len(unique):,} personas; the limit is {MAX_PERSONAS:,}.")
    return unique


@lru_cache(maxsize=4)
def load_persona(spec: str) -> Persona:
    """Work is ordered by persona, so a few at hand are enough and memory stays flat."""
    return _live(spec)


def _live(spec: str) -> Persona:
    return plugins.persona_source().load(spec)


plugins.when_packs_change(load_persona.cache_clear)


def is_seeded(spec: str) -> bool:
    """Whether the person follows from a number alone, as seed:7 does."""
    return _seeds(spec) == [spec]


def phone_size_of(spec: str) -> str:
    return "busy" if spec.startswith(("busy:", "mirror:")) else "small"


def _all_tasks() -> dict[str, TaskDefinition]:
    """A suite may keep its tasks out of the default selection."""
    kept = (item for suite in plugins.suites().values() for item in suite.definitions.items())
    return dict(kept) | dict(plugins.tasks())


def _matches(task_id: str, glob: str) -> bool:
    return fnmatchcase(task_id, glob) or task_id.startswith(f"{glob}.")


def _seeds(spec: str) -> list[str]:
    if not (
        match := re.fullmatch(r"(seed|busy|mirror):([0-9]{1,18})(?:(?:-|\.\.)([0-9]{1,18}))?", spec)
    ):
        return []
    kind, first, last = match[1], int(match[2]), int(match[3] or match[2])
    if first > last:
        raise UsageError(f"The range {spec} is empty. Write {kind}:{last}-{first}.")
    if last - first >= MAX_PERSONAS:
        raise UsageError(f"{spec} is {last - first + 1:,} personas; the limit is {MAX_PERSONAS:,}.")
    return [f"{kind}:{seed}" for seed in range(first, last + 1)]


def _shuffled(name: str) -> bytes:
    return sha256(name.encode()).digest()
