"""Scores how well each subject answers one clause."""

import re
from collections.abc import Callable, Sequence

from harness.task.values import YesNo
from harness.task.values.text import fold
from harness.user.lexicon import (
    CLOCK_CHECK,
    EVERYDAY,
    SMALL_TALK,
    compounds,
    keywords,
    related,
    wanted_by,
    wanted_of,
)
from harness.user.matcher import Subject
from harness.user.questions import question_about

Similarity = Callable[[str, str], float]

ENOUGH = 0.45
"""The score at which a clause is about a subject."""
STRONG = 0.75
"""The weight of a word that names a subject, as opposed to one that merely occurs with it."""

_MISFIT = -0.8

_TYPE_WORDS = {
    "time": "time",
    "day": "day",
    "count": "quantity",
    "length": "duration",
    "amount": "amount",
    "person": "person name",
    "place": "address place",
}
_ASKED_NOUN = re.compile(
    r"\b(?:which|what|how many|how much)(?:'s| is| are)?(?: (?:kind|type|sort))?(?: one)?(?: of)?"
    r"(?: the| your)? ((?:(?!(?:do|does|did|should|shall|would|will|is|are|for|to|at|of|from|in|on"
    r"|can|works?|you)\b)[\w'-]+ ?){1,3})"
)


def _word_weights(subject: Subject) -> dict[str, float]:
    wanted = wanted_of(subject.type)
    sources = [
        (subject.name, 1.0),
        (re.split(r" (?:for|to|at|from|in|on|with) ", subject.about)[0], 1.0),
        (subject.about, 0.7),
        (_TYPE_WORDS.get(wanted or "", ""), 0.6 if wanted == "amount" else 0.8),
        (" ; ".join(subject.type.questions if subject.type else ()), 0.5),
        *((question, 0.6) for question in subject.questions),
        *((" ".join(_ASKED_NOUN.findall(fold(question))), 0.9) for question in subject.questions),
    ]
    weights: dict[str, float] = {}
    for text, weight in sources:
        for word in keywords(text):
            for other, share in [(word, 1.0), *((near, 0.8) for near in related(word))]:
                weights[other] = max(weights.get(other, 0), weight * share)
    return weights


def _overlap(one: str, other: str) -> float:
    """The share of words that two questions have in common, empty words included."""
    first, second = (set(re.findall(r"\w+", fold(text))) for text in (one, other))
    return 2 * len(first & second) / max(1, len(first) + len(second))


class Relevance:
    """One task's subjects, with the words and question types that point at each."""

    def __init__(
        self, subjects: Sequence[Subject], instruction: str, similarity: Similarity | None
    ) -> None:
        self.subjects = subjects
        self.given = frozenset(keywords(instruction))
        self._similarity = similarity
        self._weights = {subject.name: _word_weights(subject) for subject in subjects}
        self.known = self.given.union(EVERYDAY, *self._weights.values())

    def weight(self, subject: Subject, word: str) -> float:
        """How far a word points at this subject rather than at another."""
        own = self._weights[subject.name].get(word, 0.0)
        others = [w.get(word, 0.0) for name, w in self._weights.items() if name != subject.name]
        rival = max(others, default=0.0)
        return own * min(1.0, max(0.5, 0.7 + own - rival))

    def cue(self, subject: Subject, text: str) -> float:
        """The evidence of a text's words. Those of the instruction say little unless asked for."""
        asked_nouns = keywords(" ".join(_ASKED_NOUN.findall(fold(text))))
        weights = []
        for word in keywords(text):
            familiar = word in self.given or word in EVERYDAY
            emphasis = 1.3 if word in asked_nouns else 0.5 if familiar else 1.0
            head = compounds(text).get(word)
            if head and head not in self.known:
                emphasis = 0.4  # a "gift message" is no gift
            weights.append(self.weight(subject, word) * emphasis)
        best = max(weights, default=0.0)
        return best + 0.6 * (sum(weights) - best)

    def _fit(self, subject: Subject, text: str) -> float:
        """Whether the subject is the kind of thing that the question word calls for."""
        wanted, own = wanted_by(text), wanted_of(subject.type)
        if not wanted:
            if own == "choice":
                return 0.3 if re.search(r"\bwhat\b", fold(text)) else 0.0
            # "What should I send?" asks for a thing, though it shares most words with "Where...".
            a_thing = re.search(r"\bwhat (?:should|shall|do|did|would) ", fold(text))
            return -0.3 if a_thing and own else 0.0
        shown = {kind for q in (subject.about, *subject.questions) for kind in wanted_by(q)}
        if wanted == ("choice",):
            if isinstance(subject.type, YesNo):
                return -0.3
            if own != "choice" and "which one" in fold(text):
                return 0.0
            return 0.5 if own == "choice" else 0.25 if own in ("person", "place", None) else 0.0
        if own in wanted:
            likelier = wanted[: wanted.index(own)] if own != "day" else ()
            return 0.5 if any(wanted_of(s.type) in likelier for s in self.subjects) else 0.8
        if own in ("choice", None):
            named = keywords(f"{subject.name} {subject.about}")
            nouns = keywords(" ".join(_TYPE_WORDS.get(kind, "") for kind in wanted))
            if shown & set(wanted) or any(related(noun) & set(named) for noun in nouns):
                return 0.7
            return -0.3
        if shown & set(wanted):
            return 0.4
        if not any(wanted_of(other.type) in wanted for other in self.subjects):
            # "Who is coming?" can stand for a head count, "When will you be there?" for a delay.
            if (
                wanted == ("person",)
                and own == "count"
                and self.weight(subject, *keywords("people"))
            ):
                return 0.6
            if wanted[0] == "time" and own == "length" and self.weight(subject, *keywords("late")):
                return 0.6
        return _MISFIT

    def _nearness(self, subject: Subject, text: str, similarity: Similarity) -> float:
        examples = [*subject.questions, question_about(subject.about), f"Which {subject.about}?"]
        examples += subject.type.questions if subject.type else ()
        first, second, *_ = sorted((similarity(text, e) for e in examples), reverse=True)
        return 0.7 * first + 0.3 * second

    def _is_a(self, noun: str, subject: Subject) -> bool:
        """Whether the model takes a noun for another name of the subject."""
        return self._similarity is not None and self._similarity(noun, subject.about) > 0.55

    def scores(self, text: str) -> dict[str, float]:
        words = keywords(text)
        strange = [word for word in words if word not in self.known]
        asked = " ".join(_ASKED_NOUN.findall(fold(text))).strip()
        unknown_noun = bool(keywords(asked)) and self.known.isdisjoint(keywords(asked))
        # "Which password?" is about something else, however well "which" fits a choice.
        doubt = 0.25 * min(len(strange), 2)
        if unknown_noun:
            doubt += 0.4
        if CLOCK_CHECK.search(fold(text)):
            return {subject.name: 0.0 for subject in self.subjects}
        fits = {subject.name: self._fit(subject, text) for subject in self.subjects}
        named = {
            subject.name
            for subject in self.subjects
            if any(self.weight(subject, word) >= STRONG for word in words if word not in self.given)
        }
        scores = {}
        for subject in self.subjects:
            cue, fit = self.cue(subject, text), fits[subject.name]
            # Words weigh less for a subject of the wrong kind, or where another one is named.
            misfit = fit == _MISFIT or (fit < 0 and max(fits.values()) >= 0.5)
            outdone = subject.name not in named and any(fits[name] >= fit for name in named)
            score = cue * (0.4 if misfit or outdone else 1.0) + fit
            if not (unknown_noun and self._is_a(asked, subject)):
                score -= doubt * (0.5 if cue >= STRONG else 1.0)
            score += 0.5 * max((_overlap(text, q) for q in subject.questions), default=0.0) ** 2
            if self._similarity:
                nearness = self._nearness(subject, text, self._similarity)
                small_talk = max(self._similarity(text, q) for q in SMALL_TALK)
                score += 1.5 * (nearness - 0.45) - 1.5 * max(0.0, small_talk - nearness - 0.1)
            scores[subject.name] = score
        return scores
