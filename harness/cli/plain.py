"""Typer's command, without the Python that it lets into help pages and errors."""

import re
from typing import Any

from typer import BadParameter
from typer.core import TyperCommand

_TYPE = re.compile(r" <[^|]*>$")
"""Such as `<str>` or `<list[Path]>` after an argument's name. A list of choices stays."""


class PlainCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except BadParameter as error:
            error.message = complaint(error)
            raise

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {"Arguments": [], "Options": []}
        for parameter in self.get_params(ctx):
            if row := parameter.get_help_record(ctx):
                if parameter.param_type_name == "argument":
                    sections["Arguments"].append((_TYPE.sub("", row[0]), row[1]))
                else:
                    sections["Options"].append(row)
        for title, rows in sections.items():
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)


def complaint(error: BadParameter) -> str:
    return error.message.removeprefix("Value error, ")
