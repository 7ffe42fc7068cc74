"""Pack a run into one small file that others can check."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli import options
from harness.cli.output import printable
from harness.errors import UsageError


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="The run's folder.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="By default the folder's name, with .jsonl.gz.")
    ] = None,
    name: options.Name = None,
) -> None:
    """Pack a run's settings, actions, dialogue and verdicts. Frames and thoughts stay behind."""
    from harness.bundle.checking import on_trust
    from harness.bundle.packing import pack
    from harness.bundle.reading import Bundle
    from harness.cli.scores import describe_bundle
    from harness.report.files import replacing
    from harness.run.folder import RunFolder

    packed = pack(RunFolder(run), name)
    out = out.expanduser() if out else Path(f"{run.resolve().name}.jsonl.gz")
    if out.is_file() and not _is_gzip(out):
        raise UsageError(f"{out} is not a bundle, so it is left alone. Choose another --out.")
    with replacing(out) as draft:
        draft.write_bytes(packed)
    bundle = Bundle(out)
    describe_bundle(bundle)
    for caveat in on_trust(bundle.info):
        print(printable(caveat))
    print(f"The bundle is {out} ({len(packed) / 1000:,.1f} kB). To confirm it: harness check {out}")
    if not bundle.summary.complete:
        print("Warning: the run is incomplete, so a check will fail. Resume it.", file=sys.stderr)


def _is_gzip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) in (b"\x1f\x8b", b"")
