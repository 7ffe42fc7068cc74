"""Compare two runs on the episodes that they share."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from harness.cli import options
from harness.cli.output import print_json, print_table, printable
from harness.plural import plural

if TYPE_CHECKING:
    from harness.scoring.paired import Difference


def command(
    a: Annotated[Path, Argument(metavar="A", help="The run or bundle to compare against.")],
    b: Annotated[Path, Argument(metavar="B", help="The new run or bundle.")],
    json: options.Json = False,
) -> None:
    """Give B less A for each metric, with 95% intervals clustered by task."""
    from harness.bundle.reading import open_run
    from harness.report.comparison import compare_runs
    from harness.report.wording import suite_line

    runs = {"A": open_run(a), "B": open_run(b)}
    comparison = compare_runs(*runs.values())
    if json:
        print_json(asdict(comparison))
        return
    for name, run in runs.items():
        print(printable(f"{name}  {run.path}  ({run.info.label})"))
        print(printable(f"   Suite: {suite_line(run.info.suite)}"))
    print(f"{plural(comparison.pairs, 'paired episode')} of {plural(comparison.tasks, 'task')}\n")
    rows = (_row(key, difference) for key, difference in comparison.metrics.items())
    print_table(("Metric", ">A", ">B", ">B - A", ">95% interval", ""), rows)
    for title, changes in (("Fixed in B", comparison.fixed), ("Broken in B", comparison.broken)):
        if changes:
            print()
            rows = ((c.task, f"{c.a}/{c.episodes}", f"{c.b}/{c.episodes}") for c in changes)
            print_table((title, ">Clean in A", ">in B"), rows)
    print()
    for difference in comparison.protocol_differences:
        print(printable(f"The protocols differ: in B, {difference}."))
    print(printable("\n".join([*comparison.warnings, comparison.conclusion])))


def _row(key: str, difference: "Difference") -> tuple[str, ...]:
    from harness.report.wording import COUNTS, figure

    def signed(value: float) -> str:
        return f"{value:+.2f}" if key in COUNTS else f"{value * 100:+.1f}"

    gap, low, high = difference.value, difference.low, difference.high
    return (
        key,
        figure(key, difference.a),
        figure(key, difference.b),
        "" if gap is None else signed(gap),
        "" if low is None or high is None else f"{signed(low)} to {signed(high):>6}",
        "" if not gap else "noise" if difference.is_noise else "higher" if gap > 0 else "lower",
    )
