"""Put runs in a table for a paper, or write their report.html again."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from harness.cli import options
from harness.cli.output import printable
from harness.errors import UsageError


def command(
    runs: Annotated[
        list[Path], Argument(metavar="RUN", help="Runs' folders or bundles, a row each.")
    ],
    format: Annotated[
        Literal["md", "csv", "latex", "json", "html"],
        Option(help="html writes each run's report.html instead of printing a table."),
    ] = "md",
    columns: options.Columns = None,
) -> None:
    """Print a table of runs. A row is marked if it is privileged, incomplete or unlike the first."""
    from harness.bundle.reading import open_run
    from harness.report.columns import choose_columns
    from harness.report.site import write_report
    from harness.report.tables import write_table
    from harness.run.folder import RunFolder

    if (chosen := choose_columns(columns)) and format in ("json", "html"):
        raise UsageError(f"--format {format} has every figure. Drop --columns.")
    if format == "html":
        for folder in [RunFolder(run) for run in runs]:
            print(write_report(folder))
    else:
        print(printable(write_table([*map(open_run, runs)], format, chosen)), end="")
