"""Tells which part of an errand some words are about: the alarm, the dinner, or the ride to it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from harness.scenario.values.text import fold
from harness.user.keywords.words import content_words, stem, stems
from harness.user.matcher import Subject

_ANY_PART = stems(
    "time day date start end length amount number kind type size note wording text message address"
    " place location card payment account recipient person people guests whether pay buy order book"
    " send take pickup delivery event monday tuesday wednesday thursday friday saturday sunday"
    " today tomorrow tonight week without okay"
)
"""Words of a description that fit any part of an errand."""
_ON_THE_SIDE = stems("alarm reminder ride balance")
"""Things with a time or a sum that follows from another part's."""
_SAME = {"car": "ride", "cab": "ride", "taxi": "ride", "film": "movie", "return": "back"}
_WEEKDAY = re.compile(r"\b[A-Z][a-z]+day\b")
_PHRASE_END = re.compile(r"[,;.?] |\d|\b(?:and|so|but|then)\b")


def things(text: str) -> list[str]:
    """The words that could name a part, in their order."""
    text = re.sub(r"\byours\b", "own", fold(text))
    words = (stem(_SAME.get(word.removesuffix("s"), word)) for word in content_words(text))
    return [word for word in words if word not in _ANY_PART]


@lru_cache(maxsize=2048)
def _own(subject: Subject) -> frozenset[str]:
    return frozenset(things(" ".join([subject.about, subject.name, *subject.questions])))


@lru_cache(maxsize=64)
def _parts(subjects: tuple[Subject, ...]) -> frozenset[str]:
    """A word that several descriptions share names a part, as in "alarm label", "alarm sound"."""
    counts = Counter(word for subject in subjects for word in set(things(subject.about)))
    return frozenset(word for word, count in counts.items() if count > 1) | _ON_THE_SIDE


def elsewhere(subject: Subject, before: str, after: str, subjects: Sequence[Subject]) -> bool:
    """Whether a value between these words is another part's: "the alarm for 8:20" is no dinner's."""
    if not things(subject.about):  # a plain "time" is that of the whole errand
        return False
    own = _own(subject)
    after = re.sub(r"^ ?- ?[\d:]+", "", after)  # the rest of "8-10 AM"
    phrase = _PHRASE_END.split(fold(before))[-1], _PHRASE_END.split(fold(after))[0]
    named = [word for word in things(" ".join(phrase)) if word in own | _parts(tuple(subjects))]
    if not named:
        return False
    if named[0] in own:  # with an alarm on two days, "the alarm" need not be Friday's
        abouts = (s.about for s in subjects if named[0] in things(s.about))
        days, own_days = set(_WEEKDAY.findall(" ".join(abouts))), _WEEKDAY.findall(subject.about)
        unsaid = any(day not in f"{before} {after}".title() for day in own_days)
        return named[0] in _ON_THE_SIDE and len(days) > 1 and unsaid
    # "The car to dinner at 5:35" is the car's time, whereas "Gabe's coffee at 8" is the coffee's.
    return named[0] in _ON_THE_SIDE or own.isdisjoint(named)


def singled_out(rivals: Sequence[Subject], texts: Iterable[str]) -> str | None:
    """The subject that the first text to name any of them names best."""
    shared = frozenset.intersection(*map(_own, rivals))
    for words in map(things, texts):
        fits = {s.name: len((_own(s) - shared).intersection(words)) for s in rivals}
        if best := max(fits.values()):
            first, *others = (name for name, fit in fits.items() if fit == best)
            return None if others else first
    return None
