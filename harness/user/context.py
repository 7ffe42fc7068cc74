"""What the statements around a question say about it, as in "I see Home and Work. Which one?"."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from harness.scenario.values.text import distinct, fold
from harness.user.lexicon import EVERYDAY, keywords, wanted_by
from harness.user.relevance import Relevance
from harness.user.spotting import Spot, spots

POINTS_BACK = re.compile(
    r"\bwhich (?:ones?|of|is|are|do|did|would|should|shall|works|suits)\b|\b(?:instead|one|it)\W*$"
    r"|\b(?:another|one in mind|in its place|what (?:suits|works))\b"
)
_FILLER = EVERYDAY | set(keywords("type tick suggest apply applies fill write follow accept"))

_PHRASE_END = re.compile(r"[.;:]\s|,? but |, (?:so|though)\b|,? and (?=I\b|the \w+ (?:is|will))")
_DONE = re.compile(
    r"(?:i|we)(?:'ll|'ve|'m| will| have| am| can| know| found| got| \w+ed| set| put| chose)\b"
    r"|will |.* (?:is|are|has been) (?:now )?(?:set|ready|saved|selected|scheduled|in the)\b"
)
_SNAG = re.compile(
    r"n't\b|\b(?:not?|nothing|cannot|needs?|missing|several|multiple|different|few|couple)\b"
    r"|\b(?:found|see|have) (?:two|three|four|five|six|[2-9])\b"
)
_UNAVAILABLE = re.compile(
    r"(?:n't| not| no longer) available| unavailable| sold out| out of stock|(?:n't| not) in stock"
    r"| (?:is|are|as)(?: all)? (?:closed|shut|offline|full|taken|gone)| can't be \w+ed"
)
_SEVERAL = re.compile(
    r"(?<!by )(?<!for )(?<!no )\b(?:several|multiple|many|few|different|couple of|two|three|four"
    r"|five|six|seven|eight|[2-9]) (?:(?!(?:on|at|in|of|for|and) )[\w-]+ ){0,2}?"
    r"(things (?:on|in)(?: \w+){1,3}|[\w-]+s(?: of \w+)?)\b"
)
_MISSING = re.compile(
    r"\b(?:needs?|requires|asks (?:for|about)|asking for|left is|missing|found no|there's no"
    r"|but no|without|mentioned|(?:n't|not) (?:say|give|mention|find|know|see|show|tell))"
    r"(?: to know)? ((?:[\w'-]+ ?){1,4})"
)


@dataclass(frozen=True)
class Context:
    """What surrounds a clause."""

    context: str = ""
    """The statements that lead up to it."""
    focus: str = ""
    """The last of them that report no step as done."""
    gap: str = ""
    """What they say is missing, or is to be chosen among: "the date", "rooms"."""
    listed: Collection[str] = ()
    """Subjects of which they list several values, or one that cannot be had."""
    settled: Collection[str] = ()
    """Subjects whose one value they give."""
    done: Collection[str] = ()
    """Subjects that they report as dealt with."""
    in_a_list: bool = False

    def leaning(self, text: str, relevance: Relevance) -> float:
        """How far a question depends on its context, from 0 to 1."""
        if not self.context:
            return 0
        words = set(keywords(text))
        if words <= _FILLER:
            return 1 if set(wanted_by(text)) <= {"choice"} else 0.7
        return 0.5 if words <= _FILLER | relevance.given or POINTS_BACK.search(fold(text)) else 0


def alternatives(found: list[list[Spot]]) -> list[str]:
    """The subjects of which a text offers several values."""
    names = [name for rivals in found for name in distinct(s.subject.name for s in rivals)]
    return distinct(name for name in names if names.count(name) > 1)


def context_of(relevance: Relevance, context: list[str], offered: list[str]) -> Context:
    if not context:
        return Context(listed=offered)
    text = ". ".join(context[-4:])
    phrases = [phrase for phrase in map(str.strip, _PHRASE_END.split(text)) if phrase]
    steps = [p for p in phrases if _DONE.match(fold(p)) and not _SNAG.search(fold(p))]
    focus = ". ".join([phrase for phrase in phrases if phrase not in steps][-2:])

    found = spots(_UNAVAILABLE.sub("", text), relevance)
    gap, wanting = _gap(focus, relevance)
    listed = alternatives(found) or wanting
    settled = {rivals[0].subject.name for rivals in found if len(rivals) == 1}
    done = {*relevance.named_in(". ".join(steps)), *_valued(". ".join(steps), relevance)}
    return Context(text, focus, gap, listed + offered, settled - {*listed}, done - {*listed})


def _gap(focus: str, relevance: Relevance) -> tuple[str, list[str]]:
    """The words for what is wanting, and the subjects that they stand for."""
    if gone := _UNAVAILABLE.search(focus):
        gap = re.split("[,.] ", focus[: gone.start()])[-1]
        return gap, _valued(gap, relevance)[-1:] or relevance.named_in(gap)
    # "There are four movies" lists them as well as their titles would.
    gaps = _SEVERAL.findall(fold(focus)) + _MISSING.findall(fold(focus))
    gap = max(reversed(gaps), key=lambda gap: bool(relevance.named_in(gap)), default="").strip()
    return gap, relevance.named_in(gap)


def _valued(text: str, relevance: Relevance) -> list[str]:
    return [rivals[0].subject.name for rivals in spots(text, relevance)]
