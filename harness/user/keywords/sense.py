"""Corrects the classifier's chances where likeness of meaning misleads."""

import re
from collections.abc import Sequence

from harness.scenario.values.text import fold, vocabulary
from harness.user.keywords.features import Question
from harness.user.keywords.words import (
    QUESTION_WORDS,
    all_words,
    content_words,
    kind_of,
    question_word,
)
from harness.user.matcher import Subject

_CANNOT_BE = {
    "time": ("place", "person", "amount"),
    "day": ("place", "person", "amount"),
    "place": ("time", "day", "count", "length", "amount"),
    "person": ("time", "day", "length", "amount"),
}
"""For what a question word calls for, the kinds of value that never answer it."""
_OPPOSITES = [
    tuple(map(vocabulary, pair))
    for pair in (
        ("pickup origin", "dropoff destination"),
        ("departure depart outbound out checkin", "return home checkout"),
        ("start begin", "end finish"),
    )
]
_KIND_WORDS = vocabulary("time day date address schedule")


def sensible(
    chances: dict[str, float], question: Question, subjects: Sequence[Subject]
) -> tuple[dict[str, float], float]:
    """The chances, and how much of them was taken away."""
    asking, words = question_word(question.text), set(content_words(question.text))
    wanted, found = QUESTION_WORDS.get(asking, ()), dict.fromkeys(chances, 0.0)
    known = [subject for subject in subjects if subject.name in chances]
    fitting = [s.name for s in known if s.type and kind_of(s.type) in wanted]
    if ends := re.search(r"^where\b.*\b(to|from)\W*$", fold(question.text)):
        words.add("destination" if ends[1] == "to" else "origin")
    if re.search(r"\b(?:fly|flying|head|heading) out\b", fold(question.text)):
        words.add("outbound")
    bare = words <= _KIND_WORDS and len(question.text.split()) <= 2 + 3 * len(words)
    if len(fitting) > 1 and bare and not (question.before or question.in_a_list):
        # "What time?", where there are two, means neither for sure.
        return found, 0
    named = [s.name for s in known if words - {"preferences"} == set(content_words(s.about))]
    if len(named) == 1 and not bare and chances[named[0]] > 0.5:  # its description, and no more
        return found | {named[0]: sum(chances.values())}, 0
    never = _CANNOT_BE.get(wanted[0], ()) if wanted and not question.polar else ()
    if fold(question.text).startswith("why "):
        never = ("time", "day", "count", "length", "amount")
    elif not re.match(r"(?:\w+ )?(?:wh|how)", fold(question.text)):
        never = ()
    for subject in known:
        kind = kind_of(subject.type)
        said = subject.about.split(" ")[0] if kind == "untyped" else kind  # "day to pay the bill"
        if said in never and asking not in map(question_word, subject.questions):
            continue
        twins = (s for s in known if kind_of(s.type) == kind and _opposite(subject, s, words))
        found[next(twins, subject).name] += chances[subject.name]
    return found, sum(chances.values()) - sum(found.values())


def _opposite(taken: Subject, other: Subject, words: set[str]) -> bool:
    """Whether the words name the other end of a trip or a span than the subject taken."""
    own, theirs = (
        {*content_words(f"{s.name} {s.about}"), *all_words(s.name)} for s in (taken, other)
    )
    sides = (sides for pair in _OPPOSITES for sides in (pair, pair[::-1]))
    return any(
        own & this and not words & this and words & that and theirs & that for this, that in sides
    )
