"""Measures what speaks for and against each subject as the one that a clause asks about."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from math import log

from harness.task.values.text import fold
from harness.user.lexicon import (
    EVERYDAY,
    KIND_WORDS,
    SMALL_TALK,
    compounds,
    content_words,
    keywords,
    wanted_by,
    wanted_of,
)
from harness.user.matcher import Subject
from harness.user.questions import question_about
from harness.user.relevance import MISFIT, STRONG, Relevance, asked_noun, is_fragment, kind_of

Similarity = Callable[[str, str], float]
Signs = dict[str, float]
"""Measurements by name. weights.json says how much each one counts."""

_POLAR = re.compile(
    r"(?:is|are|was|were|do|does|did|should|shall|would|will|can|may|have|has)\b"
    r"(?!.*\b(?:what|which|who|when|where|how|tell me|know|provide|give me|specify|confirm)\b)"
)
_QUESTION_WORD = re.compile(r"\b(?:how \w+|what|which|who|when|where|why)")
_A_DAY = re.compile(
    r"(?<!which )(?<!what )\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight)\b"
)
POINTS_BACK = re.compile(
    r"\bwhich (?:ones?|of|is|are|do|did|would|should|shall|works|suits)\b|\b(?:instead|one|it)\W*$"
)


@dataclass(frozen=True)
class Setting:
    """What surrounds a clause."""

    context: str = ""
    """The statements that lead up to it."""
    listed: Collection[str] = ()
    """Subjects of which the context lists several values, or one that cannot be had."""
    settled: Collection[str] = ()
    """Subjects whose one value the context gives."""
    in_a_list: bool = False


def evidence(
    text: str, setting: Setting, relevance: Relevance, similarity: Similarity | None
) -> dict[str, Signs]:
    words, folded = keywords(text), fold(text)
    strange = [word for word in words if word not in relevance.known]
    noun = keywords(asked_noun(text))
    polar = bool(_POLAR.match(folded))
    bare = set(words) <= EVERYDAY | relevance.given
    plain = set(words) <= KIND_WORDS | EVERYDAY
    leans = bool(setting.context) and (bare or bool(POINTS_BACK.search(folded)))
    shared = {
        "bias": 1.0,
        "crowd": log(len(relevance.subjects) or 1),
        "strange_words": min(len(strange), 3),
        "strange_share": len(strange) / (len(words) or 1),
        "strange_noun": bool(noun) and relevance.known.isdisjoint(noun),
        "polar": polar,
        "strange_head": any(
            word in relevance.known and head not in relevance.known
            for word, head in compounds(text).items()
        ),
        "no_words": not words,
        "leans": leans,
        "bare": bare,
        "in_a_list": setting.in_a_list,
        "habit": bool(re.search(r"\b(?:usual|normal|regular|always|prefer|typical)", folded)),
        "errand": bool(re.search(r"\b(?:should|shall) |\byou (?:want|like)\b", folded)),
        "extra": bool(re.search(r"\b(?:also|too|as well)\b", folded)),
        "why": wanted_by(text) == ("reason",),
    }
    fits = {subject.name: relevance.fit(subject, text) for subject in relevance.subjects}
    fresh = set(words) - relevance.given
    named = {
        s.name for s in relevance.subjects if any(relevance.weight(s, w) >= STRONG for w in fresh)
    }
    found = {}
    for subject in relevance.subjects:
        fit, cue = fits[subject.name], min(relevance.cue(subject, text), 2.0)
        earlier = min(relevance.cue(subject, setting.context), 1.5)
        own = set(keywords(f"{subject.name} {subject.about}"))
        switch = any(_POLAR.match(fold(question)) for question in subject.questions)
        sole = fit >= 0.5 and sum(other >= fit for other in fits.values()) == 1
        signs = {
            **shared,
            "untyped": subject.type is None,
            "polar_example": polar and switch,
            "polar_or": polar and " or " in folded,
            "fragment": is_fragment(text) and cue > 0,
            "no_cue": not cue and fit < 0.5,
            "restates": any(_restates(text, q, relevance) for q in subject.questions),
            "polar_cue": polar * cue,
            "day_given": kind_of(subject) == "day" and bool(_A_DAY.search(folded)),
            "untyped_cue": cue * (subject.type is None),
            "fit": max(fit, 0),
            "unfit": MISFIT < fit < 0,
            "misfit": fit == MISFIT,
            "sole_fit": sole,
            "plain_and_sole_fit": plain and sole,
            "same_question_word": _question_word(text) in map(_question_word, subject.questions),
            "foreign_question_word": _foreign(text, subject),
            "cue": cue,
            "cue_and_fit": cue * max(fit, 0),
            "cue_but_unfit": cue * (fit < 0),
            "named": len(own.intersection(words)) / (len(own) or 1),
            "fully_named": own.issubset(words),
            "only_named": bool(words) and own.issuperset(set(words) - EVERYDAY) and cue > 0,
            "last_noun": bool(noun) and noun[-1] in own,
            "named_anew": subject.name in named,
            "outdone": subject.name not in named and any(fits[name] >= fit for name in named),
            "asked_noun": max((relevance.weight(subject, word) for word in noun), default=0),
            "other_noun": bool(noun) and not any(relevance.weight(subject, w) for w in noun),
            "covered": sum(relevance.weight(subject, w) > 0 for w in words) / (len(words) or 1),
            "all_covered": bool(words)
            and all(relevance.weight(subject, w) or w in EVERYDAY for w in words),
            "wording": max((_overlap(text, q) for q in subject.questions), default=0) ** 2,
            "a_thing": folded.startswith("what") and wanted_of(subject.type) == "choice",
            "listed": subject.name in setting.listed,
            "listed_and_leans": leans and subject.name in setting.listed,
            "context_names": relevance.names(subject, setting.context) and not noun,
            "settled": subject.name in setting.settled,
            "context_cue": earlier * (subject.name not in setting.settled),
            "context_cue_and_leans": earlier * leans,
        }
        if similarity:
            signs |= _meaning(subject, text, setting.context * leans, relevance, similarity)
        found[subject.name] = {name: float(value) for name, value in signs.items()}
    return found


def _restates(text: str, example: str, relevance: Relevance) -> bool:
    """Whether it is the example over again, with more or fewer of the errand's own words."""
    own, theirs = set(keywords(text)), set(keywords(example))
    alike = _question_word(text) == _question_word(example) and bool(own & theirs)
    return alike and len((own ^ theirs) - relevance.given - EVERYDAY) <= (
        _overlap(text, example) > 0.7
    )


def _foreign(text: str, subject: Subject) -> bool:
    """Whether it is a who, when, where, why or how that no example of the subject is."""
    word, wanted = _question_word(text), set(wanted_by(text)) - {"choice"}
    if not wanted and not word.startswith("how "):
        return False
    examples = (*subject.questions, *(subject.type.questions if subject.type else ()))
    return not any(
        _question_word(q) == word != "what" or wanted & set(wanted_by(q)) for q in examples
    )


def _meaning(
    subject: Subject, text: str, context: str, relevance: Relevance, similarity: Similarity
) -> Signs:
    own = [*subject.questions, question_about(subject.about)]
    near = sorted((similarity(text, example) for example in own), reverse=True)
    general = subject.type.questions if subject.type else (f"What {subject.about}?",)
    labels = _labels(subject)
    noun = " ".join(content_words(asked_noun(text)))
    vocabulary = content_words(" ; ".join([subject.about, *subject.questions]))
    echoes = [
        max((similarity(word, other) for other in vocabulary), default=0)
        for word in content_words(text)
        if not _given(word, relevance)
    ]
    # The words that the instruction does not have say most about what is being asked.
    gist = " ".join(w for w in fold(text).split() if not _given(w, relevance))
    return {
        "nearest_example": near[0],
        "very_near_example": max(0, near[0] - 0.6),
        "polar_nearness": near[0] * bool(_POLAR.match(fold(text))),
        "second_example": near[:2][-1],
        "gist": max(similarity(gist, example) for example in own),
        "all_examples": sum(near) / len(near),
        "type_examples": max((similarity(text, example) for example in general), default=0.3),
        "about": similarity(text, subject.about),
        "options": similarity(text, labels),
        "noun_about": similarity(noun, subject.about) - 0.4 if noun else 0,
        "noun_options": similarity(noun, labels) - 0.25 if noun else 0,
        "nearest_word": max(echoes, default=0.6),
        "farthest_word": min(echoes, default=0.6),
        "small_talk": max(0, _small_talk(text, similarity) - near[0]),
        "any_small_talk": _small_talk(text, similarity),
        "instruction": similarity(text, relevance.instruction),
        "context_examples": max(similarity(context, q) for q in own) - 0.3 if context else 0,
        "context_about": similarity(context, subject.about) - 0.2 if context else 0,
    }


@lru_cache(maxsize=64)
def _small_talk(text: str, similarity: Similarity) -> float:
    return max(similarity(text, question) for question in SMALL_TALK)


def _given(word: str, relevance: Relevance) -> bool:
    return not relevance.given.isdisjoint(keywords(word))


def _labels(subject: Subject) -> str:
    """A few of the options, in an order that does not depend on which is true."""
    if subject.type is None or wanted_of(subject.type) not in ("choice", "place"):
        return subject.about
    return ", ".join(sorted(map(subject.type.label, subject.options))[:8]) or subject.about


@lru_cache(maxsize=4096)
def _question_word(text: str) -> str:
    found = _QUESTION_WORD.search(fold(text))
    return found[0].replace("which", "what") if found else text


@lru_cache(maxsize=4096)
def _all_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", fold(text)))


def _overlap(one: str, other: str) -> float:
    """The share of words that two questions have in common, empty words included."""
    first, second = _all_words(one), _all_words(other)
    return 2 * len(first & second) / max(1, len(first) + len(second))
