"""Writes a run folder so that a kill at any moment leaves only whole records."""

import errno
import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

from harness.errors import HarnessError, UsageError
from harness.run.folder import RunFolder
from harness.run.records import Job, encode, slug
from harness.run.secrets import Secrets

_LOCK, _DRAFTS = ".lock", ".drafts"


class CannotWrite(HarnessError):
    """The disk refused a write. The run stops, and what is finished stays."""


class RunWriter:
    def __init__(self, path: Path, secrets: Secrets) -> None:
        self.path, self.secrets = path, secrets

    def write_json(self, name: str, value: object) -> None:
        self.replace(name, self.secrets.scrub_file(name, encode(value, indent=2)))

    def mark_as_played_here(self) -> None:
        with self.writing():
            (lock := self.path / _LOCK).write_text(str(lock.stat().st_ino))

    def replace(self, name: str, data: bytes, *, durable: bool = True) -> None:
        target, draft = self.path / name, self.path / _DRAFTS / Path(name).name
        with self.writing():
            with draft.open("wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            target.parent.mkdir(exist_ok=True)
            draft.replace(target)

    def keep_once(self, name: str, data: bytes, *, durable: bool = True) -> Path:
        """For files that are named after their content."""
        path = self.path / name
        if not path.exists() or path.read_bytes() != data:
            self.replace(name, data, durable=durable)
        return path

    @contextmanager
    def draft(self, job: Job) -> Iterator["Draft"]:
        """The episode appears under episodes/ at once and whole, if the block ends normally."""
        folder, target = self.path / _DRAFTS / job.id, self.path / job.folder
        try:
            with self.writing():
                folder.mkdir()
            yield Draft(self, folder)
            with self.writing():
                target.parent.mkdir(exist_ok=True)
                shutil.rmtree(target, ignore_errors=True)  # only a damaged record is played again
                folder.rename(target)
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            raise CannotWrite(
                f"Cannot write to {self.path}: {error.strerror}. Finished episodes are kept. "
                f"{'Free some disk space' if full else 'Put that right'}, then resume."
            ) from error


class Draft:
    """An episode's folder while it is being played."""

    def __init__(self, writer: RunWriter, folder: Path) -> None:
        self._writer, self._folder = writer, folder

    def append(self, name: str, data: bytes) -> None:
        """Adds to a file of the episode. Names under personas/ belong to the whole run."""
        writer, path = self._writer, self._folder / name
        with writer.writing():
            if name.startswith("personas/"):
                writer.keep_once(name, data)
            elif name.startswith("frames/"):
                self._link_frame(path, data)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("ab") as file:
                    file.write(writer.secrets.scrub_file(name, data))

    def _link_frame(self, path: Path, png: bytes) -> None:
        path.parent.mkdir(exist_ok=True)
        name = f".frames/{sha256(png).hexdigest()[:32]}"
        pooled = self._writer.keep_once(name, png, durable=False)
        try:
            os.link(pooled, path)
        except OSError:
            # This disk has no hard links, or this frame has all that it can take.
            pooled.rename(path)


def was_played_here(path: Path) -> bool:
    """False for a copy or a download, whose lock is another file than the one that was marked."""
    lock = path / _LOCK
    return lock.is_file() and lock.read_bytes() == str(lock.stat().st_ino).encode()


def new_folder(agent: str) -> Path:
    """For a run without --out."""
    name = f"{datetime.now():%Y%m%d-%H%M%S}-{slug(agent.partition(' ')[0])[:40]}"
    return unused_folder(Path("runs"), name)


def unused_folder(parent: Path, name: str) -> Path:
    folders = (parent / (name + f"-{number}" * (number > 1)) for number in count(1))
    return next(folder for folder in folders if not folder.exists())


@contextmanager
def open_for_writing(path: Path, secrets: Secrets) -> Iterator[RunWriter]:
    """Takes a new or empty folder, or a run of ours that nobody else is writing."""
    try:
        is_new = not path.exists()
        _refuse_foreign(path)
        path.mkdir(parents=True, exist_ok=True)
        lock = (path / _LOCK).open("a")
    except OSError as error:
        raise UsageError(f"Cannot use {path}: {error.strerror}. Choose another --out.") from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UsageError(
                f"Another run is writing to {path}. Wait for it to end, or choose another --out."
            ) from None
        except OSError as error:
            raise UsageError(
                f"Cannot lock {path}: {error.strerror}. Choose an --out on another disk."
            ) from error
        writer = RunWriter(path, secrets)
        try:
            shutil.rmtree(path / _DRAFTS, ignore_errors=True)
            with writer.writing():
                (path / _DRAFTS).mkdir()
            yield writer
        finally:
            shutil.rmtree(path / _DRAFTS, ignore_errors=True)
            if not (path / "run.json").exists():
                with suppress(OSError):
                    (path / _LOCK).unlink()
                    if is_new:
                        path.rmdir()


def _refuse_foreign(path: Path) -> None:
    if (path / "run.json").exists():
        RunFolder(path)
    elif path.exists():
        names = {child.name for child in path.iterdir()}
        # Drafts are ours only beside our lock: they are deleted on the way in.
        if others := names - {_LOCK, ".DS_Store", _DRAFTS if _LOCK in names else ""}:
            raise UsageError(
                f"{path} is not a run and holds other files, such as {min(others)}. "
                "Give --out a new or empty folder."
            )
