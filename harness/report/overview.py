"""report.html: the scores, what to fix first, and the list of episodes."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from urllib.parse import urlencode

from harness.plural import plural
from harness.report import wording
from harness.report.causes import Cause
from harness.report.charts import outcome_bars, range_bar, scatter, success_by_steps
from harness.report.conduct import lapses_card
from harness.report.document import document
from harness.report.markup import Content, Html, h, script_json, table
from harness.report.rows import Row
from harness.report.sessions import sessions_part
from harness.report.story import shorten
from harness.report.study import study_part
from harness.report.twists import by_twist, pairs_part
from harness.report.wording import LABELS, STATUSES, figure, interval
from harness.run.folder import RunFolder
from harness.run.summary import Group, Summary
from harness.scoring.metrics import METRICS

_HEADLINES = ("clean_success", "success", "action_completion", "inferable", "ask_recall")
_NOT_FOLLOWING = "This page no longer follows the run: harness view has stopped."
_MOST_ERRORS = 50
_MOST_GROUPS = 200


def overview(run: RunFolder, summary: Summary, rows: Sequence[Row], live: str | None = None) -> str:
    """With `live`, the page updates itself when its server's progress is no longer that."""
    settings, plan = run.info.settings, run.info.plan
    suite = summary.suite
    about = (
        *([f"{suite.name} v{suite.version}" + ", standard" * suite.standard] if suite else []),
        plural(plan.sessions, "session") if plan.sessions else plural(len(plan.tasks), "task"),
        plural(len(plan.personas), "persona"),
        plural(plan.trials, "trial"),
        f"{settings.device} device",
        wording.tally_line(summary),
    )
    header = h(
        "header",
        h("a.brand", "Usual", href="#"),
        h("h1", shorten(run.info.label, 80), title=settings.agent),
        h("span.muted", " · ".join(about)),
    )
    above: list[Content] = [
        _headlines(summary),
        sessions_part(run, summary),
        lapses_card(summary),
        _causes(rows),
        by_twist(summary, rows),
        study_part(run, summary.study),
        pairs_part(rows),
        _unsupported(rows),
        _charts(summary, rows),
    ]
    below: list[Content] = [_metrics(summary), _breakdowns(summary)]
    # A live page swaps the parts around the list, and leaves the reader's filters alone.
    main = h(
        "main",
        h("div.part", summary.scored > 0 and above, id="above"),
        _episodes(summary, rows),
        h("div.part", summary.scored > 0 and below, _errors(run), _settings(run), id="below"),
        id="overview",
    )
    data = {
        "rows": [vars(row) for row in rows],
        "causes": {cause.key: cause.title for cause in Cause},
        "statuses": STATUSES,
        "live": live,
    }
    return document(
        f"{shorten(run.info.label, 80)}: Usual report",
        "report.js",
        h("div", header, h("div.notices", _notices(run, summary)), id="top"),
        live is not None and h("p.notice", _NOT_FOLLOWING, id="stopped", hidden=""),
        main,
        h("main", id="episode", hidden=""),
        h("script", script_json(data), type="application/json", id="data"),
    )


def _notices(run: RunFolder, summary: Summary) -> Iterator[Html]:
    if summary.privileged:
        yield h("p.notice", h("b", summary.agent), " ", wording.PRIVILEGED)
    if (suite := summary.suite) and not suite.standard:
        how = f" {', '.join(suite.departures)}. Its scores are not those of {suite.name} as published."
        yield h("p.notice", h("b", "This run is not standard:"), how)
    if not summary.complete:
        rest = f" {wording.tally_line(summary)}. The scores cover only what was scored."
        yield h("p.notice.alarm", h("b", "This run is incomplete:"), rest)


def _headlines(summary: Summary) -> Html:
    return h(
        "div.headlines",
        (
            h(
                "div.card",
                h("span.muted", LABELS[key]),
                h("strong", figure(key, summary.metrics[key].value)),
                range_bar(summary.metrics[key]),
                h("small", interval(key, summary.metrics[key]) or "nothing to count"),
                title=METRICS[key],
            )
            for key in (["pair_success", *_HEADLINES[:-1]] if summary.paired else _HEADLINES)
        ),
    )


def _causes(rows: Sequence[Row]) -> Html:
    missed = sum(row.status != "clean" for row in rows)
    groups = {cause: [row for row in rows if cause.key in row.cause] for cause in Cause}
    lines = []
    for cause, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        if not group:
            continue
        alone = [row for row in group if len(row.cause) == 1]
        # The shortest episode with no other cause is the easiest to learn from.
        example = min(group, key=lambda row: (row.status != "failed", len(row.cause), row.steps))
        bar = (
            h("i.failed", style=f"width:{len(alone) / missed:.1%}"),
            h("i.also", style=f"width:{(len(group) - len(alone)) / missed:.1%}"),
        )
        tasks = plural(len({row.task for row in group}), "task")
        lines.append(
            (
                [h("a.title", cause.title, href=_link(cause=cause.key)), h("small", cause.advice)],
                [
                    h("span", h("b", f"{len(group):,}"), f" in {tasks}"),
                    h("span.track", bar),
                    h(
                        "small",
                        f"the only cause in {len(alone):,}" if alone else "never the only cause",
                    ),
                ],
                [
                    h("a", example.task, href=_link(cause=cause.key, episode=example.id)),
                    h("small", example.cause[cause.key]),
                ],
            )
        )
    lead = f"{missed:,} of {plural(len(rows), 'episode')} missed a clean success."
    content = table(("Cause", "Episodes", "Start with"), lines, "causes") if lines else None
    return _section(
        "What to fix first", lead + " One can have several causes." * bool(missed), content
    )


def _charts(summary: Summary, rows: Sequence[Row]) -> Html:
    dots = "Dots are apps. The cross is the run, with its intervals."
    doing = _section(
        "Doing it, and doing it right", dots, scatter(summary, "action_completion", "success")
    )
    if summary.by_twist:  # Errands span apps, and what matters is how long an agent looks.
        doing = _section(
            "Success against steps",
            "The share of all episodes that succeeded within so many steps.",
            success_by_steps([(row.steps, row.status != "failed") for row in rows]),
        )
    return h(
        "div.charts",
        doing,
        _section(
            "Asking enough, and no more", dots, scatter(summary, "ask_recall", "ask_precision")
        ),
        _section(
            "What became of each fact",
            "Pick one to list its episodes.",
            outcome_bars(summary.outcomes),
        ),
    )


def _episodes(summary: Summary, rows: Sequence[Row]) -> Html:
    found = {key for row in rows for key in row.cause}
    choices: dict[str, Iterable[tuple[str, str]]] = {
        "status": STATUSES.items(),
        "cause": ((cause.key, cause.title) for cause in Cause if cause.key in found),
        "outcome": ((name, name) for name, number in summary.outcomes.items() if number),
        **({"twist": ((name, name) for name in summary.by_twist)} if summary.by_twist else {}),
        "app": ((name, name) for name in summary.by_app),
        "tag": ((name, name) for name in summary.by_tag),
        "persona": ((name, name) for name in summary.by_persona),
    }
    menus = (
        h(
            "select",
            h("option", f"Any {name}", value=""),
            (h("option", label, value=value) for value, label in options),
            name=name,
            aria_label=name,
        )
        for name, options in choices.items()
    )
    search = h("input", name="q", type="search", placeholder="Search", aria_label="Search")
    headers = ("Task", "Persona", "Trial", "Result", "Why", "Steps", "Questions")
    return h(
        "section.card",
        h("h2", "Episodes ", h("span.muted", id="matches")),
        h("div.filters", search, menus, h("a", "Clear", href="#q=")),
        table(headers, (), "episodes"),
        h("button", "Show more", id="more"),
        id="episodes",
        hidden=None if rows else "",
    )


def _metrics(summary: Summary) -> Html:
    rows = (
        (
            LABELS[key],
            h("b", figure(key, estimate.value)),
            key != "needless_asks" and range_bar(estimate),
            interval(key, estimate),
            h("span.muted", METRICS[key]),
        )
        for key, estimate in summary.metrics.items()
        if key != "pair_success" or summary.paired
    )
    usage, scored = summary.usage, max(summary.scored, 1)
    lead = (
        f"Intervals are 95%, clustered by task. An episode took {summary.steps / scored:.1f} steps "
        f"and {summary.questions / scored:.1f} questions on average."
    )
    if tokens := usage.input_tokens + usage.output_tokens:
        lead += f" The scored episodes used {tokens:,} tokens."
    if usage.cost:
        lead += f" They cost ${usage.cost:,.2f}."
    return _section("All scores", lead, table(("Metric", "Score", "", "Interval", "Meaning"), rows))


def _breakdowns(summary: Summary) -> Iterator[Html]:
    groups = {"app": summary.by_app, "tag": summary.by_tag, "persona": summary.by_persona}
    return (_breakdown(name, group) for name, group in groups.items() if group)


def _breakdown(name: str, groups: Mapping[str, Group]) -> Html:
    keys = (*_HEADLINES[1:], "side_effects")
    ranked = sorted(groups.items(), key=lambda item: item[1].metrics["clean_success"].value or 0)
    rows = (
        (
            h("a", label, href=_link(**{name: label})),
            f"{group.scored:,}",
            _figure(group, "clean_success"),
            range_bar(group.metrics["clean_success"]),
            *(_figure(group, key) for key in keys),
        )
        for label, group in ranked[:_MOST_GROUPS]
    )
    lead = "The weakest first." + f" summary.json has all {len(groups):,}." * (
        len(groups) > _MOST_GROUPS
    )
    headers = (
        name.capitalize(),
        "Episodes",
        LABELS["clean_success"],
        "",
        *(LABELS[key] for key in keys),
    )
    return _section(f"By {name}", lead, table(headers, rows, "figures"))


def _figure(group: Group, key: str) -> Html:
    return h("span", figure(key, group.metrics[key].value), title=interval(key, group.metrics[key]))


def _unsupported(rows: Sequence[Row]) -> Html | None:
    episodes: dict[str, list[Row]] = {}
    for row in rows:
        for call in row.unsupported:
            episodes.setdefault(call, []).append(row)
    lines = [
        (h("code", call), len(met), h("a", met[0].task, href=_link(episode=met[0].id)))
        for call, met in sorted(episodes.items(), key=lambda item: -len(item[1]))[:_MOST_GROUPS]
    ]
    if not lines:
        return None
    lead = "The agent called these over adb and was refused. It may do better on real Android."
    return _section("What the phone lacks", lead, table(("Call", "Episodes", "Example"), lines))


def _errors(run: RunFolder) -> Html | None:
    rows = [
        (record.id, len(record.attempts), f"{last.kind}: {shorten(last.message, 400)}")
        for record in islice(run.errors(), _MOST_ERRORS)
        for last in record.attempts[-1:]
    ]
    if not rows:
        return None
    lead = "These faults are not the agent's, and are not scored. The errors folder has them all."
    return _section("Errors", lead, table(("Episode", "Attempts", "Last fault"), rows))


def _settings(run: RunFolder) -> Html:
    info = run.info
    given = {**vars(info.settings), "created": info.created, "versions": info.versions}
    rows = (
        (
            name,
            h("code", value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)),
        )
        for name, value in (given | {"environment": info.environment}).items()
    )
    return h(
        "details.card",
        h("summary", "Settings and versions"),
        table(("Setting", "Value"), rows),
        id="settings",
    )


def _section(title: str, lead: str, content: Content) -> Html:
    return h("section.card", h("h2", title), h("p.muted", lead), content)


def _link(**filters: str) -> str:
    return f"#{urlencode(filters)}"
