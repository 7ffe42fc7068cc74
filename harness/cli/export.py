"""Write a run's trajectories as JSON Lines."""

import sys
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from harness.plural import plural


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="The run's folder.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Instead of standard output.")] = None,
    only: Annotated[
        Literal["success", "clean_success"] | None, Option(help="Leave out the other episodes.")
    ] = None,
) -> None:
    """Write an episode a line: each observation, with the thought and action that followed it."""
    from harness.cli.interrupts import interruptible
    from harness.report.files import replacing
    from harness.report.trajectories import trajectory
    from harness.run.folder import RunFolder
    from harness.run.records import encode

    folder = RunFolder(run)
    chosen = [e for e in folder.episodes() if only is None or getattr(e.result, only)]
    lines = (encode(trajectory(folder, episode)) for episode in chosen)
    if out is None:
        sys.stdout.buffer.writelines(lines)
    else:
        with interruptible(), replacing(out.expanduser()) as draft, draft.open("wb") as file:
            file.writelines(lines)
    planned = len(folder.info.plan)
    print(f"Exported {plural(len(chosen), 'episode')} of {planned:,} planned.", file=sys.stderr)
