"""Make videos of a run's episodes."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.errors import UsageError, did_you_mean


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="The run's folder.")],
    episode: Annotated[
        str, Argument(metavar="EPISODE", help="An episode's id, a task, or a glob of either.")
    ] = "*",
    failed: Annotated[bool, Option("--failed", help="Only episodes that were no success.")] = False,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="One .mp4 or .gif with all the chosen episodes.")
    ] = None,
) -> None:
    """Make videos from a run's saved frames: RUN/videos/EPISODE.mp4, unless --out is given."""
    from harness.cli.interrupts import interruptible
    from harness.report.video import video_path, write_video
    from harness.run.folder import RunFolder

    folder, pattern = RunFolder(run), Path(episode).name
    chosen = [
        stored
        for stored in folder.episodes()
        if fnmatchcase(stored.result.id, pattern) or fnmatchcase(stored.result.task, pattern)
    ]
    if not chosen:
        hint = did_you_mean(pattern, (stored.result.id for stored in folder.episodes()))
        raise UsageError(f"{run} has no scored episode that matches {episode!r}.{hint}")
    if failed and not (chosen := [stored for stored in chosen if not stored.result.success]):
        print("None of these episodes failed, so no video was made.")
        return
    films = (
        {out.expanduser(): chosen} if out else {video_path(folder, one): [one] for one in chosen}
    )
    with interruptible():
        for path, episodes in films.items():
            write_video(folder, episodes, path)
            print(path, flush=True)
