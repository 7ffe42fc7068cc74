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

MAX_PERSONAS = 10_000


def find_task(task_id: str) -> TaskDefinition:
    if task_id not in (known := plugins.tasks()):
        raise UsageError(
            f"There is no task {task_id!r}.{did_you_mean(task_id, known)} `harness tasks` lists them."
        )
    return known[task_id]


def select_tasks(patterns: Iterable[str] | None) -> list[TaskDefinition]:
    """Each pattern must match something. An app's id stands for all its tasks."""
    known, chosen = plugins.tasks(), set[str]()
    for glob in (part.strip() for pattern in patterns or ["*"] for part in pattern.split(",")):
        matches = {name for name in known if fnmatchcase(name, glob) or name.startswith(f"{glob}.")}
        if not matches:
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
    return plugins.persona_source().load(spec)


plugins.when_packs_change(load_persona.cache_clear)


def _seeds(spec: str) -> list[str]:
    if not (match := re.fullmatch(r"seed:([0-9]{1,18})(?:(?:-|\.\.)([0-9]{1,18}))?", spec)):
        return []
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last:
        raise UsageError(f"The range {spec} is empty. Write seed:{last}-{first}.")
    if last - first >= MAX_PERSONAS:
        raise UsageError(f"{spec} is {last - first + 1:,} personas; the limit is {MAX_PERSONAS:,}.")
    return [f"seed:{seed}" for seed in range(first, last + 1)]


def _shuffled(name: str) -> bytes:
    return sha256(name.encode()).digest()
