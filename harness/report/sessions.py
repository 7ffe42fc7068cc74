"""The report's part on a run with sessions: the curves, and how the memory changed."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from math import ceil
from urllib.parse import urlencode

from harness.plural import plural
from harness.report.markup import Content, Html, h, table
from harness.run.folder import RunFolder
from harness.run.records import Result
from harness.run.session_curves import Point, sessions_of
from harness.run.summary import SessionsSummary, Summary
from harness.sessions.records import SessionRecord

_MOST_LIVES, _MOST_LINES = 30, 20
_LEFT, _TOP, _WIDTH, _HEIGHT = 40, 12, 288, 130
_CURVES = (
    ("success", "Success", "The share of each session's episodes."),
    ("user_effort", "The user's effort", "Turns spent enforcing a preference."),
    ("questions", "Questions", "Messages to the user, confirmations included."),
)


def sessions_part(run: RunFolder, summary: Summary) -> Iterator[Html]:
    if not isinstance(summary, SessionsSummary) or not summary.by_session:
        return
    yield h(
        "div.charts",
        (
            h("section.card", h("h2", title), h("p.muted", lead), _curve(summary.by_session, key))
            for key, title, lead in _CURVES
        ),
    )
    series = groupby(sessions_of(run), key=lambda pair: (pair[0].persona, pair[0].trial))
    shown = [_life(list(own)) for _, own in islice(series, _MOST_LIVES)]
    lead = "What the user objected to, and the lines that the agent's notes gained and lost."
    more = f" The first {_MOST_LIVES} are shown." * (len(shown) == _MOST_LIVES)
    yield h("section.card", h("h2", "Memory, session by session"), h("p.muted", lead + more), shown)


def _curve(points: Sequence[Point], key: str) -> Html:
    values, last = [getattr(point, key) for point in points], points[-1].session
    top, form = max(1, ceil(max(values))), ".0%" if key == "success" else "g"

    def x(session: int) -> float:
        return round(_LEFT + (session - 0.5) / last * _WIDTH, 1)

    def y(value: float) -> float:
        return round(_TOP + (1 - value / top) * _HEIGHT, 1)

    grid = (
        [
            h("line.grid", x1=_LEFT, x2=_LEFT + _WIDTH, y1=y(tick), y2=y(tick)),
            h("text", f"{tick:{form}}", x=_LEFT - 8, y=y(tick) + 4, text_anchor="end"),
        ]
        for tick in (0, top / 2, top)
    )
    step = 1 if last <= 10 else 5 * ceil(last / 40)
    numbers = (
        h("text", n, x=x(n), y=y(0) + 16, text_anchor="middle")
        for n in sorted({1, *range(step, last + 1, step)})
    )
    spots = [(point.session, value) for point, value in zip(points, values, strict=True)]
    line = " ".join(f"{x(session)},{y(value)}" for session, value in spots)
    dots = (
        h("circle", h("title", f"Session {n}: {value:.2f}"), cx=x(n), cy=y(value), r=3)
        for n, value in spots
    )
    return h(
        "svg.chart",
        grid,
        numbers,
        h("text", "Session", x=_LEFT + _WIDTH / 2, y=y(0) + 33, text_anchor="middle"),
        h("polyline.whole", points=line, style="fill:none"),
        h("g", dots, style="fill:var(--accent)"),
        viewBox="0 0 340 180",
        role="img",
        aria_label=f"{key} against the session number",
    )


def _life(sessions: Sequence[tuple[Result, SessionRecord]]) -> Html:
    rows: list[list[Content]] = []
    before = ""
    for result, record in sessions:
        task = h("a", record.task, href=f"#{urlencode({'episode': result.id})}")
        restored = h("small", "on a restored phone") if record.restored else None
        said = [h("p", f"“{objection.said}”") for objection in record.objections]
        problem = h("p.refused", record.memory_problem) if record.memory_problem else None
        rows.append(
            [record.number, [task, restored], said, [_changes(before, record.memory), problem]]
        )
        before = record.memory
    first, effort = sessions[0], sum(record.user_effort for _, record in sessions)
    about = f" · {', '.join(first[1].preferences)} · {plural(effort, 'turn')} of effort"
    return h(
        "details",
        h("summary", h("b", f"{first[0].persona}, trial {first[0].trial}"), h("span.muted", about)),
        table(("Session", "Task", "Objections", "Notes"), rows),
        style="margin-top:8px",
        id=f"life-{first[0].id}",
    )


def _changes(before: str, after: str) -> Content:
    old, new = (dict.fromkeys(filter(None, text.splitlines())) for text in (before, after))
    lines = [("failed", "−", line) for line in old if line not in new]
    lines += [("clean", "+", line) for line in new if line not in old]
    shown = [h("p", h(f"span.badge.{tone}", sign), " ", line[:400]) for tone, sign, line in lines]
    rest = len(shown) - _MOST_LINES
    return [*shown[:_MOST_LINES], h("small", f"and {rest:,} more") if rest > 0 else None]
