"""Reads a run folder, also while a run is writing it."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import time
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from harness import plugins
from harness.errors import UsageError, did_you_mean
from harness.persona import Occasion, Persona
from harness.run.records import (
    FORMAT,
    OLDEST_FORMAT,
    ErrorRecord,
    Job,
    Json,
    PlannedPersona,
    Result,
    RunInfo,
    Start,
    StepRecord,
    StudyRecord,
    View,
)
from harness.scenario.definition import Scenario
from harness.selection import find_task
from harness.sessions.records import SessionRecord
from harness.world import Change
from harness.world.codec import change_from_json, world_from_json

T = TypeVar("T")


class DamagedRecord(UsageError):
    """A file of a run is missing, cut short or not what it should be."""


@dataclass(frozen=True)
class StoredEpisode:
    path: Path
    result: Result

    def start(self) -> Start:
        return _read(self.path / "start.json", Start)

    def steps(self) -> list[StepRecord]:
        path = self.path / "steps.jsonl"
        return [decode(line, StepRecord, path) for line in _bytes(path).splitlines()]

    def views(self) -> list[View]:
        """One more than there are steps: view N is what the agent saw at step N."""
        return [self.start().view, *(step.view for step in self.steps())]

    def output(self) -> str:
        """What the agent printed."""
        path = self.path / "agent.log"
        return path.read_text("utf-8", "replace") if path.exists() else ""

    def session(self) -> SessionRecord:
        """Only in a run with sessions."""
        return _read(self.path / "session.json", SessionRecord)

    def is_whole(self, *, as_session: bool = False) -> bool:
        """Whether every record can be read. Frames are not looked at."""
        try:
            if as_session:
                self.session()
            return len(self.views()) == self.result.steps + 1
        except DamagedRecord:
            return False

    def lost_frames(self) -> list[str]:
        """Those that are missing or cut short."""
        frames = (view.frame for view in self.views() if view.frame)
        return [frame for frame in frames if not _is_whole_png(self.path / frame)]


class RunFolder:
    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        self.info = _read_info(self.path)
        self._persona: tuple[str, Persona] | None = None

    def episodes(self) -> Iterator[StoredEpisode]:
        """The scored ones, in the order of the plan, one at a time."""
        return filter(None, (self.find(job.id) for job in self.info.plan))

    def find(self, episode_id: str) -> StoredEpisode | None:
        """None unless the episode has a readable result."""
        path = self.path / "episodes" / episode_id
        try:
            return StoredEpisode(path, _read(path / "result.json", Result))
        except DamagedRecord:
            return None

    def episode(self, episode_id: str) -> StoredEpisode:
        if (found := self.find(episode_id)) is None:
            hint = did_you_mean(episode_id, (path.name for path in self.path.glob("episodes/*")))
            raise UsageError(f"{self.path} has no scored episode {episode_id!r}.{hint}")
        return found

    def twin(self, result: Result) -> Result | None:
        """The other side of its pair, once that is scored."""
        sides = self._pairs.get((result.pair, result.trial), ()) if result.pair else ()
        others = (self.find(side) for side in sides if side != result.id)
        return next((other.result for other in others if other), None)

    @cached_property
    def _pairs(self) -> dict[tuple[str, int], list[str]]:
        pairs: dict[tuple[str, int], list[str]] = {}
        for job in self.info.plan:
            pairs.setdefault((job.pair, job.trial), []).append(job.id)
        return pairs

    def session(self, episode_id: str) -> SessionRecord:
        return _read(self.path / "episodes" / episode_id / "session.json", SessionRecord)

    def study(self, persona: PlannedPersona) -> StudyRecord | None:
        try:
            return _read(self.path / Job.study_of(persona).folder / "study.json", StudyRecord)
        except DamagedRecord:
            return None

    def error(self, episode_id: str) -> ErrorRecord | None:
        """The attempts that failed, whether or not a later one was scored."""
        try:
            return _read(self.path / "errors" / f"{episode_id}.json", ErrorRecord)
        except DamagedRecord:
            return None

    def errors(self) -> Iterator[ErrorRecord]:
        """The episodes that were tried and still have no score."""
        records = filter(None, (self.error(job.id) for job in self.info.plan))
        return (record for record in records if self.find(record.id) is None)

    def persona(self, world: str) -> Persona:
        """The persona as it was in this run, from a result's `world`."""
        self.require_packs()
        if self._persona is None or self._persona[0] != world:
            stored = self.stored_persona(world)
            reactions = [reaction for app in plugins.apps().values() for reaction in app.reactions]
            lived = world_from_json(stored["world"], reactions)
            restored = plugins.persona_source().restore(stored["id"], stored["profile"], lived)
            occasions = _occasions(stored.get("occasions", {}))  # format 1 has none
            self._persona = world, replace(restored, occasions=occasions)
        return self._persona[1]

    def stored_persona(self, world: str) -> Json:
        path = self.path / "personas" / f"{world}.json.gz"
        try:
            stored: Json = json.loads(gzip.decompress(_bytes(path)))
        except (OSError, EOFError, ValueError, zlib.error) as error:
            raise DamagedRecord(f"{path} is damaged. Resume the run to restore it.") from error
        return stored

    def scenario(self, result: Result) -> Scenario:
        """Today's task, set for the stored persona and draws. Judge `journal` against it."""
        persona = self.persona(result.world)
        if self.info.plan.sessions:
            from harness.run.stored_sessions import stored_scenario

            return stored_scenario(self, result)
        return find_task(result.task, self.info.plan.suite).build(persona, result.setup)

    trial = scenario

    def journal(self, episode: StoredEpisode) -> list[Change]:
        """Every write of the episode, as today's apps hold it and the judge takes it."""
        self.require_packs()
        plugins.apps()  # they declare the tables
        return [change_from_json(change) for step in episode.steps() for change in step.changes]

    def require_packs(self) -> None:
        recorded = {key[5:] for key in self.info.versions if key.startswith("pack:")}
        if absent := recorded - {pack.name for pack in plugins.packs()}:
            # Never loaded on the folder's word: it may have come from anybody.
            raise UsageError(
                f"{self.path} was run with the pack {min(absent)}. Give it with --pack."
            )


def _occasions(stored: object) -> dict[str, list[Occasion]]:
    """Of the values that a trait can have, JSON changes only times, into text."""

    def decoded(occasion: Occasion) -> Occasion:
        if isinstance(value := occasion.value, str) and re.fullmatch(r"\d\d:\d\d:\d\d", value):
            return replace(occasion, value=time.fromisoformat(value))
        return occasion

    by_key = _adapter(dict[str, list[Occasion]]).validate_python(stored)
    return {key: list(map(decoded, own)) for key, own in by_key.items()}


def decode(data: bytes, cls: type[T], path: Path) -> T:
    try:
        decoded: T = _adapter(cls).validate_json(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"{part}: " for part in first["loc"])
        raise DamagedRecord(f"{path} is damaged: {where}{first['msg']}.") from error
    return decoded


def _read_info(folder: Path) -> RunInfo:
    path = folder / "run.json"
    if not path.is_file():
        raise UsageError(f"{folder} is not a run: it has no run.json. Give what --out named.")
    try:
        written = json.loads(_bytes(path))["format"]
    except (ValueError, KeyError, TypeError) as error:
        raise UsageError(f"{path} is damaged or not ours. Choose another folder.") from error
    if written not in range(OLDEST_FORMAT, FORMAT + 1):
        raise UsageError(
            f"{folder} has format {written!r}, and this version reads up to format {FORMAT}. "
            "Use the version that wrote it."
        )
    return _read(path, RunInfo)


def _read(path: Path, cls: type[T]) -> T:
    return decode(_bytes(path), cls, path)


def _bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DamagedRecord(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise DamagedRecord(f"{str(path)!r} is no file's name.") from error


def _is_whole_png(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(4)
            file.seek(-8, os.SEEK_END)
            return head == b"\x89PNG" and file.read(4) == b"IEND"
    except OSError:
        return False


@cache
def _adapter(cls: Any) -> TypeAdapter[Any]:
    return TypeAdapter(cls)
