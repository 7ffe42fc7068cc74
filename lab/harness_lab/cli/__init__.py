"""Simulate shoppers, run A/B tests, and measure fidelity to real logs."""

from importlib.util import find_spec

import typer

from harness.errors import UsageError
from harness_lab.cli import ab, history, simulate

app = typer.Typer(add_completion=False, rich_markup_mode=None, no_args_is_help=True)
for _module in (simulate, ab, history):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)


@app.callback()
def lab() -> None:
    """Simulate shoppers, run A/B tests, and measure fidelity to real logs."""
    if absent := [name for name in ("implicit", "matplotlib", "scipy") if not find_spec(name)]:
        raise UsageError(
            f"The lab needs {' and '.join(absent)}. In the harness's source folder, run: "
            'pip install ".[lab]"'
        )
