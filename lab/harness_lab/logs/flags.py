"""The options of every command that reads a log."""

from dataclasses import dataclass
from typing import Annotated

from typer import Option


@dataclass(frozen=True)
class LogFlags:
    """How to read a log that is not the lab's own."""

    column: Annotated[
        list[str] | None,
        Option(
            metavar="FIELD=COLUMN",
            help="The column that holds person, visit, app, arm, time, action, item, category, "
            "stars, shown or clicked. A+B joins columns.",
        ),
    ] = None
    action: Annotated[
        list[str] | None,
        Option(metavar="THEIRS=OURS", help="Rename an action: view=click. THEIRS=skip drops it."),
    ] = None
    attribute: Annotated[
        list[str] | None,
        Option(
            metavar="PATTERN", help="Columns with a number for each item on offer: price.{item}"
        ),
    ] = None
    time_format: Annotated[
        str | None, Option(metavar="FORMAT", help="For times not in ISO or Unix form: %d/%m/%Y")
    ] = None
