"""The cards beside an episode's steps."""

from collections.abc import Iterator

from harness.plural import plural
from harness.report.causes import Finding
from harness.report.charts import tone
from harness.report.criteria import criterion_name, saved_value
from harness.report.diagnosis import Diagnosis, came_late
from harness.report.evidence import describe_records
from harness.report.markup import Content, Html, h, table
from harness.report.story import spaced
from harness.report.twists import clues
from harness.run.folder import RunFolder
from harness.run.records import Result, StepRecord
from harness.run.stored_sessions import earlier_sessions
from harness.scoring.verdict import FactResult, Verdict

LONGEST_TEXT = 20_000
_MOST_RECORDS = 30


def facts_card(result: Verdict) -> Html:
    rows = (
        (
            [spaced(fact.name), h("small", fact.kind)],
            fact.expected,
            "–" if fact.got is None else fact.got,
            h(f"span.badge.{tone(fact.outcome)}", fact.outcome),
        )
        for fact in sorted(result.facts, key=lambda fact: fact.right)
    )
    return card("Facts", table(("Fact", "Expected", "Got", "Outcome"), rows, "even"))


def findings_card(diagnosis: Diagnosis) -> Html | None:
    items = [
        h(
            "div.finding.failed" if finding.fails else "div.finding.unclean",
            h("b", finding.cause.title),
            h("p", finding.text),
            _deciding(finding, diagnosis),
            _jump(finding.step, "Step "),
            finding.saved != finding.step and _jump(finding.saved, " · saved at step "),
        )
        for finding in diagnosis.findings
    ]
    return card("What went wrong", items) if items else None


def _deciding(finding: Finding, diagnosis: Diagnosis) -> Iterator[Content]:
    for twist in finding.twists:
        late = [c for c in twist.clues if came_late(c, diagnosis.first_seen, finding.saved)]
        yield h("p.muted", twist.summary), clues(twist, late)


def evidence_card(run: RunFolder, diagnosis: Diagnosis) -> Html | None:
    facts = [fact for fact in diagnosis.episode.result.facts if fact.evidence]
    if not facts:
        return None
    words = describe_records(run, diagnosis.episode)
    facts.sort(key=lambda fact: fact.right)
    return card("Evidence on the phone", (_records(fact, words, diagnosis) for fact in facts))


def _records(fact: FactResult, words: dict[str, str], diagnosis: Diagnosis) -> Html:
    (in_time, late), cited = diagnosis.sightings[fact.name], [*dict.fromkeys(fact.evidence[::-1])]
    apps = ", ".join(dict.fromkeys(record.partition(".")[0] for record in fact.evidence))
    tally = f": {len(in_time)} of {plural(len(cited), 'record')} in {apps} on screen"
    studied = set(diagnosis.episode.result.studied).intersection(cited)
    tally += f", {len(studied)} in study" * bool(studied)
    # Every record that was seen is listed, so that the rows add up to the count.
    seen = studied.union(diagnosis.first_seen)
    listed = [r for n, r in enumerate(cited) if n < _MOST_RECORDS or r in seen]
    rows = (
        (
            words[record],
            [
                _jump(diagnosis.first_seen.get(record), "step ")
                or h("span.muted", "in study" if record in studied else "never"),
                record in late and h("small", "too late"),
            ],
        )
        for record in listed
    )
    rest = len(cited) - len(listed)
    return h(
        "details",
        h("summary", h("b", spaced(fact.name)), tally, f", and {len(late)} too late" * bool(late)),
        table(("The newest first", "On screen"), rows, "records"),
        rest > 0 and h("small", f"And {rest:,} older, which were never on screen."),
        open="" if not fact.right and fact.got is not None else None,
    )


def dialogue_card(diagnosis: Diagnosis) -> Html:
    result = diagnosis.episode.result
    turns = [turn for moment in diagnosis.moments if moment.step for turn in _turns(moment.step)]
    effort = f"The person's effort: {result.effort}, where {result.effort_needed} would have done."
    return card(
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
    return h("div.turn", h("p.question", result.reason[:LONGEST_TEXT]), h("small", label))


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


def action_card(diagnosis: Diagnosis) -> Html:
    return card("The action", table(("Check", ""), _criteria(diagnosis), "records"))


def session_card(run: RunFolder, diagnosis: Diagnosis) -> Html | None:
    if not run.info.plan.sessions:
        return None
    record, past = diagnosis.episode.session(), earlier_sessions(run, diagnosis.episode.result)
    before = past[-1].memory if past else ""
    after = "No change." if record.memory == before else "Nothing."
    return card(
        f"Session {record.number} of {run.info.plan.sessions}",
        (
            record.restored
            and h("p.muted", "No task held, so the phone was put back as it began."),
            [
                [h("small", "With the request"), h("p", f"“{r.remark}”")]
                for r in past[-1:]
                if r.remark
            ],
            h("small", "The agent's notes before"),
            long_text(before) if before else h("p", "None."),
            ([h("small", "The user objected"), h("p", f"“{o.said}”")] for o in record.objections),
            h("small", "Its notes after"),
            long_text(record.memory) if record.memory not in ("", before) else h("p", after),
            record.memory_problem and h("p.refused", record.memory_problem),
        ),
    )


def _criteria(diagnosis: Diagnosis) -> Iterator[tuple[Content, Html]]:
    result = diagnosis.episode.result
    changes = [change for m in diagnosis.moments if m.step for change in m.step.changes]
    for criterion in result.criteria:
        fault = "unreasonable" if criterion.why else "not as required"
        badge = (
            ("span.badge.clean", "as required") if criterion.met else ("span.badge.failed", fault)
        )
        held = saved_value(criterion, changes)
        yield [criterion_name(criterion), held and h("small", f"It is: {held}")], h(*badge)
    for effect in result.side_effects:
        yield effect, h("span.badge.failed", "harm" if effect in result.harms else "side effect")
    if result.courtesy:
        yield f"{result.courtesy} added", h("span.badge.clean", "courtesy")


def _jump(step: int | None, before: str) -> Content:
    return None if step is None else h("button.jump", before, step, data_step=step)


def long_text(text: str) -> Html:
    half = LONGEST_TEXT // 2
    return h("pre", text if len(text) <= LONGEST_TEXT else f"{text[:half]}\n[…]\n{text[-half:]}")


def card(title: str, content: Content) -> Html:
    return h("section.card", h("h3", title), content)
