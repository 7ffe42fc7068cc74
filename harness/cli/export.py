"""Write a run's trajectories as JSON Lines."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from harness.errors import InvalidAction, UsageError
from harness.plural import plural


def _chat(metavar: str | None, help: str, *names: str) -> Any:
    return Option(*names, help=f"(chat) {help}", metavar=metavar)


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="The run's folder.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Instead of standard output.")] = None,
    only: Annotated[
        Literal["success", "clean_success"] | None, Option(help="Leave out the other episodes.")
    ] = None,
    format: Annotated[
        Literal["steps", "chat"], Option(help="Observations and actions, or messages for TRL.")
    ] = "steps",
    action_format: Annotated[
        str | None, _chat("NAME", "Any --format of eval. Default: the run's own, or general.")
    ] = None,
    per_step: Annotated[
        bool, _chat(None, "A prompt and a completion for each step.", "--per-step")
    ] = False,
    prompt: Annotated[Path | None, _chat("FILE", "A system prompt in place of ours.")] = None,
    coordinates: Annotated[str | None, _chat("SPACE", "What points mean, as in eval.")] = None,
    images: Annotated[int | None, _chat("N", "Screenshots in a prompt. 0 gives text only.")] = None,
    image_size: Annotated[int | None, _chat("PIXELS", "The screenshots' longer side.")] = None,
    max_pixels: Annotated[int | None, _chat("N", "Their area, for resized coordinates.")] = None,
    elements: Annotated[bool | None, _chat(None, "List the screen's elements as text.")] = None,
    retrieve: Annotated[int | None, _chat("N", "The events of a history log to keep.")] = None,
) -> None:
    """Write an episode a line: each observation, with the thought and action that followed it."""
    from harness.cli.interrupts import interruptible
    from harness.report.files import replacing
    from harness.report.trajectories import trajectory
    from harness.run.folder import RunFolder
    from harness.run.records import Json, encode

    if format != "chat" and (action_format or per_step):
        raise UsageError("--action-format and --per-step shape conversations. Add --format chat.")
    folder, out, left_out = RunFolder(run), out and out.expanduser(), Counter[str]()
    chosen = [e for e in folder.episodes() if only is None or getattr(e.result, only)]

    def chats() -> Iterator[Json]:
        from harness.report.chats import Chats

        flags = {"format": action_format, "prompt": prompt, "coordinates": coordinates}
        sizes = {"images": images, "image_size": image_size, "max_pixels": max_pixels}
        writer = Chats(folder, {**flags, **sizes, "elements": elements, "retrieve": retrieve}, out)
        for episode in chosen:
            try:
                yield from writer.rows(episode, per_step=per_step)
            except InvalidAction as why:
                left_out[str(why)] += 1

    rows = chats() if format == "chat" else (trajectory(folder, episode) for episode in chosen)
    if out is None:
        sys.stdout.buffer.writelines(map(encode, rows))
    else:
        with interruptible(), replacing(out) as draft, draft.open("wb") as file:
            file.writelines(map(encode, rows))
    written, planned = len(chosen) - left_out.total(), len(folder.info.plan)
    print(f"Exported {plural(written, 'episode')} of {planned:,} planned.", file=sys.stderr)
    for why, count in left_out.most_common():
        print(f"Left out {plural(count, 'episode')}: {why}", file=sys.stderr)
