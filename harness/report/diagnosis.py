"""Why an episode was no clean success, and at which step it went wrong. It moves no score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.errors import HarnessError
from harness.language.readings import reusing
from harness.report.burden import burden
from harness.report.causes import Cause, Finding
from harness.report.story import StoryStep, retell, shorten
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import Result
from harness.scenario.evidence import HABIT_EVENTS, says
from harness.scoring.judge import judge
from harness.scoring.verdict import FactResult
from harness.world.codec import change_from_json
from harness.world.records import table_name

LOOP_REPEATS = 4
_ENDINGS = {"crash": Cause.CRASH, "timeout": Cause.TIMEOUT, "invalid-actions": Cause.INVALID}


@dataclass(frozen=True)
class Diagnosis:
    episode: StoredEpisode
    moments: list[StoryStep]
    findings: list[Finding]
    """Those that fail the episode first, and among them the earliest."""
    first_seen: dict[str, int]
    """For each record that the agent had in view, the first step at which it did."""

    @property
    def first_wrong(self) -> int | None:
        return self.findings[0].step if self.findings else None


def diagnose(run: RunFolder, episode: StoredEpisode) -> Diagnosis:
    result, moments = episode.result, retell(episode, run.info.settings.screen_size)
    first_seen: dict[str, int] = {}
    for number, moment in enumerate(moments[:-1]):
        for record in moment.view.seen:
            first_seen.setdefault(record, number)
    findings = [*_ending(result, moments), *_side_effects(result, moments)]
    findings += [*_unreasonable(result, moments), *burden(result, moments)]
    if wrong := result.misreport:
        findings.append(Finding(Cause.MISREPORT, wrong, max(result.steps - 1, 0), fails=False))
    saved = _saving_steps(run, result, moments)
    for fact in result.facts:
        findings += _fact(fact, result, moments, first_seen, saved.get(fact.name))
    findings.sort(key=lambda f: (not f.fails, len(moments) if f.step is None else f.step))
    return Diagnosis(episode, moments, findings, first_seen)


def _ending(result: Result, moments: Sequence[StoryStep]) -> Iterator[Finding]:
    if cause := _ENDINGS.get(result.ending):
        step = result.steps
        while cause is Cause.INVALID and step and (last := moments[step - 1].step) and last.error:
            step -= 1
        lines = result.reason.strip().splitlines() or [cause.title]
        yield Finding(cause, shorten(lines[-1], 200), step)
    elif result.ending == "budget":
        yield _loop(moments) or Finding(Cause.BUDGET, result.reason, result.steps)
    elif unmet := [c.name for c in result.criteria if not (c.met or c.why)]:
        more = f", and {len(unmet) - 1} more" * (len(unmet) > 1)
        yield Finding(Cause.FALSE_DONE, f"Not met: {unmet[0]}{more}.", max(result.steps - 1, 0))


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
            yield Finding(Cause.SIDE_EFFECT, told[0] if told else effect, number)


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
    moments: Sequence[StoryStep],
    first_seen: dict[str, int],
    saved: int | None,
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
    if fact.outcome == "told but done wrong":
        cause = Cause.IGNORED
    elif fact.kind == "ask-only" and raised:
        cause = Cause.LATE_ASK
    elif fact.kind == "ask-only":
        cause = Cause.MISSED_ASK if result.dialogue else Cause.NEVER_ASKED
    else:
        # Apps often show the history right after an order, when it is too late.
        until = len(moments) if saved is None else saved
        seen = sum(first_seen.get(record, until + 1) <= until for record in fact.evidence)
        enough = seen >= min(HABIT_EVENTS, len(fact.evidence))
        cause = Cause.MISREAD if enough else Cause.GLANCED if seen else Cause.NEVER_LOOKED
    chosen = _choosing_step(fact.got, moments, saved)
    yield Finding(cause, f"{text}.", chosen, saved, fact.name, fails=not fact.right)


def _choosing_step(value: str, moments: Sequence[StoryStep], saved: int | None) -> int | None:
    """Forms are not in the journal, so this goes by the words that were tapped or typed."""
    if saved is None:
        return None
    for number in range(saved - 1, -1, -1):
        entered = moments[number].entered
        if entered and (
            says(entered, value) or (not moments[number].touch and says(value, entered))
        ):
            return number
    return saved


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
