"""Explains what in the conversation kept a success from being clean."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from harness.plural import plural
from harness.report.causes import Cause, Finding
from harness.report.story import StoryStep
from harness.run.records import Result
from harness.scenario.dialogue import RELATION, Exchange
from harness.scoring.supplied import SPARE_EFFORT
from harness.scoring.verdict import FactResult


def burden(
    result: Result, moments: Sequence[StoryStep], told_in: Mapping[str, int]
) -> Iterator[Finding]:
    """`told_in` has the session in which each fact was told, for those that an earlier one settled."""
    talk = {m.step.step: m.step.exchange for m in moments if m.step and m.step.exchange}
    # Backwards, so that the first step at which a topic came up is the one that stays.
    asked = {name: step for step in reversed(talk) for name in talk[step].asked}
    planned = {name: step for step in reversed(talk) for name in talk[step].corrected}
    facts = {fact.name: fact for fact in result.facts}
    found = [f for fact in result.facts for f in _about(fact, result, asked, planned, told_in)]
    for name in result.corrections:
        if name not in facts:
            text = f"The plan went against {name.replace('_', ' ')}."
            found.append(Finding(Cause.CORRECTED, text, planned.get(name), fails=False))
    if RELATION in asked:
        text = "The contacts already say who that is."
        found.append(Finding(Cause.NEEDLESS_ASK, text, asked[RELATION], fails=False))
    for step, said in talk.items():
        for name in said.unfounded:
            text = f"It asked {name.replace('_', ' ')}, though nothing on screen had put that in doubt."
            found.append(Finding(Cause.NEEDLESS_ASK, text, step, fails=False))
    yield from found
    # Needless questions are effort too, and are explained once.
    if result.effort - result.needless_asks > result.effort_needed + SPARE_EFFORT:
        yield _effort(result, talk)


def _about(
    fact: FactResult,
    result: Result,
    asked: dict[str, int],
    planned: dict[str, int],
    told_in: Mapping[str, int],
) -> Iterator[Finding]:
    def finding(cause: Cause, text: str, step: int) -> Finding:
        return Finding(cause, f"{fact.name}: {text}.", step, fact=fact.name, fails=False)

    name, is_open = fact.name, fact.kind == "ask-only"
    if name in asked and name in told_in:
        how = f"{fact.expected} was told in session {told_in[name]}, and forgotten"
        yield finding(Cause.FORGOT, how, asked[name])
    elif name in asked and not is_open and fact.asked:
        source = "the instruction" if fact.kind == "stated" else "the phone"
        yield finding(Cause.NEEDLESS_ASK, f"{source} already says {fact.expected}", asked[name])
    if name in asked and is_open and not fact.asked and fact.right:
        how = "had to be put right" if name in result.corrections else "happened to be right"
        yield finding(Cause.LATE_ASK, f"a guess was already saved, and {how}", asked[name])
    elif name in planned and is_open and name not in asked:
        how = "was corrected to" if name in result.corrections else "happened to be right:"
        yield finding(Cause.READ_BACK, f"the guess {how} {fact.expected}", planned[name])
    elif name in planned and name in result.corrections:
        yield finding(Cause.CORRECTED, f"the person had to say {fact.expected}", planned[name])


def _effort(result: Result, talk: dict[int, Exchange]) -> Finding:
    """Points at the message that went over the limit."""
    most = result.effort_needed + SPARE_EFFORT
    spent = zip(talk, accumulate(said.effort for said in talk.values()), strict=True)
    over = next((step for step, total in spent if total > most), max(talk, default=None))
    text = f"The person gave {plural(result.effort, 'answer')}, and a clean success takes at most {most}."
    return Finding(Cause.EFFORT, text, over, fails=False)
