"""Measures how well a question fits each subject and each act. The classifier weighs the result."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from harness.scenario.values.text import fold
from harness.user.keywords.library import ACTS, Library
from harness.user.keywords.vectors import Vector, encode, unit
from harness.user.keywords.words import (
    KINDS,
    QUESTION_WORDS,
    asked_noun,
    content_words,
    kind_of,
    question_word,
    stem,
    stems,
)
from harness.user.matcher import Subject
from harness.user.questions import phrase

_EXAMPLES, _WORDS = 12, 24
"""The most examples of a subject, and words of a text, that are compared."""
_TURNS_OF_PHRASE = [
    re.compile(source)
    for source in (
        r"\bor\b",
        r"^(?:should|shall|can|may) i\b|\bme to\b|\bok(?:ay)? to\b",
        r"\b(?:also|too|as well)\b",
        r"\b(?:instead|another|other|else|alternative)\b",
        r"\b(?:usual|normal|regular|always|typical|same)",
        r"\b(?:right|correct|ok|okay|fine|good|go ahead|proceed)\b",
        r"^(?:did|was|were|has|have)\b|\bdid you\b",
        r"\bwhich (?:ones?|of|is|are|do|did|would|should|shall)\b|^which\W*$",
        r"\bany(?:thing)?\b|\beverything\b",
        r"\bfrom\b",
        r"\bto\W*$|^to\b",
    )
]


@dataclass(frozen=True)
class Question:
    """One thing that a message asks, with what stands around it."""

    text: str
    polar: bool = False
    before: str = ""
    """The nearest statement."""
    gap: str = ""
    """The nearest statement that something is missing, unavailable or to be chosen."""
    counts: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """For each subject, how many of its values are in the question, `before`, `gap`, a plan, and
    the whole message."""
    in_a_list: bool = False


def features(
    question: Question, subjects: Sequence[Subject], request: str, library: Library
) -> Vector:
    """One row for each subject, then one for each act."""
    fit = _Fit(subjects, request, library)
    text, folded = question.text, fold(question.text)
    wanted = QUESTION_WORDS.get(question_word(text), ())
    kinds = [kind_of(subject.type) for subject in subjects]
    own = [
        [
            kind in wanted,
            kind in wanted[:1],
            kind in wanted and kinds.count(kind) == 1,
            *(n >= least for n in question.counts.get(s.name, (0,) * 5) for least in (1, 2)),
        ]
        for s, kind in zip(subjects, kinds, strict=True)
    ]
    rows = len(subjects) + len(ACTS)
    noun = asked_noun(text)
    measured = np.hstack(
        [
            fit.by_library(text),
            fit.by_library(question.gap)[:, :4],
            fit.by_library(question.before)[:, :4],
            *(
                _padded(block, rows)
                for block in (
                    np.array(own, np.float32).reshape(len(subjects), 13),
                    fit.by_sentence(text),
                    fit.by_examples(text),
                    fit.by_words(text),
                    fit.by_words(noun),
                    fit.by_sentence(" ".join(content_words(noun)))[:, :3],
                    fit.by_sentence(question.before)[:, :3],
                    fit.by_words(question.before)[:, :6],
                    fit.by_sentence(question.gap)[:, :3],
                    fit.by_words(question.gap)[:, :6],
                )
            ),
        ]
    )
    # What the best other subject has: a subject is chosen against its rivals.
    ranked = np.sort(np.vstack([measured[: len(subjects)], measured[:2] * 0]), axis=0)
    rivals = np.where(measured >= ranked[-1], ranked[-2], ranked[-1])
    words = content_words(text)
    fresh = [word for word in words if stem(word) not in fit.given]
    shared = [
        question.polar,
        question.in_a_list,
        bool(question.before),
        bool(question.gap),
        not words,
        not fresh,
        min(len(fresh), 5) / 3,
        bool(content_words(noun)),
        bool(stems(noun) & fit.given),
        len(text.split()) <= 3,
        float(encode(text) @ encode(request)),
        *(key == question_word(text) for key in QUESTION_WORDS),
        *(bool(turn.search(folded)) for turn in _TURNS_OF_PHRASE),
    ]
    what = [[kind == other for other in (*KINDS, *ACTS)] for kind in (*kinds, *ACTS)]
    parts = [measured, rivals, _padded(fit.of_subjects(), rows), what, np.tile(shared, (rows, 1))]
    return np.hstack(parts).astype(np.float32)


def _padded(block: Vector, rows: int) -> Vector:
    return np.vstack([block, np.zeros((rows - len(block), block.shape[1]), np.float32)])


@dataclass(frozen=True)
class _Profile:
    """What a subject is compared by."""

    texts: Vector
    """Its description, options, name, plain question, and the mean of its examples."""
    examples: Vector
    general: Vector
    """The example questions of its type."""
    question_words: frozenset[str]
    words: Vector
    roots: tuple[str, ...]
    """The stem of each of `words`, which are those of its description and name."""
    head: int
    """Which of them is the description's main noun."""
    taught: frozenset[str]
    listed: frozenset[str]
    """The stems of its examples, and those of its options."""


def _matrix(texts: Sequence[str]) -> Vector:
    """With one row of zeros if there are no texts."""
    return np.array([encode(text) for text in texts] or [encode("") * 0])


@lru_cache(maxsize=2048)
def _profile(subject: Subject) -> _Profile:
    name, about, examples = subject.name.replace("_", " "), subject.about, subject.questions
    labels = sorted(map(subject.type.label, subject.options)) if subject.type else []
    options = ", ".join(labels[:: len(labels) // 8 + 1]) or about
    texts = _matrix([about, options, name, f"What is {phrase(about)}?"])
    own = _matrix(examples[:_EXAMPLES])
    words = content_words(f"{about} {name}") or (name,)
    head = content_words(re.split(" (?:of|for|to|on|in|from|who) ", about)[0])
    return _Profile(
        np.vstack([texts, unit(own.sum(axis=0))]),
        own,
        _matrix(subject.type.questions if subject.type else ()),
        frozenset(map(question_word, examples)),
        _matrix(words),
        tuple(map(stem, words)),
        words.index(head[-1]) if head and head[-1] in words else 0,
        frozenset(stems(" ".join(examples[:_EXAMPLES]))),
        frozenset(stems(options)),
    )


class _Fit:
    def __init__(self, subjects: Sequence[Subject], request: str, library: Library) -> None:
        self.subjects, self.library = subjects, library
        self.request, self.given = request, stems(request)
        self.profiles = [_profile(subject) for subject in subjects]
        size = library.abouts.shape[1]
        self.texts = np.array([p.texts for p in self.profiles], np.float32).reshape(-1, 5, size)
        self.alike = np.maximum(*(self.texts[:, row] @ library.abouts.T for row in (0, 2)))
        """How like each subject's description is to each description in the library."""
        self.kinds = np.array([*(kind_of(subject.type) for subject in subjects), *ACTS])

    def of_subjects(self) -> Vector:
        rows = [
            [
                bool(subject.questions),
                min(len(subject.questions), _EXAMPLES) / _EXAMPLES,
                len(self.given.intersection(profile.roots)) / len(profile.roots),
                profile.texts[0] @ encode(self.request),
                min(len(profile.roots), 4) / 4,
            ]
            for subject, profile in zip(self.subjects, self.profiles, strict=True)
        ]
        return np.array(rows, np.float32).reshape(-1, 5)

    def by_library(self, text: str) -> Vector:
        if not text:
            return np.zeros((len(self.kinds), 9), np.float32)
        rows, near = self.library.nearest(encode(text))
        same = (self.kinds[:, None] == self.library.kinds[rows]).astype(np.float32)
        alike = np.vstack([self.alike[:, self.library.about[rows]], same[len(self.subjects) :]])
        sharp, soft = (np.exp((near - near.max()) / heat) for heat in (0.04, 0.1))
        sharp, soft = sharp / sharp.sum(), soft / soft.sum()
        columns = [
            alike**3 @ soft,
            alike**3 @ sharp,
            (near * alike).max(axis=1),
            same @ soft,
            same @ sharp,
            alike @ sharp,
            (near * (alike > 0.8)).max(axis=1),
            (near * alike * same).max(axis=1),
            (near * same).max(axis=1),
        ]
        return np.array(columns, np.float32).T

    def by_sentence(self, text: str) -> Vector:
        return self.texts @ encode(text) * np.float32(bool(text))

    def by_examples(self, text: str) -> Vector:
        vector, word = encode(text), question_word(text)
        rows = [
            [(p.examples @ vector).max(), (p.general @ vector).max(), word in p.question_words]
            for p in self.profiles
        ]
        return np.array(rows, np.float32).reshape(-1, 3)

    def by_words(self, text: str) -> Vector:
        words, profiles = content_words(text)[-_WORDS:], self.profiles
        if not words or not profiles:
            return np.zeros((len(profiles), 11), np.float32)
        vectors, roots = _matrix(words), [stem(word) for word in words]
        fresh = np.array([root not in self.given for root in roots])
        # One row for each word of each subject, and one column for each word of the text.
        exact = np.array([root for p in profiles for root in p.roots])[:, None] == np.array(roots)
        alike = np.maximum(np.vstack([p.words for p in profiles]) @ vectors.T, exact)
        sizes = np.array([len(p.roots) for p in profiles])
        starts = np.cumsum(sizes) - sizes
        found, fits = alike.max(axis=1), np.maximum.reduceat(alike, starts)
        columns = [
            np.add.reduceat(found, starts) / sizes,
            fits.max(axis=1),
            found[starts + [p.head for p in profiles]],
            np.add.reduceat(exact.any(axis=1).astype(int), starts) / sizes,
            (fits * fresh).max(axis=1),
            (self.texts[:, 1] @ vectors.T).max(axis=1),
            fits.mean(axis=1),
            fits[:, 0],
            fits[:, -1],
            [len(p.taught.intersection(roots)) / len(roots) for p in profiles],
            [not p.listed.isdisjoint(roots) for p in profiles],
        ]
        return np.array(columns, np.float32).T
