"""Which commands there are.

A command is a function with Typer's annotations, or a `typer.Typer` that holds subcommands. The
first line of its module's docstring describes it in `harness --help`. Other packages add theirs
under the entry-point group `harness.commands`.
"""

import ast
import pkgutil
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from typer.core import TyperCommand, TyperGroup

BUILT_IN = {
    "eval": "harness.cli.eval:command",
    "view": "harness.cli.view:command",
    "replay": "harness.cli.replay:command",
    "compare": "harness.cli.compare:command",
    "report": "harness.cli.report:command",
    "rescore": "harness.cli.rescore:command",
    "export": "harness.cli.export:command",
    "bundle": "harness.cli.bundle:command",
    "check": "harness.cli.check:command",
    "leaderboard": "harness.cli.leaderboard:command",
    "play": "harness.cli.play:command",
    "serve": "harness.cli.serve:command",
    "suites": "harness.cli.suites:command",
    "tasks": "harness.cli.tasks:command",
    "apps": "harness.cli.apps:command",
    "persona": "harness.cli.persona:command",
    "ask": "harness.cli.ask:command",
    "look": "harness.cli.look:command",
    "act": "harness.cli.act:command",
    "message": "harness.cli.message:command",
    "verify": "harness.cli.verify:command",
    "new": "harness.cli.new:command",
    "bench": "harness.cli.bench:command",
    "completion": "harness.cli.completion:app",
}


def commands() -> dict[str, str]:
    from harness.installed import entry_points

    added = sorted((entry.name, entry.value) for entry in entry_points(group="harness.commands"))
    return BUILT_IN | {name: target for name, target in added if name not in BUILT_IN}


def load(name: str) -> "TyperCommand | TyperGroup":
    import typer

    from harness.cli.options import with_packs
    from harness.cli.plain import PlainCommand

    app = found = pkgutil.resolve_name(BUILT_IN.get(name) or commands()[name])
    if not isinstance(found, typer.Typer):
        # Rich's help pages take longer to import than most commands take to run.
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(name)(with_packs(found))
    for each in app.registered_commands:
        if each.cls in (None, typer.core.TyperCommand):
            each.cls = PlainCommand
    command: Any = typer.main.get_command(app)
    return command  # type: ignore[no-any-return]  # Typer keeps the common base class private


def summary(target: str) -> str:
    """Read from the source, since importing even a parent package may take seconds."""
    top, *children = target.partition(":")[0].split(".")
    spec = find_spec(top)
    for child in children:
        spec = spec and PathFinder.find_spec(child, list(spec.submodule_search_locations or ()))
    if spec is None or not (spec.origin or "").endswith(".py"):
        return ""
    docstring = ast.get_docstring(ast.parse(Path(str(spec.origin)).read_bytes()))
    return (docstring or "").partition("\n")[0]
