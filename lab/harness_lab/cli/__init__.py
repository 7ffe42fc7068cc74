"""Simulate shoppers, run A/B tests, and measure fidelity to real logs."""

import typer

from harness.extras import require_extra
from harness_lab.cli import ab, augment, distill, fidelity, history, simulate

app = typer.Typer(add_completion=False, rich_markup_mode=None, no_args_is_help=True)
for _module in (simulate, ab, fidelity, distill, augment, history):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)


@app.callback()
def lab() -> None:
    """Simulate shoppers, run A/B tests, and measure fidelity to real logs."""
    require_extra("lab", "implicit", "matplotlib", "scipy")
