"""Show a run's report in the browser, live while the run goes on."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument

from harness.cli import browsing
from harness.errors import UsageError


def command(
    run: Annotated[
        Path | None,
        Argument(metavar="RUN", help="The run's folder. By default, the latest under runs/."),
    ] = None,
    port: browsing.Port = 0,
    open: browsing.Open = True,
) -> None:
    """Serve a run's report. It follows the run as episodes are scored, and writes nothing."""
    import asyncio

    from harness.report.viewer import viewer
    from harness.run.folder import RunFolder

    folder = run or _latest()
    RunFolder(folder)  # refuses what is no run
    app = viewer(folder)
    print(f"The run is in {folder}")

    async def serve() -> None:
        async with browsing.show(app, port, open):
            await asyncio.Event().wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(serve())


def _latest() -> Path:
    if Path("run.json").exists():
        return Path()
    if not (found := list(Path("runs").glob("*/run.json"))):
        raise UsageError("There is no run under runs/. Name one: harness view DIR.")
    return max(found, key=lambda file: file.stat().st_mtime).parent
