"""The words and question types that point at each subject."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from harness.scenario.values import YesNo
from harness.scenario.values.text import fold
from harness.user.lexicon import (
    EVERYDAY,
    OPPOSITES,
    Wanted,
    compounds,
    content_words,
    keywords,
    related,
    wanted_by,
    wanted_of,
)
from harness.user.matcher import Subject

STRONG = 0.75
"""The weight of a word that names a subject, as opposed to one that merely occurs with it."""

MISFIT = -0.8

_LEADING = 5
"""Examples that supply keywords. Later ones are more roundabout, and their words mislead."""

_TYPE_WORDS = {
    "time": "time",
    "day": "day",
    "count": "quantity",
    "length": "duration",
    "amount": "amount",
    "person": "person name",
    "place": "address place",
}
_SENTENCE = re.compile(
    r"\b(?:wh(?:at|ich|o|om|ose|en|ere|y)|how|is|are|do|did|should|shall|i|you)\b"
)
_ASKED_NOUN = re.compile(
    r"\b(?:which|whose|what|how many|how much|(?:have|there|want|like) an?|any|tell me|give me|specify"
    r"|provide|confirm|know)(?:'s| is| are| was)?(?: (?:kind|type|sort))?(?: one)?(?: of)?"
    r"(?: the| your)? ((?:(?!(?:do|does|did|should|shall|would|will|is|are|for|to|at|of|from|in|on"
    r"|can|what|which|who|when|where|how|if|works?|you|with"
    r"|was|were|have|has|suits?|next|this)\b)[\w'-]+ ?){1,3})"
)


@lru_cache(maxsize=4096)
def asked_noun(text: str) -> str:
    """What a question word asks for: "delivery time" in "What delivery time suits you?"."""
    if is_fragment(text):
        return fold(text).strip("?. ")
    return " ".join(_ASKED_NOUN.findall(fold(text))).strip()


def is_fragment(text: str) -> bool:
    """Whether it is a few words with no verb or question word: "Delivery time?"."""
    return len(text.split()) <= 3 and not _SENTENCE.search(fold(text))


def kind_of(subject: Subject) -> Wanted | None:
    """The kind of its answer. Where there is no type, its name or first example may show it."""
    if subject.type:
        return wanted_of(subject.type)
    shown = (wanted_by(text) for text in (f"what {subject.about}", *subject.questions[:1]))
    return next((kinds[0] for kinds in shown if kinds and kinds[0] != "choice"), None)


def _shared_by_options(subject: Subject) -> str:
    """Words that several options have, and so name their kind: "popcorn", "room"."""
    if subject.type is None or wanted_of(subject.type) != "choice":
        return ""
    labels = (content_words(subject.type.label(option)) for option in subject.options)
    counts = Counter(word for words in labels for word in words)
    return " ".join(word for word, count in counts.items() if count > 1)


def _word_weights(subject: Subject) -> dict[str, float]:
    wanted, leading = kind_of(subject), subject.questions[:_LEADING]
    sources = [
        (subject.name, 1.0),
        (re.split(r" (?:for|to|at|from|in|on|with) ", subject.about)[0], 1.0),
        (subject.about, 0.7),
        (_shared_by_options(subject), 0.8),
        (_TYPE_WORDS.get(wanted or "", ""), 0.6 if wanted == "amount" else 0.8),
        (" ; ".join(subject.type.questions if subject.type else ()), 0.5),
        *((question, 0.6) for question in leading),
        *((asked_noun(question), 0.9) for question in leading),
    ]
    weights: dict[str, float] = {}
    for text, weight in sources:
        for word in keywords(text):
            for other, share in [(word, 1.0), *((near, 0.8) for near in related(word))]:
                weights[other] = max(weights.get(other, 0), weight * share)
    return weights


class Relevance:
    """One task's subjects, with the words and question types that point at each."""

    def __init__(self, subjects: Sequence[Subject], instruction: str) -> None:
        self.subjects = subjects
        self.given = frozenset(keywords(instruction))
        self.instruction = instruction
        self._weights = {subject.name: _word_weights(subject) for subject in subjects}
        self.known = self.given.union(EVERYDAY, *self._weights.values())

    def weight(self, subject: Subject, word: str) -> float:
        """How far a word points at this subject rather than at another."""
        own = self._weights[subject.name].get(word, 0.0)
        if not own:
            return 0.0
        others = [w.get(word, 0.0) for name, w in self._weights.items() if name != subject.name]
        rival = max(others, default=0.0)
        return own * min(1.0, max(0.5, 0.7 + own - rival))

    def cue(self, subject: Subject, text: str) -> float:
        """The evidence of a text's words. Those of the instruction say little unless asked for."""
        asked_nouns = keywords(asked_noun(text))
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

    def fit(self, subject: Subject, text: str) -> float:
        """Whether the subject is the kind of thing that the question word calls for."""
        wanted, own = wanted_by(text), kind_of(subject)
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
            return 0.5 if any(kind_of(s) in likelier for s in self.subjects) else 0.8
        if own in ("choice", None):
            named = keywords(f"{subject.name} {subject.about}")
            nouns = keywords(" ".join(_TYPE_WORDS.get(kind, "") for kind in wanted))
            if shown & set(wanted) or any(related(noun) & set(named) for noun in nouns):
                return 0.7
            return -0.3
        if shown & set(wanted):
            return 0.4
        if not any(kind_of(other) in wanted for other in self.subjects):
            # "Who is coming?" can stand for a head count, "When will you be there?" for a delay.
            if (
                wanted == ("person",)
                and own == "count"
                and self.weight(subject, *keywords("people"))
            ):
                return 0.6
            if wanted[0] == "time" and own == "length" and self.weight(subject, *keywords("late")):
                return 0.6
        return MISFIT

    def opposes(self, subject: Subject, text: str) -> bool:
        """Whether the text asks for the subject's opposite: the drop-off, and not the pick-up."""
        own, words = keywords(subject.about), keywords(text)
        return set(own).isdisjoint(OPPOSITES.keys() & words) and any(
            OPPOSITES.get(w) in own for w in words
        )

    def names(self, subject: Subject, text: str) -> bool:
        """Whether the text has a word for the subject itself, even one from the instruction."""
        return any(self._weights[subject.name].get(word, 0) >= STRONG for word in keywords(text))

    def named_in(self, text: str) -> list[str]:
        return [subject.name for subject in self.subjects if self.names(subject, text)]
