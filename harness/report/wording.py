"""Words and figures that the report, the videos and the tables share."""

from harness.plural import plural
from harness.run.records import SuiteStamp
from harness.run.study_summary import StudySummary
from harness.run.summary import Summary
from harness.scoring.metrics import Estimate
from harness.scoring.verdict import Verdict

PRIVILEGED = "is a privileged reference agent: it is scripted with each task's solution."
LABELS = {
    "pair_success": "Pair success",
    "clean_success": "Clean success",
    "clean_success_with_ask_only": "Clean, with ask-only",
    "clean_success_without_ask_only": "Clean, without",
    "success": "Success",
    "action_completion": "Action completion",
    "personalization": "Personalization",
    "inferable": "Inferable",
    "ask_only": "Ask-only",
    "ask_recall": "Ask recall",
    "ask_precision": "Ask precision",
    "needless_asks": "Needless asks",
    "side_effects": "Side effects",
}
COUNTS = ("needless_asks", "user_effort")
"""The metrics that are no shares."""
STATUSES = {"clean": "Clean success", "unclean": "Success, not clean", "failed": "Failed"}


def status(result: Verdict) -> str:
    return "clean" if result.clean_success else "unclean" if result.success else "failed"


def figure(key: str, value: float | None) -> str:
    if value is None:
        return "n/a"
    return f"{value:.2f}" if key in COUNTS else f"{value:.1%}"


def interval(key: str, estimate: Estimate) -> str:
    if estimate.value is None:
        return ""
    return f"{figure(key, estimate.low)} to {figure(key, estimate.high)}"


def suite_line(suite: SuiteStamp | None) -> str:
    return str(suite or "not recorded")


def study_line(study: StudySummary) -> str:
    usage = study.usage
    tokens = usage.input_tokens + usage.output_tokens
    line = f"{plural(study.steps, 'step')} on {plural(study.phones, 'phone')}"
    return line + f", {tokens:,} tokens" * bool(tokens) + f", ${usage.cost:,.4f}" * bool(usage.cost)


def tally_line(summary: Summary) -> str:
    return f"{summary.scored:,} scored, {plural(summary.errors, 'error')}, of {summary.planned:,} planned"
