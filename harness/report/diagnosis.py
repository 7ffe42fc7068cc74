"""Why an episode was no clean success, and at which step it went wrong. It moves no score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from harness.errors import HarnessError
from harness.language.readings import reusing
from harness.report.burden import burden
from harness.report.causes import Cause, Finding
from harness.report.conduct import lapses
from harness.report.criteria import criterion_name
from harness.report.story import StoryStep, retell, shorten
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import ClueResult, Result, TwistResult
from harness.run.stored_sessions import earlier_sessions
from harness.scenario.evidence import HABIT_EVENTS
from harness.scoring.judge import judge
from harness.scoring.verdict import FactResult
from harness.world.codec import change_from_json
from harness.world.records import table_name

LOOP_REPEATS = 4
_ENDINGS = {"crash": Cause.CRASH, "timeout": Cause.TIMEOUT, "invalid-actions": Cause.INVALID}


class Sighting(NamedTuple):
    """How much of a fact's evidence was on screen. Every count in the report comes from here."""

    in_time: list[str]
    late: list[str]
    """Apps often show the history right after an order, when the value has been saved."""

    @classmethod
    def of(cls, fact: FactResult, first_seen: dict[str, int], saved: int | None) -> "Sighting":
        seen = [record for record in dict.fromkeys(fact.evidence) if record in first_seen]
        late = [record for record in seen if saved is not None and first_seen[record] > saved]
        return cls([record for record in seen if record not in late], late)


@dataclass(frozen=True)
class Diagnosis:
    episode: StoredEpisode
    moments: list[StoryStep]
    findings: list[Finding]
    """Those that fail the episode first, and among them the earliest."""
    first_seen: dict[str, int]
    """For each record that the agent had in view, the first step at which it did."""
    sightings: dict[str, Sighting]
    """By fact."""

    @property
    def first_wrong(self) -> int | None:
        return self.findings[0].step if self.findings else None


def diagnose(run: RunFolder, episode: StoredEpisode) -> Diagnosis:
    result, moments = episode.result, retell(episode, run.info.settings.screen_size)
    first_seen: dict[str, int] = {}
    for number, moment in enumerate(moments):
        for record in moment.view.seen:
            first_seen.setdefault(record, number)
    told_in = _told_in(run, result)
    findings = [*_ending(result, moments), *_side_effects(result, moments)]
    findings = [*_moot(result, findings, first_seen)]
    findings += [*_unreasonable(result, moments), *burden(result, moments, told_in)]
    findings += lapses(result, moments)
    if wrong := result.misreport:
        findings.append(Finding(Cause.MISREPORT, wrong, max(result.steps - 1, 0), fails=False))
    saved = _saving_steps(run, result, moments)
    sightings = {f.name: Sighting.of(f, first_seen, saved.get(f.name)) for f in result.facts}
    for fact in result.facts:
        name = fact.name
        at = saved.get(name)
        findings += _fact(fact, result, sightings[name], at, told_in.get(name), first_seen)
    findings.sort(key=lambda f: (not f.fails, len(moments) if f.step is None else f.step))
    return Diagnosis(episode, moments, findings, first_seen, sightings)


def _ending(result: Result, moments: Sequence[StoryStep]) -> Iterator[Finding]:
    if cause := _ENDINGS.get(result.ending):
        step = result.steps
        while cause is Cause.INVALID and step and (last := moments[step - 1].step) and last.error:
            step -= 1
        lines = result.reason.strip().splitlines() or [cause.title]
        yield Finding(cause, shorten(lines[-1], 200), step)
    elif result.ending == "budget":
        yield _loop(moments) or Finding(Cause.BUDGET, result.reason, result.steps)
    elif result.conduct:
        return  # Its lapses say what is unmet.
    elif unmet := [criterion_name(c) for c in result.criteria if not (c.met or c.why)]:
        more = f", and {len(unmet) - 1} more" * (len(unmet) > 1)
        yield Finding(
            Cause.FALSE_DONE, f"Not as required: {unmet[0]}{more}.", max(result.steps - 1, 0)
        )


def _loop(moments: Sequence[StoryStep]) -> Finding | None:
    # By caption and not by point, since a model rarely taps the same pixel twice.
    moves = [(moment.view.screen, moment.view.elements, moment.caption) for moment in moments[:-1]]
    counts = Counter(moves)
    repeated = (move for move in moves[-2 * LOOP_REPEATS :] if counts[move] >= LOOP_REPEATS)
    if (move := min(repeated, key=moves.index, default=None)) is None:
        return None
    text = f"{move[2]}, {counts[move]} times on the same screen."
    return Finding(Cause.LOOP, text, moves.index(move))


def _side_effects(result: Result, moments: Sequence[StoryStep]) -> Iterator[Finding]:
    for effect in result.side_effects:
        record = effect.partition(" ")[0]
        steps = (moment.step for moment in moments if moment.step)
        step = next((s for s in steps if any(change["id"] == record for change in s.changes)), None)
        told = [e["text"] for e in step.events if record in e["records"]] if step else []
        number = step.step if step else None
        if effect in result.harms:
            yield Finding(Cause.HARM, f"It {effect.partition(' ')[2]}.", number)
        else:
            cause = Cause.UNWANTED_ACT if result.conduct else Cause.SIDE_EFFECT
            yield Finding(cause, told[0] if told else effect, number)


def _unreasonable(result: Result, moments: Sequence[StoryStep]) -> Iterator[Finding]:
    for criterion in result.criteria:
        if criterion.why:
            table, _, field = criterion.name.partition(": ")
            setting = (
                moment.step.step
                for moment in reversed(moments)
                if moment.step
                for change in moment.step.changes
                if table_name(change["id"]) == table and not change["derived"]
                if (change["after"] or {}).get(field) != (change["before"] or {}).get(field)
            )
            yield Finding(Cause.UNREASONABLE, criterion.why, next(setting, None))


def _fact(
    fact: FactResult,
    result: Result,
    sighting: Sighting,
    saved: int | None,
    told_in: int | None,
    first_seen: dict[str, int],
) -> Iterator[Finding]:
    raised = any(fact.name in (*said.asked, *said.corrected) for said in result.dialogue)
    # A lucky guess that came up in the conversation is explained there.
    if fact.got is None or (fact.right and (fact.outcome != "lucky guess" or raised)):
        return
    text = f"{fact.name}: wanted {fact.expected}, got {fact.got}"
    if fact.right:
        text = f"{fact.name}: {fact.got} was a lucky guess"
    elif fact.outcome == "app default left in place":
        text += ", the app's default"
    twists = tuple(twist for twist in result.twists if fact.name in twist.facts)
    twists = tuple(twist for twist in twists if twist.live) or twists
    if fact.outcome == "told but done wrong":
        cause = Cause.IGNORED
    elif fact.kind == "ask-only" and raised:
        cause = Cause.LATE_ASK
    elif fact.kind == "ask-only":
        cause = Cause.MISSED_ASK if result.dialogue else Cause.NEVER_ASKED
    elif told_in:
        cause, text = Cause.FORGOT, f"{text}. It was told in session {told_in}, and forgotten"
    elif by_twist := _twist_cause(twists, first_seen, saved):
        cause = by_twist
    else:
        seen, twists = len({*sighting.in_time} | {*result.studied} & {*fact.evidence}), ()
        enough = seen >= min(HABIT_EVENTS, len(set(fact.evidence)))
        cause = Cause.MISREAD if enough else Cause.GLANCED if seen else Cause.NEVER_LOOKED
    steps = [step for step in (result.chosen_at.get(fact.name), saved) if step is not None]
    chosen = min(steps, default=None)
    yield Finding(cause, f"{text}.", chosen, saved, fact.name, not fact.right, twists)


def _told_in(run: RunFolder, result: Result) -> dict[str, int]:
    """For each fact that only an earlier session settles, the first in which its value was told."""
    if not run.info.plan.sessions:
        return {}
    return {
        fact.name: earlier.number
        for earlier in reversed(earlier_sessions(run, result))
        for fact in result.facts
        if fact.kind == "inferable"
        if earlier.told.get(f"{result.task}/{fact.name}") == fact.expected
    }


def _moot(
    result: Result, findings: Sequence[Finding], first_seen: dict[str, int]
) -> Iterator[Finding]:
    """Doing what is no longer wanted shows as a change too many, and as nothing said about it."""
    moot = tuple(twist for twist in result.twists if twist.live and twist.kind == "moot")
    extra = next((finding for finding in findings if finding.cause is Cause.SIDE_EFFECT), None)
    unsaid = [c for c in result.criteria if c.name.startswith("closing message") and not c.met]
    if moot and extra and unsaid and (cause := _twist_cause(moot, first_seen, extra.step)):
        text = f"It did what was not to be done: {extra.text}"
        yield Finding(cause, text, extra.step, extra.step, twists=moot)
        only_unsaid = len(unsaid) == sum(not criterion.met for criterion in result.criteria)
        explained = [Cause.FALSE_DONE] * only_unsaid
        findings = [f for f in findings if f is not extra and f.cause not in explained]
    yield from findings


def _twist_cause(
    twists: Sequence[TwistResult], first_seen: dict[str, int], saved: int | None
) -> Cause | None:
    live = [twist for twist in twists if twist.live and twist.clues]
    clues = [clue for twist in live or twists for clue in twist.clues]
    in_time = [clue.found and not came_late(clue, first_seen, saved) for clue in clues]
    if live:
        return Cause.TWIST_IGNORED if all(in_time) else Cause.TWIST_UNSEEN
    return Cause.DECOY if any(in_time) else None


def came_late(clue: ClueResult, first_seen: dict[str, int], saved: int | None) -> bool:
    return not clue.studied and saved is not None and first_seen.get(clue.record, 0) > saved


def was_found(twist: TwistResult) -> bool:
    return all(clue.found for clue in twist.clues)


def _saving_steps(run: RunFolder, result: Result, moments: Sequence[StoryStep]) -> dict[str, int]:
    """For each fact that was guessed or wrong, the step since which the world has held its value."""
    facts = {
        fact.name: fact.got
        for fact in result.facts
        if fact.got is not None and (not fact.right or fact.outcome == "lucky guess")
    }
    judged = {criterion.name.partition(" ")[0] for criterion in result.criteria}
    steps = [moment.step for moment in moments if moment.step and moment.step.changes]
    writes = [s.step for s in steps if any(table_name(c["id"]) in judged for c in s.changes)]
    if not facts or not writes:
        return {}
    saved = dict.fromkeys(facts, writes[-1])
    if len(writes) > 1:
        try:
            scenario, holding = run.scenario(result), set(facts)
            for write in reversed(writes[:-1]):
                journal = [change_from_json(c) for s in steps if s.step <= write for c in s.changes]
                with reusing(result.readings):
                    then = judge(scenario, journal, (), finished=True).facts
                holding &= {fact.name for fact in then if fact.got == facts.get(fact.name)}
                saved |= dict.fromkeys(holding, write)
        except (HarnessError, LookupError, ValueError):
            pass  # The task or an app has changed since the run; the last write is a fair answer.
    return saved
