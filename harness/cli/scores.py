"""Prints a run's summary."""

from collections.abc import Mapping

from harness.cli.output import count, print_table, printable
from harness.run.summary import SessionsSummary, Summary
from harness.scoring.metrics import METRICS, Estimate

_SHORT = {
    "clean_success_with_ask_only": "  with ask-only",
    "clean_success_without_ask_only": "  without",
}


def print_summary(summary: Summary) -> None:
    if summary.scored:
        rows = ((_SHORT.get(key, key), *_figures(key, summary.metrics[key])) for key in METRICS)
        print()
        print_table(("Metric", ">Score", ">95% interval"), rows)
        print(f"\nFacts:   {_counts(summary.outcomes)}\nEndings: {_counts(summary.endings)}")
    if isinstance(summary, SessionsSummary) and summary.scored:
        _print_sessions(summary)
    if summary.privileged:
        name = printable(summary.agent)
        print(f"{name} is a privileged reference agent: it is scripted with each task's solution.")
    standing = (
        f"{summary.scored:,} scored, {count(summary.errors, 'error')}, of {summary.planned:,}"
    )
    print(f"\n{standing} planned." + " The run is incomplete." * (not summary.complete))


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
    if estimate.value is None:
        return "n/a", ""
    form = ".2f" if key == "needless_asks" else ".1%"
    return f"{estimate.value:{form}}", f"{estimate.low:{form}} to {estimate.high:>6{form}}"


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.items() if number) or "none"
