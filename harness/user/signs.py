"""Measures what speaks for and against each subject as the one that a clause asks about."""

import re
from functools import lru_cache
from math import log

from harness.scenario.values.text import fold
from harness.user.bank import Bank
from harness.user.context import Context
from harness.user.lexicon import (
    CATCH_ALL,
    EVERYDAY,
    all_words,
    compounds,
    content_words,
    keywords,
    wanted_by,
    wanted_of,
)
from harness.user.likeness import Embed, examples_of
from harness.user.matcher import Subject
from harness.user.relevance import MISFIT, STRONG, Relevance, asked_noun, is_fragment, kind_of

Signs = dict[str, float]
"""Measurements by name. weights.json says how much each one counts."""

_PLENTY = 12
"""Examples of a subject from which more make no difference to how far they are trusted."""

_POLAR = re.compile(
    r"(?:is|are|was|were|do|does|did|should|shall|would|will|can|may|have|has)\b"
    r"(?!.*\b(?:what|which|who|when|where|how|tell me|know|provide|give me|specify|confirm)\b)"
)
_QUESTION_WORD = re.compile(r"\b(?:how \w+|what|which|who|when|where|why)")
_A_DAY = re.compile(
    r"(?<!which )(?<!what )\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight)\b"
)


def evidence(
    text: str, around: Context, relevance: Relevance, bank: Bank, embed: Embed | None
) -> dict[str, Signs]:
    words, folded = keywords(text), fold(text)
    strange = [word for word in words if word not in relevance.known]
    noun = keywords(asked_noun(text))
    polar = _is_polar(text)
    bare = set(words) <= EVERYDAY | relevance.given
    leans = around.leaning(text, relevance)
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
        "in_a_list": around.in_a_list,
        "habit": bool(re.search(r"\b(?:usual|normal|regular|always|prefer|typical)", folded)),
        "errand": bool(re.search(r"\b(?:should|shall) |\byou (?:want|like)\b", folded)),
        "extra": bool(re.search(r"\b(?:also|too|as well)\b", folded)),
        "catch_all": bool(CATCH_ALL.search(folded)),
        "offer": bool(re.match(r"(?:should|shall) i |.* me to ", folded)) and polar,
        "past": bool(re.match(r"(?:did|was|were|has|have)\b", folded)),
        "why": wanted_by(text) == ("reason",),
    }
    fits = {subject.name: relevance.fit(subject, text) for subject in relevance.subjects}
    fresh = set(words) - relevance.given
    named = {
        s.name for s in relevance.subjects if any(relevance.weight(s, w) >= STRONG for w in fresh)
    }
    likeness = _likeness(text, around, leans, relevance, bank, embed)
    found = {}
    for subject in relevance.subjects:
        fit, cue = fits[subject.name], min(relevance.cue(subject, text), 2.0)
        earlier = min(relevance.cue(subject, around.focus), 1.5)
        own = set(keywords(f"{subject.name} {subject.about}"))
        switch = any(map(_is_polar, subject.questions))
        sole = fit >= 0.5 and sum(other >= fit for other in fits.values()) == 1
        novel = min(len(set(strange).difference(*map(keywords, subject.questions))), 3)
        signs = {
            **shared,
            **likeness[subject.name],
            "untyped": subject.type is None,
            "polar_example": polar and switch,
            "polar_or": polar and " or " in folded,
            "fragment": is_fragment(text) and cue > 0,
            "no_cue": not cue and fit < 0.5,
            "restates": any(_restates(text, q, relevance) for q in subject.questions),
            "polar_strange_head": polar and shared["strange_head"],
            "polar_cue": polar * cue,
            "day_given": kind_of(subject) == "day" and bool(_A_DAY.search(folded)),
            "untyped_cue": cue * (subject.type is None),
            "fit": max(fit, 0),
            "unfit": MISFIT < fit < 0,
            "misfit": fit == MISFIT,
            "sole_fit": sole,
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
            "novel_words": novel,
            "novel_words_and_fit": novel * max(fit, 0),
            "wording": max((_overlap(text, q) for q in subject.questions), default=0) ** 2,
            "a_thing": folded.startswith("what") and wanted_of(subject.type) == "choice",
            "listed": subject.name in around.listed,
            "listed_and_leans": leans * (subject.name in around.listed),
            "context_names": leans * relevance.names(subject, around.focus),
            "done": subject.name in around.done,
            "done_and_leans": leans * (subject.name in around.done),
            "open_fact": leans * bool(subject.type and subject.name not in around.settled),
            "settled": subject.name in around.settled,
            "context_cue": earlier * (subject.name not in around.settled),
            "context_cue_and_leans": earlier * leans,
        }
        if embed:
            signs |= _meaning(subject, text, around.focus, leans, relevance, embed)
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


def _likeness(
    text: str,
    around: Context,
    leans: float,
    relevance: Relevance,
    bank: Bank,
    embed: Embed | None,
) -> dict[str, Signs]:
    subjects = relevance.subjects
    examples = examples_of(tuple(map(bank.examples, subjects)), bank.idle, embed)
    *alike, none = examples.compare(text)
    joint = examples.compare(f"{around.focus}. {text}") if around.focus else alike
    latest = examples.compare(around.focus.split(". ")[-1]) if around.focus else None
    gap = examples.compare(f"What {around.gap}?") if around.gap else None
    found = {}
    for place, (subject, own) in enumerate(zip(subjects, alike, strict=True)):
        rivals = [other for other in alike if other is not own]
        signs = {
            "vote": own.vote,
            "vote_lead": own.vote - max((other.vote for other in rivals), default=0.5),
            "open_vote": own.open_vote,
            "idle_vote": none.open_vote,
            "nearest": own.nearest,
            "very_near": max(0, own.nearest - 0.65),
            "next_nearest": own.next_nearest,
            "nearest_idle": none.nearest,
            "nearer_idle": max(0, none.nearest - own.nearest),
        }
        # The more examples there are, the more it means to be like them, or unlike.
        plenty = min(len(subject.questions), _PLENTY) / _PLENTY
        found[subject.name] = {
            **signs,
            **{f"{name}_of_plenty": value * plenty for name, value in signs.items()},
            "plenty": plenty,
            "vote_and_leans": own.vote * leans,
            "nearest_and_leans": own.nearest * leans,
            "idle_vote_and_leans": none.open_vote * leans,
            "joint_vote": joint[place].vote - own.vote,
            "joint_vote_and_leans": joint[place].vote * leans,
            "latest_vote_and_leans": latest[place].vote * leans if latest else 0,
            "gap_vote": gap[place].vote if gap else 0,
            "gap_vote_and_leans": gap[place].vote * leans if gap else 0,
            "vote_and_polar": own.open_vote * _is_polar(text),
        }
    return found


def _meaning(
    subject: Subject, text: str, focus: str, leans: float, relevance: Relevance, embed: Embed
) -> Signs:
    def similarity(one: str, other: str) -> float:
        return float(embed(one) @ embed(other))

    own = (*subject.questions, f"What {subject.about}?")
    labels = _labels(subject)
    noun = " ".join(content_words(asked_noun(text)))
    # The words that the instruction does not have say most about what is being asked.
    gist = " ".join(w for w in fold(text).split() if not _given(w, relevance))
    return {
        "gist": max(similarity(gist, example) for example in own),
        "all_examples": sum(similarity(text, example) for example in own) / len(own),
        "about": similarity(text, subject.about),
        "options": similarity(text, labels),
        "noun_about": similarity(noun, subject.about) - 0.4 if noun else 0,
        "noun_options": similarity(noun, labels) - 0.25 if noun else 0,
        "instruction": similarity(text, relevance.instruction),
        "context_about": leans * (similarity(focus, subject.about) - 0.2) if focus else 0,
    }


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
def _is_polar(text: str) -> bool:
    return bool(_POLAR.match(fold(text)))


def _overlap(one: str, other: str) -> float:
    """The share of words that two questions have in common, empty words included."""
    first, second = set(all_words(one)), set(all_words(other))
    return 2 * len(first & second) / max(1, len(first) + len(second))
