"""The leaderboard: one page, and a Markdown table for each version of each suite."""

from collections.abc import Iterator, Sequence

from harness.plural import plural
from harness.report.charts import range_bar
from harness.report.columns import cell, headlines, shared_k, title, value
from harness.report.document import document
from harness.report.markup import Content, Html, h, table
from harness.report.ranking import Board, Entry, Group
from harness.report.story import shorten
from harness.report.tables import markdown_text
from harness.report.tradeoff import Point, tradeoff
from harness.report.wording import LABELS, figure, interval, study_line
from harness.run.records import slug

_LEGEND = (
    "Shares are percentages, with 95% intervals. Steps, questions, tokens and cost are per episode. "
    "A rank is one more than the number of runs that are ahead by more than noise on the same "
    "episodes, so runs can share one."
)
_MARKS = {
    "privileged": "scripted with each task's solution. It marks out the scale, and takes no place "
    "from another agent, so its rank is in brackets.",
    "partial": "some episodes have no score, so the run has no rank.",
    "not standard": "ranked only among runs with the same episodes and settings.",
    "partly on trust": "a check cannot replay its user, its studies or its Android device.",
}
_TRUST = {
    True: "Every bundle passed harness check when this was made.",
    False: "The verdicts are as each bundle states them: they were not replayed when this was made.",
}
_ALWAYS_ON_TRUST = "Who chose the actions, and at what cost, is each author's word."


def leaderboard_files(
    boards: Sequence[Board], columns: Sequence[str], *, checked: bool
) -> dict[str, str]:
    trust = f"{_TRUST[checked]} {_ALWAYS_ON_TRUST}"
    runs = sum(len(group.entries) for board in boards for group in board.groups)
    links = (h("a", _name(board), href=f"#{_anchor(board)}") for board in boards)
    header = h(
        "header",
        h("span.brand", "Usual"),
        h("h1", "Leaderboard"),
        h("span.muted", plural(runs, "run")),
        len(boards) > 1 and h("nav", links),
    )
    marks = (h("p", _badge(mark), f" {_MARKS[mark]}") for mark in _used(boards))
    notes = h("section.card.legend", h("h3", "How to read it"), h("p", _LEGEND), marks)
    sections = (part for board in boards for part in _board(board, columns))
    main = h("main.board", h("p.muted" if checked else "p.notice", trust), sections, notes)
    files = {"index.html": document("Usual leaderboard", None, header, main)}
    return files | {f"{_anchor(b)}.md": _markdown(b, columns, trust) for b in boards}


def _board(board: Board, columns: Sequence[str]) -> Iterator[Html]:
    yield h("h2.suite", _name(board), id=_anchor(board))
    for group in board.groups:
        key, k = group.headline, shared_k([entry.row for entry in group.entries])
        shown = _columns(group, columns)
        rows = (
            (
                _rank(entry),
                _agent(entry),
                [
                    h(
                        "b" if entry.rank else "span.muted",
                        figure(key, (score := entry.row.metrics[key]).value),
                    ),
                    h("small", interval(key, score)),
                ],
                entry.rank is not None and range_bar(score),
                *(cell(entry.row, column, k, sign="%") for column in shown),
            )
            for entry in group.entries
        )
        headers = ("Rank", "Agent", LABELS[key], "", *(title(column, k) for column in shown))
        yield h("section.card", h("h3", _heading(group)), table(headers, rows, "ranks"))
        if charts := [*_charts(group)]:
            yield h("div.charts.wide", charts)


def _charts(group: Group) -> Iterator[Html]:
    for column, across in (("cost", "Dollars an episode"), ("steps", "Steps an episode")):
        points = [
            Point(entry.row.name, spent, entry.row.metrics[group.headline], entry.row.privileged)
            for entry in group.entries
            if entry.rank and (spent := value(entry.row, column)) is not None
            if entry.row.metrics[group.headline].value is not None
        ]
        if points and len(group.entries) > 1:
            absent = len(group.entries) - len(points)
            lead = "Higher and further left is better." + bool(absent) * (
                f" Left out: {plural(absent, 'run')} with no rank or no figure."
            )
            yield h(
                "section.card",
                h("h3", f"{LABELS[group.headline]} against {column}"),
                h("p.muted", lead),
                tradeoff(points, across, LABELS[group.headline]),
            )


def _agent(entry: Entry) -> Content:
    row, bundle = entry.row, entry.bundle
    about = [shorten(row.agent, 60)] * (row.agent != row.name)
    about += [f"{row.scored:,} of {row.planned:,} scored"] * (row.scored < row.planned)
    if study := bundle.summary.study:
        about.append(f"and studies of {study_line(study)}")
    about += [bundle.info.created[:10], f"bundle\u00a0{bundle.seal}"]
    name = h("b", shorten(row.name, 80), title=shorten(row.agent, 400))
    return name, map(_badge, entry.marks), h("small", " · ".join(about))


def _markdown(board: Board, columns: Sequence[str], trust: str) -> str:
    parts = [f"# {markdown_text(_name(board))}"]
    for group in board.groups:
        k = shared_k([entry.row for entry in group.entries])
        shown = [group.headline, *_columns(group, columns)]
        rows = [
            ["Rank", "Agent", *(title(column, k) for column in shown), "Marks", "Bundle"],
            ["---:", "---", *["---:"] * len(shown), "---", "---"],
        ]
        for entry in group.entries:
            cells = {c: cell(entry.row, c, k, interval=c == group.headline) for c in shown}
            cells |= {"suite": markdown_text(entry.row.suite)} if "suite" in cells else {}
            name, marks = markdown_text(shorten(entry.row.name, 80)), ", ".join(entry.marks)
            rows.append([_rank(entry), name, *cells.values(), marks, f"`{entry.bundle.seal}`"])
        lines = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        parts += [f"## {markdown_text(_heading(group))}", lines]
    marks = "\n".join(f"- **{mark}**: {_MARKS[mark]}" for mark in _used([board]))
    return "\n\n".join(filter(None, [*parts, _LEGEND, marks, trust])) + "\n"


def _columns(group: Group, chosen: Sequence[str]) -> list[str]:
    """Those beside the headline, which every board shows, since the ranks rest on it."""
    rows = [entry.row for entry in group.entries]
    usual = [*headlines(rows), "success", *["pass^k"] * (shared_k(rows) > 1)]
    usual += ["action_completion", "steps", "questions", "cost"]
    return [column for column in chosen or usual if column != group.headline]


def _heading(group: Group) -> str:
    size = plural(group.entries[0].row.planned, "episode")
    if group.departures:
        return f"Not standard: {shorten(', '.join(group.departures), 300)} ({size})"
    return f"Standard runs ({size})"


def _rank(entry: Entry) -> str:
    if entry.rank is None:
        return "–"
    return f"({entry.rank})" if entry.row.privileged else str(entry.rank)


def _used(boards: Sequence[Board]) -> list[str]:
    used = {m for board in boards for group in board.groups for e in group.entries for m in e.marks}
    return [mark for mark in _MARKS if mark in used]


def _badge(mark: str) -> Html:
    return h("span.badge.failed" if mark == "partial" else "span.badge.unclean", mark)


def _name(board: Board) -> str:
    return f"{board.suite} v{board.version}"


def _anchor(board: Board) -> str:
    return f"{slug(board.suite)}-v{board.version}"
