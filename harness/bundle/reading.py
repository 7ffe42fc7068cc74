"""Reads a bundle, which may have come from anybody: it is data, and names no file or code to load."""

import gzip
import json
import zlib
from collections import Counter
from pathlib import Path
from typing import TypeVar

from harness.bundle import format
from harness.bundle.format import Header, Played, seal
from harness.errors import HarnessError, UsageError
from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode, decode
from harness.run.records import ErrorRecord, Job, PlannedPersona, Result, StudyRecord
from harness.run.summary import summarize
from harness.sessions.records import SessionRecord

T = TypeVar("T")


class NotConfirmed(HarnessError):
    """A bundle does not hold what it claims."""


class Bundle(RunFolder):
    """Its results read as a run's do. It has no frames, screens or thoughts."""

    def __init__(self, path: Path | str, *, allow_edits: bool = False) -> None:
        self.path = Path(path)
        first, *rest = _lines(self.path)
        self.header, claimed, self.seal = self._read(first, Header)
        self.info, self._persona = self.header.run, None
        if claimed != self.seal:
            raise self.refusal("its settings or its list of episodes were edited after packing.")
        if len(self.info.plan) > format.MAX_EPISODES:
            raise self.refusal(f"it plans more than {format.MAX_EPISODES:,} episodes.")
        self._jobs = {job.id: job for job in self.info.plan}
        if len(self._jobs) < len(self.info.plan):
            ((twice, _),) = Counter(job.id for job in self.info.plan).most_common(1)
            raise self.refusal(f"its plan has {twice} twice.")
        self._lines: dict[str, bytes] = {}
        self._results: dict[str, Result] = {}
        self._errors = set(self.header.errors)
        self.edited: list[str] = []
        for line in rest:
            self._add(line)
        if missing := [id for id in self.header.episodes if id not in self._results]:
            raise self.refusal(f"the episode {missing[0]} is missing.")
        if self.edited and not allow_edits:
            raise self.refusal(f"the episode {self.edited[0]} was edited after packing.")
        try:
            self.summary = summarize(self)
        except (ArithmeticError, LookupError, ValueError) as error:
            raise self.refusal("its verdicts hold figures that no episode can have.") from error

    def refusal(self, reason: str) -> NotConfirmed:
        return NotConfirmed(f"{self.path} is refused: {reason}")

    def played(self, episode_id: str) -> Played:
        return decode(self._lines[episode_id], Played, self.path)

    def find(self, episode_id: str) -> StoredEpisode | None:
        result = self._results.get(episode_id)
        return _BundledEpisode(self.path, result, self) if result else None

    def session(self, episode_id: str) -> SessionRecord:
        if episode_id not in self._lines or (record := self.played(episode_id).session) is None:
            raise DamagedRecord(f"{self.path} lacks the session {episode_id}.")
        return record

    def study(self, persona: PlannedPersona) -> StudyRecord | None:
        return next((study for study in self.header.studies if study.persona == persona.id), None)

    def error(self, episode_id: str) -> ErrorRecord | None:
        job = self._jobs.get(episode_id) if episode_id in self._errors else None
        return ErrorRecord(job.id, job.task, job.persona.id, job.trial, ()) if job else None

    def _add(self, line: bytes) -> None:
        played, _, sealed = self._read(line, Played)
        result = played.result
        if result.id in self._results:
            raise self.refusal(f"the episode {result.id} is in it twice.")
        if result.id not in self.header.episodes or not _fits(result, self._jobs.get(result.id)):
            raise self.refusal(f"the episode {result.id:.200} is not one that its run planned.")
        if not all(0 <= number < 1e15 for number in (result.steps, *vars(result.usage).values())):
            raise self.refusal(f"the episode {result.id} has a cost or a count that cannot be.")
        self._lines[result.id], self._results[result.id] = line, result
        self.edited += [result.id] * (sealed != self.header.episodes[result.id])

    def _read(self, line: bytes, cls: type[T]) -> tuple[T, object, str]:
        """The record, the seal that it bears and the one that it should."""
        try:
            plain = json.loads(line)
            version, claimed = plain.get("bundle"), plain.pop("seal")
            computed = seal(plain)
        except (ValueError, RecursionError, AttributeError, KeyError) as error:
            raise _not_a_bundle(self.path) from error
        if cls is Header and version != format.FORMAT:
            raise UsageError(
                f"{self.path} has bundle format {version!r:.20}, and this version reads "
                f"{format.FORMAT}. Use the version that wrote it."
            )
        return decode(line, cls, self.path), claimed, computed


class _BundledEpisode(StoredEpisode):
    def __init__(self, path: Path, result: Result, bundle: Bundle) -> None:
        super().__init__(path, result)
        self._bundle = bundle

    def session(self) -> SessionRecord:
        return self._bundle.session(self.result.id)


def open_run(path: Path | str) -> RunFolder:
    """A run's folder or a bundle, for readers that need only settings and results."""
    return Bundle(path) if Path(path).is_file() else RunFolder(path)


def _fits(result: Result, job: Job | None) -> bool:
    if job is None or (result.persona, result.trial) != (job.persona.id, job.trial):
        return False
    planned = job.task, job.cluster, job.pair or None
    return bool(job.session) or (result.task, result.cluster, result.pair) == planned


def _lines(path: Path) -> list[bytes]:
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Pack a run first: harness bundle {path}")
    try:
        if path.stat().st_size > format.MAX_FILE:
            raise _too_large(path, "is over", format.MAX_FILE)
        with gzip.open(path) as file:
            data = file.read(format.MAX_UNPACKED + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _not_a_bundle(path) from error
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > format.MAX_UNPACKED:
        raise _too_large(path, "unpacks to over", format.MAX_UNPACKED)
    if data.count(b"\n") > 2 * format.MAX_EPISODES:
        raise UsageError(f"{path} has more lines than a bundle can have episodes.")
    if not (lines := [line for line in data.split(b"\n") if line.strip()]):
        raise _not_a_bundle(path)
    if max(map(len, lines)) > format.MAX_LINE:
        raise _too_large(path, "has a line of over", format.MAX_LINE)
    return lines


def _too_large(path: Path, how: str, limit: int) -> UsageError:
    return UsageError(f"{path} {how} {limit // 1_000_000} MB, which is the limit for a bundle.")


def _not_a_bundle(path: Path) -> UsageError:
    return UsageError(
        f"{path} is not a bundle, or is cut short. Give the file that `harness bundle` wrote."
    )
