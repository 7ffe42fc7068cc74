"""The memory of a program: a folder of text files, lent for one session at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.agents.memory import MAX_MEMORY, KeepsFiles
from harness.episode import Player
from harness.sessions.records import SessionRecord

LAST_SESSION = "last-session.txt"
"""Ours: a program has ended before the user's parting words, so it reads them next time."""


@contextmanager
def lent_folder(player: Player, past: Sequence[SessionRecord]) -> Iterator[Path | None]:
    if not isinstance(player, KeepsFiles):
        yield None
        return
    with TemporaryDirectory(prefix="usual-memory-", ignore_cleanup_errors=True) as name:
        player.memory_folder = folder = Path(name).resolve()
        files = {**past[-1].files, LAST_SESSION: past[-1].transcript} if past else {}
        for relative, text in files.items():
            if (path := (folder / relative).resolve()).is_relative_to(folder):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode(errors="replace"))
        yield folder


def with_files(record: SessionRecord, folder: Path, past: Sequence[SessionRecord]) -> SessionRecord:
    """Where the folder cannot be kept, it goes back to how the session found it."""
    try:
        files = _read(folder)
    except (OSError, ValueError) as error:
        return replace(record, files=past[-1].files if past else {}, memory_problem=str(error))
    memory = "\n".join(f"[{name}]\n{text.strip()}" for name, text in files.items())
    return replace(record, files=files, memory=memory)


def _read(folder: Path) -> dict[str, str]:
    files, size = {}, 0
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if name == LAST_SESSION or path.is_symlink() or not path.is_file():
            continue
        if (size := size + len(name) + path.stat().st_size) > MAX_MEMORY:
            raise ValueError(f"The memory folder holds over {MAX_MEMORY:,} bytes.")
        try:
            files[name] = path.read_bytes().decode()
        except UnicodeDecodeError:
            raise ValueError(f"{name} in the memory folder is not UTF-8 text.") from None
    return files
