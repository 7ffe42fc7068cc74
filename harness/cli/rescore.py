"""Score a stored run again, with no device and no model."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from harness.cli.output import print_table, printable
from harness.plural import plural


def command(
    run: Annotated[Path, Argument(metavar="RUN", help="The run's folder, which is left as it is.")],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Save the result as a new run, with its report.")
    ] = None,
) -> None:
    """Judge each stored episode with the tasks as they are now, and show what changes."""
    from harness.cli.scores import print_summary
    from harness.report.site import write_report
    from harness.report.wording import STATUSES, status
    from harness.run.rescoring import RescoredRun
    from harness.run.summary import summarize
    from harness.run.versions import versions

    rescored = RescoredRun(run)
    saved = rescored.save(out.expanduser()) if out else None
    played = rescored.info.versions
    rows = ((part, played.get(part, ""), now) for part, now in versions().items())
    print_table(("Version", "Played with", "Scored with"), rows)
    print_summary(summary := summarize(rescored))
    print(f"{plural(len(rescored.changed), 'verdict')} changed.")
    for old, new in rescored.changed:
        parts = ", ".join(key for key, value in vars(new).items() if value != getattr(old, key))
        change = f"{STATUSES[status(old)]} -> {STATUSES[status(new)]}"
        print(printable(f"  {old.id}: {change} ({parts})"))
    if saved:
        print(f"The report is {write_report(saved, summary)}")
    elif rescored.changed:
        print("Nothing was written. Add --out DIR to keep these scores.")
    for record in rescored.refused.values():
        print(printable(f"Cannot score {record.id}: {record.attempts[0].message}"), file=sys.stderr)
    if not summary.complete:
        raise Exit(1)
