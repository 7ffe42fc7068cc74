"""Finds the values that a text names, and the subjects that each may belong to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.scenario.values import Choice, Choices, Count, Day, Minutes, Money, Person, Time, YesNo
from harness.scenario.values.base import Mention
from harness.scenario.values.text import fold, plain, vocabulary
from harness.user.keywords.scope import elsewhere
from harness.user.keywords.words import content_words, stems
from harness.user.matcher import Subject

_NAMES = Choice | Choices | YesNo
_ROLES = {
    r"\b(?:from|out of)(?: the| your)? $": "origin pickup start source from departure checkin first",
    r"\b(?:to|into|until|till|back)(?: on| the| your)? $": "destination return checkout last end",
    r"\b(?:cc|cc'ing|copy|copying)(?: in)?:? $": "cc copied",
}
_PRICE = re.compile(r"\b(?:total\w*|costs?|price\w*|fare|fees?|comes? to|balance|each|delivery)\b")
_REPLACED = re.compile(
    r"\b(?:rather than|instead of|in place of|not)(?: (?:the|your|his|her|their|usual|regular|old))* $"
    r"|\b(?:mov|switch|chang|push|shift)\w+ (?:\w+ ){0,3}from (?:the |your )?(?:usual )?$"
)
_EVERYDAY = vocabulary(
    "home work standard regular general personal none other default friends family team public"
    " private low high normal medium small large first second morning evening light dark mobile"
    " delivery pickup best fast daily weekly business now today everyone auto original off on"
)
"""Names of options that are also ordinary words of a message."""


@dataclass(frozen=True)
class Spot:
    """One value in a text."""

    values: dict[str, Any]
    """What it is for each subject with a claim to it."""
    written: str
    offered: bool
    """It is among the app's options."""
    faint: bool
    """The words may well mean something else, as "work" does in "my work trip"."""
    alternative: bool
    """It stands beside an "or"."""


@dataclass(frozen=True)
class _Candidate:
    subject: Subject
    mention: Mention[Any]

    @property
    def offered(self) -> bool:
        return self.mention.value in self.subject.options

    @property
    def beside(self) -> str:
        """The few words on each side that belong to the same phrase."""
        before = re.split(r"[,.;(]|\d| and | with ", fold(self.mention.before))[-1].split()[-5:]
        boundary = r"[,.;:?)]|\d|\b(?:and|with|from|to|at|on|in|by)\b"
        return " ".join([*before, *re.split(boundary, fold(self.mention.after))[0].split()[:5]])

    @property
    def own_words(self) -> set[str]:
        return stems(f"{self.subject.name} {self.subject.about}")

    @property
    def cue(self) -> int:
        """How many words beside the value name the subject or its role."""
        named = f"{self.subject.name} {self.subject.about}".replace("_", " ").replace("-", "")
        roles = (w for key, w in _ROLES.items() if re.search(key, fold(self.mention.before)))
        in_role = any(set(words.split()) & set(named.split()) for words in roles)
        return len(self.own_words & stems(self.beside)) + in_role


def spots(text: str, subjects: Sequence[Subject], asking: bool) -> list[Spot]:
    found: list[_Candidate] = []
    unnamed = text = plain(text)
    # Names go first and are blanked, so that "Two Rivers Sunday Blend" holds no count and no day.
    for subject in subjects:
        if isinstance(subject.type, _NAMES):
            found += [_Candidate(subject, m) for m in subject.type.locate(text, subject.options)]
    for mention in (one.mention for one in found if isinstance(one.subject.type, Choice)):
        if not mention.vague:
            start, length = len(mention.before), len(mention.written)
            unnamed = unnamed[:start] + "_" * length + unnamed[start + length :]
    for subject in subjects:
        if subject.type and not isinstance(subject.type, _NAMES):
            found += [_Candidate(subject, m) for m in subject.type.locate(unnamed, subject.options)]

    places: dict[tuple[bool, str, int], list[_Candidate]] = {}
    for one in found:
        if not any(_inside(one, other) for other in found):
            key = isinstance(one.subject.type, _NAMES), one.mention.before
            # The same words can give a subject two values: "June 2-3".
            again = any(other.subject is one.subject for other in places.get((*key, 0), ()))
            places.setdefault((*key, again), []).append(one)
    return [_spot(rivals, text, asking, len(places) == 1, subjects) for rivals in places.values()]


def _spot(
    rivals: list[_Candidate], text: str, asking: bool, alone: bool, subjects: Sequence[Subject]
) -> Spot:
    def claim(one: _Candidate) -> tuple[bool, bool, bool, int]:
        further = len(one.own_words & stems(text)) if alone else 0
        # In "Jamie's share of the $108 bill", the sum is one that only the bill can have.
        telling = isinstance(one.subject.type, Money) and one.offered and one.cue > 0
        return not _faint(one, text, asking), not one.mention.vague, telling, one.cue or further

    def belongs(one: _Candidate) -> bool:
        kind, mention = one.subject.type, one.mention
        if isinstance(kind, _NAMES) and not isinstance(kind, Person):
            return True  # such a name tells by itself what it is
        if isinstance(kind, Count) and not mention.vague:
            return True  # and so does a unit
        return not elsewhere(one.subject, mention.before, mention.after, subjects)

    owners = list(filter(belongs, rivals))
    rivals = owners or rivals
    best = max(map(claim, rivals))
    rivals = [one for one in rivals if claim(one) == best]
    rivals = [one for one in rivals if one.offered] or rivals
    mention = rivals[0].mention
    after_or = re.search(r"\bor(?: [\w+-]+){0,3} \W?$", mention.before)
    alternative = after_or or re.match(r"(?: [\w-]+){0,3},? or\b", mention.after)
    alternative = alternative or re.search(r"\bor\b", mention.written)
    values = {one.subject.name: one.mention.value for one in rivals if owners}
    return Spot(values, mention.written, rivals[0].offered, not best[0], bool(alternative))


def _inside(part: _Candidate, whole: _Candidate) -> bool:
    """Whether one name is only a piece of another: "Thai" within "Pad Thai"."""
    small, large = part.mention, whole.mention
    among_others = isinstance(large.value, frozenset) and isinstance(part.subject.type, Person)
    if len(small.written) >= len(large.written) or not (
        isinstance(large.value, str) or among_others
    ):
        return False
    within = len(small.before) >= len(large.before) and len(small.after) >= len(large.after)
    return within and (large.before + large.written).startswith(small.before + small.written)


def _faint(one: _Candidate, text: str, asking: bool) -> bool:
    mention, kind = one.mention, one.subject.type
    before, after, written = fold(mention.before), fold(mention.after), mention.written
    paired = bool(re.search(r"\bor(?: \w+){0,2} $", before) or re.match(r",? or\b", after))
    terse = asking and not content_words(before + after)
    if _REPLACED.search(before):
        return True
    if isinstance(kind, _NAMES):
        if isinstance(kind, Choices) and len(mention.value) < 2 and not (one.offered or one.cue):
            return True  # one name of several
        if re.match(r"'s\b", after) or (written.endswith("'s") and isinstance(kind, Person)):
            return not asking or not terse  # "Sam's email says"
        if mention.vague and written.islower() and re.search(r"\b(?:that|this) the $", before):
            return True  # "Is that the park?" points back, and names no park
        if not written.islower() and re.search(r"\w", before):
            return mention.vague and not isinstance(kind, Person) and not (asking or one.cue)
        if paired or (terse and not re.search(r"\b(?:i|you|they|we|that|this) $", before)):
            return stems(written) <= one.own_words and mention.vague
        if mention.vague:
            return not (isinstance(kind, Person) and not written.islower())
        common = fold(written) in _EVERYDAY or not content_words(written)
        named = asking and re.search(r"\b(?:at|to|from|in|use|is it)(?: your)? $", before)
        return common and not one.cue and not (named and not re.match(r" (?!address)\w", after))
    ends_span = isinstance(kind, Time) and re.search(r"\d(?: ?[ap]m)? ?- ?$", before)
    if ends_span and not re.search(r"\b(?:end|finish)", one.subject.about):
        return True  # the 3 of "1-3 PM"
    if mention.vague:  # a bare number
        if written == "1" and not re.search(r"\b1\b|\b(?:just|only|for) one\b", fold(text)):
            return not (one.offered and paired)  # "the cheapest one"
        said_alone = terse or paired or (asking and re.match(r"\W*$", after))
        return not (one.offered and (one.cue or said_alone) and not before.endswith("the "))
    if isinstance(kind, Money):
        plain_sum = "amount" in one.subject.about and "$" not in before + after
        priced = _PRICE.search(one.beside)
        return not (one.cue or (not priced and (one.offered or plain_sum or terse)))
    # "Your 8:15 scan" and "her May 12 post" point at something that is already there.
    owned = re.search(r"\b(?:your|her|his|their) $", before) and re.match(
        r" (?!and|the)\w{3}", after
    )
    if owned or re.match(r"'s\b", after):
        return not (one.cue or terse)
    if isinstance(kind, Minutes) and re.match(r" (?:reminder|alert|notice|walk|drive)", after):
        return not stems(after.split()[0]) & one.own_words
    if isinstance(kind, Day):
        near = mention.value <= kind.today or re.match("to(?:morrow|night|day)", written)
        return not (one.offered and (not near or one.cue or terse or paired)) and not (
            terse or (one.cue and not near)
        )
    return isinstance(kind, Minutes | Count) and not (one.offered or one.cue or terse)
