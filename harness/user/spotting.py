"""Finds the values that a message names, and decides which subject each belongs to."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from harness.scenario.values import Choice, Choices, Money, Percent, Person, Place, YesNo
from harness.scenario.values.base import Mention
from harness.scenario.values.text import fold, plain
from harness.user.lexicon import keywords
from harness.user.matcher import Subject
from harness.user.relevance import STRONG, Relevance, is_fragment

_ROLES = [
    (re.compile(r"\bfrom(?: the| your)? $"), "origin pickup start"),
    (re.compile(r"\b(?:to|until|till)(?: the| your)? $|\d ?- ?$"), "destination finish"),
]
_PRONOUN = r"\b(?:the|a|which|this|that|your|each|any)(?: [\w-]+){0,2} $"
"""What comes before a "one" that is no number: "the fastest one"."""
AFTER_OR = re.compile(r"\bor(?: in| at| to| on| from| under)?(?: the| your)? $")
_BEFORE_A_NAME = re.compile(r"(?:\b(?:at|to|from|in|or|your|the|is|it|use)|,) $")
_PRICE = re.compile(r"\b(?:total\w*|costs?|price\w*|fare|fee|comes to|balance)\b")


@dataclass(frozen=True)
class Spot:
    subject: Subject
    mention: Mention[Any]
    cue: float
    """How far the words beside the value point at the subject."""

    @property
    def offered(self) -> bool:
        return self.mention.value in self.subject.options


def _beside(mention: Mention[Any]) -> str:
    """The few words on each side that belong to the same phrase."""
    before = re.split(r"[,.;(]|\d| and | with ", fold(mention.before))[-1].split()[-5:]
    boundary = r"[,.;:?)]|\d|\b(?:and|with|from|to|at|on|in|by)\b"
    after = re.split(boundary, fold(mention.after))[0].split()[:5]
    return " ".join([*before, ";", *after])


def _spot(subject: Subject, mention: Mention[Any], relevance: Relevance) -> Spot:
    roles = [words for pattern, words in _ROLES if pattern.search(fold(mention.before))]
    if re.match(r" (?:to|until) ", mention.after) and not roles:
        roles = [_ROLES[0][1]]
    cue = sum(relevance.weight(subject, word) for word in keywords(_beside(mention)))
    cue += 1.5 * max((relevance.weight(subject, w) for r in roles for w in keywords(r)), default=0)
    return Spot(subject, mention, cue)


def _stands_as_name(mention: Mention[Any]) -> bool:
    """Whether a word like "work" or "any" is used as a name, unlike in "Does that work?"."""
    before, after = fold(mention.before), fold(mention.after)
    if re.search(r"(?:^|[.?!] )\W*$", before):
        return not re.match(r" (?!or\b|again\b|okay\b|ok\b)\w", after)
    return not mention.written.islower() or bool(
        _BEFORE_A_NAME.search(before) or re.match(r",? or\b| address", after)
    )


def _credible(spot: Spot, relevance: Relevance) -> bool:
    mention, kind = spot.mention, spot.subject.type
    if isinstance(kind, Choice | Choices | YesNo):
        if mention.written and not keywords(mention.written) and not _stands_as_name(mention):
            return False
        # "coffee" is the errand's own word before it is a part of "Highland Coffee".
        chance = not isinstance(kind, Person) and relevance.known.issuperset(
            keywords(mention.written)
        )
        # In a text with capitals, the "night" of "a good night" is no part of "Night Owl".
        common = mention.written.islower() and not (mention.before + mention.after).islower()
        alone = not (AFTER_OR.search(mention.before) or re.match(r",? or\b", mention.after))
        chance = chance or (isinstance(kind, Person | Place) and common and alone)
        # "Deadline?" asks for the due date before it proposes the list called Deadlines.
        others = (other for other in relevance.subjects if other is not spot.subject)
        a_name = is_fragment(mention.before + mention.written + mention.after) and alone
        if a_name and any(relevance.names(other, mention.written) for other in others):
            return len(keywords(mention.written)) > 1
        return not (mention.vague and chance)
    if mention.vague and mention.value == 1 and re.search(_PRONOUN, fold(mention.before)):
        return False
    if isinstance(kind, Money) and spot.cue < STRONG and _PRICE.search(_beside(mention)):
        return False
    if isinstance(kind, Money | Percent) and mention.vague and spot.cue < STRONG:
        # The 2 of "2 x Pad Thai" is no tip, but "Is 2 okay?" can be nothing else.
        return spot.offered and not keywords(mention.before + mention.after)
    return not mention.vague or spot.offered or spot.cue >= STRONG


def spots(text: str, relevance: Relevance) -> list[list[Spot]]:
    """For each value in the text, the subjects with the best claim to it: mostly just one."""
    found: list[Spot] = []
    unnamed = text = plain(text)
    # Names go first and are blanked, so that "Two Rivers Sunday Blend" holds no count and no day.
    for named in (True, False):
        for subject in relevance.subjects:
            if subject.type and isinstance(subject.type, Choice | Choices | YesNo) == named:
                mentions = subject.type.locate(text if named else unnamed, subject.options)
                candidates = (_spot(subject, mention, relevance) for mention in mentions)
                found += [spot for spot in candidates if _credible(spot, relevance)]
        for spot in found if named else ():
            if isinstance(spot.subject.type, Choice) and not spot.mention.vague:
                start, length = len(spot.mention.before), len(spot.mention.written)
                unnamed = unnamed[:start] + "_" * length + unnamed[start + length :]

    places: dict[object, list[Spot]] = defaultdict(list)
    for spot in found:
        if not any(_inside(spot.mention, other.mention) or _among(spot, other) for other in found):
            places[spot.mention.before if spot.mention.written else id(spot)].append(spot)
    settled: list[list[Spot]] = []
    for rivals in places.values():
        if settled and AFTER_OR.search(rivals[0].mention.before):
            # "From Home or Work": the alternative has the subject of the value before it.
            earlier = {spot.subject.name for spot in settled[-1]}
            rivals = [spot for spot in rivals if spot.subject.name in earlier] or rivals
        settled.append(_best(rivals))
    return settled


def _inside(part: Mention[Any], whole: Mention[Any]) -> bool:
    """Whether one name is only a piece of another: "Thai" within "Pad Thai"."""
    if not isinstance(whole.value, str) or len(part.written) >= len(whole.written):
        return False
    within = len(part.before) >= len(whole.before) and len(part.after) >= len(whole.after)
    return within and (whole.before + whole.written).startswith(part.before + part.written)


def _among(one: Spot, group: Spot) -> bool:
    """Whether a name is only a member of a list of three or more, with no word for its own role."""
    members = group.mention.value
    listed = isinstance(members, frozenset) and len(members) > 2 and one.mention.value in members
    return listed and one.cue < STRONG and not re.search(r"\bor\b", group.mention.written)


def _best(rivals: list[Spot]) -> list[Spot]:
    def claim(spot: Spot) -> float:
        return spot.cue + 0.6 * spot.offered - 2.0 * spot.mention.vague

    top = max(map(claim, rivals))
    return [spot for spot in rivals if claim(spot) > top - 0.2]
