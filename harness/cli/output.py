"""Printing. Text from users, agents and apps stays text: no markup, no control characters."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def print_json(data: object, *, one_line: bool = False) -> None:
    print(json.dumps(data, indent=None if one_line else 2), flush=True)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    # Off a terminal nothing is wrapped, so that a row stays one line for grep.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 400
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


@contextmanager
def progress(
    doing: str, total: int, terminal: "Console | None" = None
) -> Iterator[Callable[[], None]]:
    """Yields what advances the bar. It shows on a terminal only, by default on standard error."""
    from rich.progress import MofNCompleteColumn, Progress

    terminal = terminal or console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=terminal, transient=True, disable=not terminal.is_terminal
    ) as bar:
        job = bar.add_task(doing, total=total)
        yield lambda: bar.advance(job)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A header that starts with ">" aligns its column to the right."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, header_style="bold")
    for number, header in enumerate(headers):
        justify = "right" if header.startswith(">") else "left"
        table.add_column(header.lstrip(">"), justify=justify, no_wrap=number == 0, overflow="fold")  # type: ignore[arg-type]
    for row in rows:
        table.add_row(*map(printable, row))
    terminal = console()
    with terminal.capture() as captured:
        terminal.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))
