"""Prints a run's summary."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from harness.bundle.reading import Bundle
from harness.cli.interrupts import interruptible
from harness.cli.output import print_table, printable
from harness.errors import HarnessError
from harness.report.site import write_report
from harness.report.wording import PRIVILEGED, figure, study_line, suite_line, tally_line
from harness.run.runner import Conclusion
from harness.run.summary import SessionsSummary, Summary
from harness.scoring.metrics import METRICS, Estimate

_SHORT = {
    "clean_success_with_ask_only": "  with ask-only",
    "clean_success_without_ask_only": "  without",
}


def print_summary(summary: Summary) -> None:
    if summary.scored:
        keys = (key for key in METRICS if key != "pair_success" or summary.paired)
        rows = ((_SHORT.get(key, key), *_figures(key, summary.metrics[key])) for key in keys)
        print()
        print_table(("Metric", ">Score", ">95% interval"), rows)
        if summary.lapses:
            _print_lapses(summary)
        print(f"\nFacts:   {_counts(summary.outcomes)}\nEndings: {_counts(summary.endings)}")
        print(printable(f"Suite:   {suite_line(summary.suite)}"))
    if study := summary.study:
        print(f"Study:   {study_line(study)}")
        if any(study.deciding_records.values()):
            print(f"Deciding records seen: {_counts(study.deciding_records)}")
    if isinstance(summary, SessionsSummary) and summary.scored:
        _print_sessions(summary)
    if summary.privileged:
        print(printable(summary.agent), PRIVILEGED)
    print(f"\n{tally_line(summary)}." + " The run is incomplete." * (not summary.complete))


def describe_bundle(bundle: Bundle) -> None:
    info = bundle.info
    lines = [f"Bundle: {bundle.seal}", *[f"Name:   {info.name}"] * bool(info.name)]
    lines += [f"Agent:  {info.settings.agent}", f"Suite:  {suite_line(info.suite)}"]
    # A line break in somebody's name must not pass for a line of ours.
    print("\n".join(printable(line.replace("\n", " ")[:400]) for line in lines), flush=True)


@contextmanager
def reporting(conclusion: Conclusion) -> Iterator[None]:
    """Writes the report after the block, even if that could not print to a closed terminal."""
    try:
        yield
    finally:
        try:
            with interruptible():
                print(f"The report is {write_report(conclusion.run, conclusion.summary)}")
        except HarnessError as error:
            # The scores are safe, and the exit status speaks of them alone.
            print(printable(f"Warning: {error}"), file=sys.stderr)


def _print_lapses(summary: Summary) -> None:
    rows = (
        (key, f"{found.count:,} of {found.of:,}", *_figures("success", found.share))
        for key, found in summary.lapses.items()
    )
    print()
    print_table(("Unasked", ">Moments", ">Share", ">95% interval"), rows)


def _print_sessions(summary: SessionsSummary) -> None:
    rows = (
        (str(p.session), f"{p.success:.0%}", f"{p.user_effort:.2f}", f"{p.questions:.2f}")
        for p in summary.by_session
    )
    print()
    print_table((">Session", ">success", ">user_effort", ">questions"), rows)
    effort = summary.user_effort
    within = f" ({effort.low:.2f} to {effort.high:.2f})" if effort.low is not None else ""
    print(f"\nuser_effort: {effort.value:.2f} turns a session{within}")


def _figures(key: str, estimate: Estimate) -> tuple[str, str]:
    value, low, high = (figure(key, x) for x in (estimate.value, estimate.low, estimate.high))
    return value, "" if estimate.value is None else f"{low} to {high:>6}"


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.items() if number) or "none"
