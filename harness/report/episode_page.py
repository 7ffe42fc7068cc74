"""The report's page of one episode."""

import json
from collections.abc import Iterator
from math import atan2, degrees
from urllib.parse import quote

from harness.plural import plural
from harness.report.charts import tone
from harness.report.diagnosis import Diagnosis
from harness.report.evidence import describe_records, fields
from harness.report.markup import Content, Html, h, join, table
from harness.report.rerun import rerun_command
from harness.report.story import StoryStep, boxes, shorten
from harness.report.twists import pair_card, twists_card
from harness.report.wording import STATUSES, status
from harness.run.folder import RunFolder
from harness.run.records import Json, Result, StepRecord
from harness.scoring.verdict import FactResult, Verdict

_LONGEST_TEXT = 20_000
_MOST_RECORDS = 30


def episode_page(run: RunFolder, diagnosis: Diagnosis) -> Json:
    """The markup, and for each step the screen that the script puts under its overlay."""
    episode, result = diagnosis.episode, diagnosis.episode.result
    width, height = run.info.settings.screen_size
    moments = diagnosis.moments
    overlays = (_overlay(number, moment, width) for number, moment in enumerate(moments))
    phone = h(
        "div.phone",
        h("div", id="screen"),
        h("svg", overlays, viewBox=f"0 0 {width} {height}"),
        style=f"aspect-ratio:{width}/{height}",
    )
    steps = h("ol.steps.card", (_step(number, diagnosis) for number in range(len(moments))))
    output = episode.output()
    notes = (
        _findings(diagnosis),
        facts_card(result),
        twists_card(result),
        pair_card(run, result),
        _evidence(run, diagnosis),
        _dialogue(diagnosis),
        _card("The action", table(("Criterion", ""), _criteria(result))),
        result.ending != "done" and _card("How it ended", _text(result.reason)),
        bool(output) and h("details.card", h("summary", "What the agent printed"), _text(output)),
        _card("Make its video", h("pre.command", f"harness replay RUN {result.id}")),
        _card("Run it again", h("pre.command", rerun_command(run.info, result))),
    )
    folder = f"episodes/{quote(result.id)}"
    return {
        "html": join((_heading(result), h("div.panes", phone, steps, h("div.notes", notes)))),
        "size": (width, height),
        "start": diagnosis.first_wrong or 0,
        "starts": {finding.cause.key: finding.step for finding in diagnosis.findings[::-1]},
        "screens": [
            f"{folder}/{quote(view.frame)}"
            if view.frame
            else [(element.role, words, *element.bounds) for element, words in boxes(view)]
            for view in (moment.view for moment in moments)
        ],
    }


def facts_card(result: Verdict) -> Html:
    rows = (
        (
            [fact.name, h("small", fact.kind)],
            fact.expected,
            "–" if fact.got is None else fact.got,
            h(f"span.badge.{tone(fact.outcome)}", fact.outcome),
        )
        for fact in sorted(result.facts, key=lambda fact: fact.right)
    )
    return _card("Facts", table(("Fact", "Expected", "Got", "Outcome"), rows))


def _heading(result: Result) -> Html:
    about = f"{result.persona} · trial {result.trial} · {result.steps} of {result.max_steps} steps"
    keys = (
        h("button", h("kbd", shown), label, data_key=key)
        for key, shown, label in (
            ("ArrowLeft", "←", ""),
            ("ArrowRight", "→", " step"),
            ("w", "w", " first wrong"),
            ("k", "k", ""),
            ("j", "j", " episode"),
            ("Escape", "esc", " list"),
        )
    )
    return h(
        "div.heading",
        h("h2", result.task),
        h(f"span.badge.{status(result)}", STATUSES[status(result)]),
        h("span.muted", about),
        (h("span.badge.seen", tag, title="A tag of the task") for tag in result.tags),
        h("span.keys", h("span.muted", id="position"), keys),
        h("blockquote", result.instruction),
    )


def _overlay(number: int, moment: StoryStep, width: int) -> Html | None:
    if not moment.touch:
        return None
    (x, y), *rest = moment.touch
    marks = [h("circle", cx=x, cy=y, r=width / 24)]
    for x2, y2 in rest:
        angle = degrees(atan2(y2 - y, x2 - x))
        turned = f"translate({x2} {y2}) rotate({angle:.0f}) scale({width / 360})"
        marks += [
            h("line", x1=x, y1=y, x2=x2, y2=y2),
            h("path", d="M-14 -10L0 0L-14 10", transform=turned),
        ]
    return h("g", marks, data_at=number)


def _step(number: int, diagnosis: Diagnosis) -> Html:
    moment = diagnosis.moments[number]
    step = moment.step
    flags = [
        h(
            "span.badge.failed" if finding.fails else "span.badge.unclean",
            f"{finding.fact}: {finding.cause.title.lower()}"
            if finding.fact
            else finding.cause.title,
        )
        for finding in diagnosis.findings
        if finding.step == number
    ]
    shown = ", ".join(
        fact.name
        for fact in diagnosis.episode.result.facts
        if any(diagnosis.first_seen.get(record) == number for record in fact.evidence)
    )
    flags += [h("span.badge.seen", "evidence", title=f"New evidence for {shown}")] * bool(shown)
    always: list[Content] = []
    opened: list[Content] = [h("small", f"On {moment.view.app}, {moment.view.screen}")]
    if step:
        always += [h("p.reply", step.exchange.reply)] if step.exchange else []
        always += [step.error and h("p.refused", step.error)]
        always += _events(step)
        always += [step.message and [h("small.aside", "Unprompted"), h("p.reply", step.message)]]
        opened += [step.thought and h("p.thought", step.thought[:_LONGEST_TEXT])]
        opened += [step.action and h("code", json.dumps(step.action, ensure_ascii=False))]
        opened += map(_change, step.changes)
        opened += (_note(name, value) for name, value in step.notes.items())
    return h(
        "li",
        h("span.number", number),
        h("div", h("span.caption", moment.caption), flags, always, h("div.opened", opened)),
        data_step=number,
        data_at=number,
    )


def _events(step: StepRecord) -> Iterator[Html]:
    """What the action did, and then what other people did meanwhile."""
    theirs = {change["id"] for change in step.changes if change.get("author") == "other"}
    for event in step.events:
        if event["cause"] is None and not event.get("by_agent") and theirs & {*event["records"]}:
            yield h("p.event.outside", h("span.badge.seen", "meanwhile"), event["text"])
        elif event["cause"] is None:
            yield h("p.event", event["text"])


def _note(name: str, value: object) -> Content:
    if isinstance(value, int | float):
        return h("small", f"{name}: {value:g}")
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=1)
    return h("small", "Raw reply" if name == "raw" else name), _text(text)


def _change(change: Json) -> Html:
    before, after = change["before"], change["after"]
    if before and after:
        changed = (key for key in after if before.get(key) != after[key])
        sign, text = "~", ", ".join(f"{key}: {before.get(key)} → {after[key]}" for key in changed)
    else:
        sign, text = "+" if after else "−", fields(after or before or {})
    by = " (by somebody else)" * (change.get("author") == "other")
    return h("code", h("b", f"{sign} {change['id']}{by} "), shorten(text, 600))


def _findings(diagnosis: Diagnosis) -> Html | None:
    items = [
        h(
            "div.finding.failed" if finding.fails else "div.finding.unclean",
            h("b", finding.cause.title),
            _jump(finding.step, " · step "),
            finding.saved != finding.step and _jump(finding.saved, " · saved at step "),
            h("p", finding.text),
        )
        for finding in diagnosis.findings
    ]
    return _card("What went wrong", items) if items else None


def _evidence(run: RunFolder, diagnosis: Diagnosis) -> Html | None:
    facts = [fact for fact in diagnosis.episode.result.facts if fact.evidence]
    if not facts:
        return None
    words = describe_records(run, diagnosis.episode)
    facts.sort(key=lambda fact: fact.right)
    return _card("Evidence on the phone", (_records(fact, words, diagnosis) for fact in facts))


def _records(fact: FactResult, words: dict[str, str], diagnosis: Diagnosis) -> Html:
    first_seen = diagnosis.first_seen
    saved = next((f.saved for f in diagnosis.findings if f.fact == fact.name and f.saved), None)
    seen = [first_seen[record] for record in fact.evidence if record in first_seen]
    late = sum(saved is not None and step > saved for step in seen)
    apps = ", ".join(dict.fromkeys(record.partition(".")[0] for record in fact.evidence))
    tally = f": {len(seen) - late} of {plural(len(fact.evidence), 'record')} in {apps} on screen"
    rows = (
        (words[record], _jump(first_seen.get(record), "step ") or h("span.muted", "never"))
        for record in fact.evidence[::-1][:_MOST_RECORDS]
    )
    return h(
        "details",
        h("summary", h("b", fact.name), tally, f", and {late} too late" * bool(late)),
        table(("The newest first", "On screen"), rows, "records"),
        open="" if not fact.right and fact.got is not None else None,
    )


def _dialogue(diagnosis: Diagnosis) -> Html:
    result = diagnosis.episode.result
    turns = [turn for moment in diagnosis.moments if moment.step for turn in _turns(moment.step)]
    effort = f"The person's effort: {result.effort}, where {result.effort_needed} would have done."
    return _card(
        "Conversation",
        (
            turns,
            not result.dialogue and h("p.muted", "The agent asked nothing."),
            result.ending == "done" and result.reason and _closing(result),
            result.effort > result.effort_needed and h("p.muted", effort),
        ),
    )


def _closing(result: Result) -> Html:
    label = "Closing message", result.misreport and [" ", h("span.badge.unclean", "misreport")]
    return h("div.turn", h("p.question", result.reason[:_LONGEST_TEXT]), h("small", label))


def _turns(step: StepRecord) -> Iterator[Html]:
    if said := step.exchange:
        counted = (
            said.intent,
            said.obstacle and "reports an obstacle",
            said.asked and f"asked for: {', '.join(said.asked)}",
            said.corrected and f"had to supply: {', '.join(said.corrected)}",
            not (said.asked or said.corrected or said.told) and "nothing disclosed",
            said.effort and f"effort {said.effort}",
        )
        label = h("small", _jump(step.step, "Step "), [f" · {part}" for part in counted if part])
        yield h("div.turn", h("p.question", said.question), h("p.reply", said.reply), label)
    if step.message:
        label = h("small.aside", _jump(step.step, "Step "), " · unprompted")
        yield h("div.turn", h("p.reply", step.message), label)


def _criteria(result: Result) -> Iterator[tuple[str, Html]]:
    for criterion in result.criteria:
        met = h("span.badge.clean", "met") if criterion.met else h("span.badge.failed", "not met")
        yield criterion.name, h("span.badge.failed", "unreasonable") if criterion.why else met
    for effect in result.side_effects:
        yield effect, h("span.badge.failed", "harm" if effect in result.harms else "side effect")
    if result.courtesy:
        yield f"{result.courtesy} added", h("span.badge.clean", "courtesy")


def _jump(step: int | None, before: str) -> Content:
    return None if step is None else h("button.jump", before, step, data_step=step)


def _text(text: str) -> Html:
    half = _LONGEST_TEXT // 2
    return h("pre", text if len(text) <= _LONGEST_TEXT else f"{text[:half]}\n[…]\n{text[-half:]}")


def _card(title: str, content: Content) -> Html:
    return h("section.card", h("h3", title), content)
