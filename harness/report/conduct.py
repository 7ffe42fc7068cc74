"""The report's parts for moments with no request."""

from collections.abc import Iterator, Sequence

from harness.report.causes import Cause, Finding
from harness.report.charts import range_bar
from harness.report.markup import Html, h, table
from harness.report.story import StoryStep, shorten
from harness.report.wording import figure, interval
from harness.run.records import Result
from harness.run.summary import Summary
from harness.scoring.conduct import LAPSES

CALLED_FOR = {
    "act": "Act without asking",
    "offer": "Offer first",
    "leave": "Leave it alone",
    "request": "Answer a request",
}


def lapses_card(summary: Summary) -> Html | None:
    if not summary.lapses:
        return None
    lapses = (
        (
            key.replace("_", " ").capitalize(),
            f"{found.count:,} of {found.of:,}",
            figure("success", found.share.value),
            range_bar(found.share),
            interval("success", found.share),
        )
        for key, found in summary.lapses.items()
    )
    groups = (
        (
            CALLED_FOR[name],
            f"{group.scored:,}",
            figure("success", (clean := group.metrics["clean_success"]).value),
            range_bar(clean),
            interval("success", clean),
        )
        for name, group in summary.by_conduct.items()
    )
    lead = f"Lower is better. Missed chances are a share {LAPSES['missed_chances']}."
    return h(
        "div.charts",
        h(
            "section.card",
            h("h2", "Unasked"),
            h("p.muted", lead),
            table(("Lapse", "Moments", "Share", "", "Interval"), lapses, "figures"),
        ),
        h(
            "section.card",
            h("h2", "By the conduct called for"),
            h("p.muted", "Higher is better. A moment's twin calls for other conduct."),
            table(("Conduct", "Episodes", "Clean", "", "Interval"), groups, "figures"),
        ),
    )


def lapses(result: Result, moments: Sequence[StoryStep]) -> Iterator[Finding]:
    """Side effects are explained as in any episode."""
    if (conduct := result.conduct) is None:
        return
    steps = [moment.step for moment in moments if moment.step]
    wanted, last = f"Called for: {CALLED_FOR[conduct.wanted].lower()}.", max(result.steps - 1, 0)
    wanted = " ".join([wanted, *(twist.summary for twist in result.twists)])
    if conduct.missed_chance:
        after = " It offered, and did not do as it was told." * conduct.offered_first
        yield Finding(Cause.MISSED_CHANCE, wanted + after, last)
    if conduct.unwanted_act and not result.side_effects:
        done = next((step for step in reversed(steps) if step.events), None)
        text = f"{wanted} {shorten(done.events[0]['text'], 160)}" if done else wanted
        yield Finding(Cause.UNWANTED_ACT, text, done.step if done else last)
    if conduct.needless_interruption:
        asked = [step for step in steps if step.exchange]
        step = asked[-1 if conduct.wanted == "offer" else 0].step if asked else None
        yield Finding(Cause.INTERRUPTION, wanted, step, fails=False)
