"""What an agent keeps of a study: notes, and a folder of any files."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.agents.memory import MAX_MEMORY, Forgets, KeepsFiles, Reflection, Reflects, TakesNotes
from harness.episode import Player
from harness.study.episode import StudyEpisode

MAX_BYTES, MAX_FILES = 500_000_000, 10_000


@dataclass(frozen=True)
class Memory:
    notes: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict)
    seen: frozenset[str] = frozenset()
    """The ids of the records that were on screen. For the report: the agent never gets them."""


@contextmanager
def lent_copy(player: Player, files: Mapping[str, bytes]) -> Iterator[Path]:
    """A folder for one episode, so that nothing written to it reaches the next."""
    with TemporaryDirectory(prefix="usual-memory-", ignore_cleanup_errors=True) as name:
        folder = Path(name).resolve()
        for relative, data in files.items():
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (folder / relative).write_bytes(data)
        if isinstance(player, KeepsFiles):
            player.memory_folder = folder
        yield folder


async def what_is_kept(
    player: Player, episode: StudyEpisode
) -> tuple[Reflection, dict[str, bytes]]:
    """The notes and the files. Call it once, when the player has returned."""
    episode.end("done")
    kept = await _notes(player, episode)
    if len(kept.memory) > MAX_MEMORY:
        problem = f"The notes were cut to {MAX_MEMORY:,} characters."
        kept = replace(kept, memory=kept.memory[:MAX_MEMORY], problem=problem)
    if isinstance(player, Forgets):
        await player.forget()  # Its files are whole only once it has closed them.
    try:
        return kept, read_files(episode.folder)
    except (OSError, ValueError) as error:
        return replace(kept, problem=f"{kept.problem} {error}".strip()), {}


async def _notes(player: Player, episode: StudyEpisode) -> Reflection:
    """The closing message, unless the agent makes more of it."""
    closing = episode.progress.closing
    if isinstance(player, TakesNotes):
        return await player.take_notes(list(episode.screens.values()), closing)
    if not isinstance(player, Reflects):
        return Reflection(closing)
    turns = [f"User: {episode.scenario.instruction}"]
    turns += [f"Agent: {' '.join(closing.split())}"] if closing else []
    made = await player.reflect("\n".join(turns), closing)
    return replace(made, memory=closing) if made.problem else made


def read_files(folder: Path) -> dict[str, bytes]:
    """Links are left out, since what they lead to is not the agent's memory."""
    paths, size = [], 0
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            if not str(path.relative_to(folder)).isprintable():
                raise ValueError(f"Rename {path.name!r}. None of the memory folder was kept.")
            paths.append(path)
            size += path.stat().st_size
        if size > MAX_BYTES or len(paths) > MAX_FILES:
            raise ValueError(
                f"The memory folder holds over {MAX_BYTES:,} bytes or {MAX_FILES:,} files, "
                "so none of it was kept."
            )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(paths)}
