"""Rank bundles on a static page, and in Markdown."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli import options
from harness.cli.output import printable


def command(
    bundles: Annotated[list[Path], Argument(metavar="BUNDLE", help="A row each.")],
    out: Annotated[Path, Option(metavar="DIR", help="Where the files go.")] = Path("leaderboard"),
    columns: options.Columns = None,
    check: Annotated[
        bool, Option("--check", help="Replay each bundle first, and say so on the page.")
    ] = False,
    browser: options.Browser = None,
) -> None:
    """Write index.html, and a Markdown table for each version of each suite."""
    from harness.bundle.reading import Bundle
    from harness.cli.check import confirm
    from harness.report.columns import choose_columns
    from harness.report.files import replacing
    from harness.report.leaderboard import leaderboard_files
    from harness.report.ranking import boards

    chosen = choose_columns(columns)
    # The same result given twice is one row.
    read = {bundle.seal: bundle for bundle in (Bundle(path.expanduser()) for path in bundles)}
    for bundle in read.values() if check else ():
        confirm(bundle, browser)
    for name, text in leaderboard_files(boards([*read.values()]), chosen, checked=check).items():
        with replacing(path := out.expanduser() / name) as draft:
            draft.write_text(text, "utf-8", "replace")
        print(printable(str(path)))
