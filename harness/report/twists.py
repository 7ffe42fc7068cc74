"""The report's parts for a suite with twists: scores by twist, and the two sides of a pair."""

from collections.abc import Sequence
from urllib.parse import urlencode

from harness.report.charts import range_bar, tone
from harness.report.markup import Content, Html, h, table
from harness.report.wording import STATUSES, figure, interval, status
from harness.run.folder import RunFolder
from harness.run.records import Result, TwistResult
from harness.run.summary import Summary


def by_twist(summary: Summary) -> Html | None:
    if not summary.by_twist:
        return None
    rows = (
        (
            name,
            f"{group.scored:,}",
            figure("success", group.metrics["success"].value),
            figure("success", (clean := group.metrics["clean_success"]).value),
            range_bar(clean),
            interval("success", clean),
        )
        for name, group in summary.by_twist.items()
    )
    lead = "Episodes that have such a twist. Most have several, so a miss counts in several rows."
    headers = ("Twist", "Episodes", "Success", "Clean success", "", "Interval")
    return h(
        "section.card", h("h2", "By twist"), h("p.muted", lead), table(headers, rows, "figures")
    )


def twists_card(result: Result) -> Html | None:
    """Those that bear on a missed fact come first."""
    if not result.twists:
        return None
    missed = {fact.name for fact in result.facts if tone(fact.outcome) != "clean"}
    ranked = sorted(result.twists, key=lambda twist: missed.isdisjoint(twist.facts))
    return h("section.card", h("h3", "Twists"), (_twist(twist, missed) for twist in ranked))


def pair_card(run: RunFolder, result: Result) -> Html | None:
    if (twin := run.twin(result)) is None:
        return None
    sides = (result, twin)
    names = dict.fromkeys(fact.name for side in sides for fact in side.facts)
    rows: list[Sequence[Content]] = [
        ("Result", *(h(f"span.badge.{status(side)}", STATUSES[status(side)]) for side in sides)),
        (
            "Live twists",
            *(", ".join(t.id for t in side.twists if t.live) or "none" for side in sides),
        ),
        *((name, *(_fact(side, name) for side in sides)) for name in names),
    ]
    link = h("a", twin.persona, href=f"#{urlencode({'episode': twin.id})}")
    return h("section.card", h("h3", "The pair"), table(("", result.persona, link), rows))


def _twist(twist: TwistResult, missed: set[str]) -> Html:
    clues = (
        h(
            "p",
            h("span.badge.seen", "on screen")
            if clue.seen
            else h("span.badge.failed", "never on screen"),
            " ",
            h("small", clue.text),
        )
        for clue in twist.clues
    )
    form = f"{twist.kind}, {'live' if twist.live else 'decoy'}"
    return h(
        "details",
        h("summary", h("b", twist.id), " ", h("span.muted", form)),
        h("p", twist.summary),
        clues,
        open="" if missed.intersection(twist.facts) or not twist.facts else None,
    )


def _fact(side: Result, name: str) -> Content:
    fact = next((fact for fact in side.facts if fact.name == name), None)
    if fact is None:
        return h("span.muted", "not to be done")
    return fact.expected, h("small", h(f"span.badge.{tone(fact.outcome)}", fact.outcome))
