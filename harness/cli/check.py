"""Replay a bundle, and confirm every verdict in it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from harness.cli import options
from harness.cli.output import printable, progress
from harness.plural import plural

if TYPE_CHECKING:
    from harness.bundle.reading import Bundle


def command(
    file: Annotated[Path, Argument(metavar="FILE", help="What `harness bundle` wrote.")],
    browser: options.Browser = None,
) -> None:
    """Replay a bundle's actions with no agent, or name the first difference. It runs no code of theirs."""
    from harness.bundle.checking import on_trust
    from harness.bundle.reading import Bundle
    from harness.cli.scores import describe_bundle, print_summary

    bundle = Bundle(file.expanduser(), allow_edits=True)
    describe_bundle(bundle)
    confirm(bundle, browser)
    print_summary(summary := bundle.summary)
    if not summary.complete:
        lacking = next(job.id for job in bundle.info.plan if bundle.find(job.id) is None)
        raise bundle.refusal(
            f"its {plural(summary.scored, 'verdict')} hold, but it lacks "
            f"{summary.planned - summary.scored:,} of its run's episodes, such as {lacking}."
        )
    print(f"Confirmed: {plural(summary.scored, 'verdict')} of {summary.planned:,}.")
    print("Taken on trust: who chose the actions, at what cost, and in how many attempts.")
    for caveat in on_trust(bundle.info):
        print(printable(caveat))


def confirm(bundle: "Bundle", browser: str | None) -> None:
    from harness.bundle.checking import check
    from harness.cli.interrupts import run_until_stopped

    with progress("Replaying", bundle.summary.scored) as advance:
        run_until_stopped(check(bundle, advance, browser))
