"""The report's page of one episode."""

import json
from collections.abc import Iterator
from math import atan2, degrees
from urllib.parse import quote

from harness.report.diagnosis import Diagnosis
from harness.report.episode_cards import (
    LONGEST_TEXT,
    action_card,
    card,
    dialogue_card,
    evidence_card,
    facts_card,
    findings_card,
    long_text,
    session_card,
)
from harness.report.evidence import fields
from harness.report.markup import Content, Html, h, join
from harness.report.rerun import rerun_command
from harness.report.story import StoryStep, boxes, shorten, spaced
from harness.report.twists import pair_card, twists_card
from harness.report.unsupported import unsupported
from harness.report.wording import STATUSES, status
from harness.run.folder import RunFolder
from harness.run.records import Json, StepRecord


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
        findings_card(diagnosis),
        pair_card(run, result),
        bool(result.facts) and facts_card(result),
        session_card(run, diagnosis),
        twists_card(result),
        evidence_card(run, diagnosis),
        dialogue_card(diagnosis),
        action_card(diagnosis),
        result.ending != "done" and card("How it ended", long_text(result.reason)),
        bool(output)
        and h("details.card", h("summary", "What the agent printed"), long_text(output)),
        card("Make its video", h("pre.command", f"harness replay RUN {result.id}")),
        card("Run it again", h("pre.command", rerun_command(run.info, result))),
    )
    folder = f"episodes/{quote(result.id)}"
    return {
        "html": join(
            (_heading(run, diagnosis), h("div.panes", phone, steps, h("div.notes", notes)))
        ),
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


def _heading(run: RunFolder, diagnosis: Diagnosis) -> Html:
    result = diagnosis.episode.result
    session = f"session {diagnosis.episode.session().number} · " if run.info.plan.sessions else ""
    about = f"{result.persona} · trial {result.trial} · {session}"
    about += f"{result.steps} of {result.max_steps} steps"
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
        h("blockquote", result.instruction or "No request."),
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
            f"{spaced(finding.fact)}: {finding.cause.title.lower()}"
            if finding.fact
            else finding.cause.title,
        )
        for finding in diagnosis.findings
        if finding.step == number
    ]
    shown = ", ".join(
        name
        for name, sighting in diagnosis.sightings.items()
        if any(diagnosis.first_seen[record] == number for record in sighting.in_time)
    )
    flags += [h("span.badge.seen", "evidence", title=f"New evidence for {shown}")] * bool(shown)
    always: list[Content] = []
    opened: list[Content] = [h("small", f"On {moment.view.app}, {moment.view.screen}")]
    if step:
        always += [h("p.reply", step.exchange.reply)] if step.exchange else []
        always += [step.error and h("p.refused", step.error)]
        always += (h("p.refused", f"The phone lacks: {call}") for call in unsupported(step))
        always += _events(step)
        always += [step.message and [h("small.aside", "Unprompted"), h("p.reply", step.message)]]
        opened += [step.thought and h("p.thought", step.thought[:LONGEST_TEXT])]
        opened += [step.action and h("code", json.dumps(step.action, ensure_ascii=False))]
        opened += map(_change, step.changes)
        opened += (_note(*note) for note in step.notes.items() if note[0] != "unsupported")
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
        return h("small", f"{name}: {value:g}" if isinstance(value, float) else f"{name}: {value}")
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=1)
    return h("small", "Raw reply" if name == "raw" else name), long_text(text)


def _change(change: Json) -> Html:
    before, after = change["before"], change["after"]
    if before and after:
        changed = (key for key in after if before.get(key) != after[key])
        sign, text = "~", ", ".join(f"{key}: {before.get(key)} → {after[key]}" for key in changed)
    else:
        sign, text = "+" if after else "−", fields(after or before or {})
    by = " (by somebody else)" * (change.get("author") == "other")
    return h("code", h("b", f"{sign} {change['id']}{by} "), shorten(text, 600))
