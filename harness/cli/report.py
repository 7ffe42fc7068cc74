"""Put runs in a table for a paper, or write their report.html again."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from harness.cli.output import printable


def command(
    runs: Annotated[list[Path], Argument(metavar="RUN", help="The runs' folders, a row each.")],
    format: Annotated[
        Literal["md", "csv", "latex", "json", "html"],
        Option(help="html writes each run's report.html instead of printing a table."),
    ] = "md",
) -> None:
    """Print a table of runs. A row is marked if it is privileged, incomplete or unlike the first."""
    from harness.report.site import write_report
    from harness.report.tables import write_table
    from harness.run.folder import RunFolder

    folders = [RunFolder(run) for run in runs]
    if format == "html":
        for folder in folders:
            print(write_report(folder))
    else:
        print(printable(write_table(folders, format)), end="")
