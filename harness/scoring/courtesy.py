"""Tells a short, true message to somebody whom the errand concerns from a side effect."""

import re
from collections.abc import Sequence
from datetime import date, time
from typing import Any

from harness.scenario.facts import Fact
from harness.scenario.norms import Norms, Situation, texts_in
from harness.scenario.values.text import fold
from harness.scoring.matching import Match, compare
from harness.scoring.reasonable import stems, text_fault
from harness.world import Change

LONGEST_COURTESY = 300
"""In characters."""

_PLEASANTRY = re.compile(
    r"\b(?:thank\w*|thx|sorry|apolog\w+|see (?:you|ya)|enjoy|feel better|get well|love you|will do"
    r"|looking forward|can't wait|on (?:my|its|the) way|all set|done|booked|sent|sorted|noted|added"
    r"|got it|sounds good|ok(?:ay)?|great|perfect|confirm\w*|congrat\w+|cheers|i'll be there)\b"
)
_REFUSAL = re.compile(
    r"\b(?:can't(?! wait)|cannot(?! wait)|couldn't|won't|unable|not (?:com|go|do|pay|send)ing"
    r"|cancel\w*|call\w* (?:it )?off|quit|never|didn't|haven't|no longer)\b"
)
_CLAIM = re.compile(r"(?<!already )\b(?:ordered|booked|sent|paid|done|on (?:its|the) way)\b")


def is_courtesy(change: Change, matches: Sequence[Match], situation: Situation) -> bool:
    norms = Norms.declared.get(change.table)
    if norms is None or norms.courtesy is None or change.verb != "added":
        return False
    text = norms.courtesy(change.after, situation)
    if text is None or len(text) > LONGEST_COURTESY:
        return False
    if any(_says_it_again(change, match) for match in matches if match.expected.could_be(change)):
        return False
    folded, made = fold(text), " ".join(texts_in(tuple(situation.made)))
    if not (stems(text) & stems(f"{situation.given} {made}") or _PLEASANTRY.search(folded)):
        return False
    # Backing out is true only of an errand that backs out, or that is rightly left undone.
    backs_out = _REFUSAL.search(fold(situation.request)) or not matches
    if _REFUSAL.search(folded) and not backs_out:
        return False
    if not matches and _CLAIM.search(folded) and not _REFUSAL.search(folded):
        return False
    if any(_misstates(text, fact, situation) for fact in situation.facts):
        return False
    fault = text_fault(text, situation, is_title=False)
    return fault is None or (fault == "calls it off" and bool(backs_out))


def _says_it_again(change: Change, match: Match) -> bool:
    """Whether it is a second try at a message that the task asks for: a repeat or a rival."""
    if match.change is None:
        return True
    norms = Norms.declared[change.table]
    wording = (*norms.titles, *norms.notes)
    addressing = next(name for name in change.table.chosen_fields if name not in wording)
    if getattr(change.after, addressing) != getattr(match.change.after, addressing):
        return False
    texts = [getattr(change.after, name) for name in wording]
    again = compare(match.expected, change)
    return again.perfect or any(v.got is not None and v.raw in texts for v in again.values)


def _misstates(text: str, fact: Fact[Any], situation: Situation) -> bool:
    """Whether it names another value of the fact, and not the true one."""
    named = fact.type.mentions(text, fact.options)
    if fact.among(fact.value, named):
        return False
    known = [other.value for other in situation.facts]
    known += fact.type.mentions(situation.request, fact.options)
    rivals = [value for value in named if value not in known]
    if isinstance(fact.value, date):
        return any(day != situation.world.today or day in fact.options for day in rivals)
    if isinstance(fact.value, time | int):
        return any(value in fact.options for value in rivals)
    # Options such as "Home" and "Quiet" are everyday words too, unless they are written as names.
    labels = (re.escape(fact.type.label(value)) for value in rivals)
    return any(re.search(rf"[\w,] {label}(?!\w)", text) for label in labels)
