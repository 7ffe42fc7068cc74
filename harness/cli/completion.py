"""Print the script that gives a shell completion."""

from typing import Annotated, Any, Literal

import typer
import typer.completion
from typer.core import TyperGroup

from harness.cli import COMPLETING, registry

# An app of its own has no --pack, so starting a shell never imports what harness.toml names.
app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command("completion")
def command(
    shell: Annotated[Literal["bash", "zsh", "fish"], typer.Argument(metavar="SHELL")],
) -> None:
    """Print the script that completes commands, options, agents, tasks and personas.

    Put this in ~/.bashrc, or the same with zsh in ~/.zshrc: eval "$(harness completion bash)"
    """
    scripts: Any = typer.completion
    print(scripts.get_completion_script(prog_name="harness", complete_var=COMPLETING, shell=shell))


def complete() -> None:
    """Answers that script, which says in the environment what has been typed."""
    whole = typer.Typer(cls=_Commands, rich_markup_mode=None, callback=lambda: None)
    group = typer.main.get_command(whole)
    group.params.clear()  # Typer's own --install-completion and --show-completion
    group.main([], prog_name="harness", complete_var=COMPLETING)


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(registry.commands())

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        return registry.load(cmd_name) if cmd_name in registry.commands() else None
