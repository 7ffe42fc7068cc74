"""The report's parts for a suite with twists: scores by twist, and the two sides of each pair."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from urllib.parse import urlencode

from harness.plural import plural
from harness.report.charts import range_bar, tone
from harness.report.markup import Content, Html, h, table
from harness.report.rows import Row
from harness.report.story import shorten, spaced
from harness.report.study import seen_words
from harness.report.wording import STATUSES, figure, interval, status
from harness.run.folder import RunFolder
from harness.run.records import ClueResult, Result, TwistResult
from harness.run.summary import Summary

_FORMS = ("live", "decoy")
_MOST_PAIRS = 12


def by_twist(summary: Summary, rows: Sequence[Row]) -> Html | None:
    if not summary.by_twist:
        return None
    kinds = dict.fromkeys(name.rpartition(", ")[0] for name in summary.by_twist)
    lines = (
        (
            h("b", kind),
            *(c for form in _FORMS for c in _score(summary, kind, form)),
            _found(kind, rows),
        )
        for kind in kinds
    )
    lead = (
        "Clean success where a twist is live, and where it is a decoy that changes nothing. Most "
        "episodes have several, so a miss counts in several rows."
    )
    headers = ("Twist", "Live", "", "Decoy", "", "Live, and its record seen")
    return h(
        "section.card", h("h2", "By twist"), h("p.muted", lead), table(headers, lines, "twists")
    )


def _score(summary: Summary, kind: str, form: str) -> tuple[Content, Content]:
    if (group := summary.by_twist.get(name := f"{kind}, {form}")) is None:
        return h("span.muted", "none"), None
    clean, link = group.metrics["clean_success"], f"#{urlencode({'twist': name})}"
    episodes = h("a", f"of {group.scored:,}", href=link)
    bar = h("div", range_bar(clean), title=interval("success", clean))
    return [h("b", figure("success", clean.value)), " ", episodes], bar


def _found(kind: str, rows: Sequence[Row]) -> str:
    seen = [row.found[kind] for row in rows if kind in row.found]
    return f"{sum(seen):,} of {len(seen):,}" if seen else "–"


def pairs_part(rows: Sequence[Row]) -> Html | None:
    """Those with one clean side come first: they show an agent that ignores the evidence."""
    sides = defaultdict[tuple[str, int], list[Row]](list)
    for row in (row for row in rows if row.pair):
        sides[row.pair, row.trial].append(row)
    by_clean: dict[int, list[list[Row]]] = {1: [], 0: [], 2: []}
    for pair in (pair for pair in sides.values() if len(pair) == 2):
        by_clean[sum(row.status == "clean" for row in pair)].append(pair)
    if not (pairs := [pair for own in by_clean.values() for pair in own]):
        return None
    lead = (
        "The same request on two phones, where different things are right. Of "
        f"{plural(len(pairs), 'pair')}, both sides are clean in {len(by_clean[2]):,}, one in "
        f"{len(by_clean[1]):,} and neither in {len(by_clean[0]):,}."
    )
    lines = [
        ([pair[0].task, h("small", shorten(pair[0].instruction, 140))], *map(_side, pair))
        for pair in pairs
    ]
    headers, rest = ("Request", "One phone", "Its mirror"), lines[_MOST_PAIRS:]
    more = h(
        "details", h("summary", f"{len(rest):,} more"), table(headers, rest, "pairs"), id="pairs"
    )
    first = table(headers, lines[:_MOST_PAIRS], "pairs")
    return h("section.card", h("h2", "Pairs"), h("p.muted", lead), first, bool(rest) and more)


def _side(row: Row) -> Content:
    link = h("a", row.persona, href=f"#{urlencode({'episode': row.id})}")
    why = next(iter(row.cause.values()), None)
    return h(f"span.badge.{row.status}", STATUSES[row.status]), " ", link, why and h("small", why)


def twists_card(result: Result) -> Html | None:
    if not result.twists:
        return None
    ranked = sorted(result.twists, key=lambda twist: not twist.live)
    return h("section.card", h("h3", "Twists"), map(_twist, ranked))


def pair_card(run: RunFolder, result: Result) -> Html | None:
    """Only what differs between the two phones, since that is what the pair tests."""
    if (twin := run.twin(result)) is None:
        return None
    sides = (result, twin)
    names = dict.fromkeys(fact.name for side in sides for fact in side.facts)
    wanted = [{fact.name: (fact.expected, fact.kind) for fact in side.facts} for side in sides]
    differing = [name for name in names if wanted[0].get(name) != wanted[1].get(name)]
    rows: list[Sequence[Content]] = [
        ("Result", *(h(f"span.badge.{status(side)}", STATUSES[status(side)]) for side in sides)),
        ("Live twists", *(", ".join(t.id for t in s.twists if t.live) or "none" for s in sides)),
        *((spaced(name), *(_fact(side, name) for side in sides)) for name in differing),
    ]
    link = h("a", twin.persona, href=f"#{urlencode({'episode': twin.id})}")
    same = len(names) - len(differing)
    return h(
        "section.card",
        h("h3", "The pair: what is right on each phone"),
        table(("", f"{result.persona} (this one)", link), rows, "even"),
        same > 0 and h("small", f"{plural(same, 'other fact')}: the same on both."),
    )


def clues(twist: TwistResult, late: Container[ClueResult] = ()) -> Iterator[Html]:
    for clue in twist.clues:
        missed = "span.badge.failed" if twist.live else "span.badge.plain"
        seen = (
            h("span.badge.seen", seen_words(clue)) if clue.found else h(missed, "never on screen")
        )
        yield h("p.clue", h(missed, "on screen too late") if clue in late else seen, " ", clue.text)


def _twist(twist: TwistResult) -> Html:
    form = f"{twist.kind}, {'live' if twist.live else 'decoy'}"
    title = h("summary", h("b", twist.id), " ", h("span.muted", form))
    return h("details", title, h("p", twist.summary), clues(twist))


def _fact(side: Result, name: str) -> Content:
    fact = next((fact for fact in side.facts if fact.name == name), None)
    if fact is None:
        return h("span.muted", "not to be done")
    got = "nothing" if fact.got is None else fact.got
    badge = h(f"span.badge.{tone(fact.outcome)}", fact.outcome if fact.right else f"got {got}")
    return fact.expected, " (to be asked)" * (fact.kind == "ask-only"), h("small", badge)
