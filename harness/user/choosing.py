"""The rules around the odds: what is plain without them, and how sure they must be."""

import re
from collections.abc import Iterable, Mapping

from harness.task.values.text import distinct, fold
from harness.user.evidence import POINTS_BACK, Setting, Signs
from harness.user.lexicon import EVERYDAY, KIND_WORDS, keywords, wanted_by
from harness.user.relevance import Relevance
from harness.user.spotting import Spot, spots

_SURE = 0.65
"""The chance from which a subject is disclosed. Below it, the user asks what is meant."""
_CERTAIN = 0.8
"""The same, where the subject shares no word with the clause, or another one is named."""

_UNAVAILABLE = re.compile(r"(?:n't| not| no longer) available| unavailable| sold out")
_SEVERAL = re.compile(
    r"(?<!by )(?<!for )\b(?:several|multiple|many|few|different|two|three|four|five|six|[2-9]) "
    r"(?:(?!(?:on|at|in|of|for) )[\w-]+ ){0,2}?([\w-]+s)\b"
)


def alternatives(found: list[list[Spot]]) -> list[str]:
    """The subjects of which a text offers several values."""
    names = [name for rivals in found for name in distinct(s.subject.name for s in rivals)]
    return distinct(name for name in names if names.count(name) > 1)


def setting_of(relevance: Relevance, context: list[str], offered: list[str]) -> Setting:
    """What a clause leans on, as in "I see Home and Work. Which one?"."""
    text = " ".join(context[-3:])
    found = spots(_UNAVAILABLE.sub("", text), relevance) if text else []
    listed = alternatives(found)
    if gone := _UNAVAILABLE.search(text):
        before = [r for r in found if len(r[0].mention.before) < gone.start()]
        listed += [rivals[0].subject.name for rivals in before[-1:]]
    # "There are four movies" lists them as well as their titles would.
    for several in () if listed else _SEVERAL.findall(fold(text)):
        listed += [s.name for s in relevance.subjects if relevance.names(s, several)]
    settled = {rivals[0].subject.name for rivals in found if len(rivals) == 1} - set(listed)
    return Setting(text, listed + offered, settled)


def plainly_meant(relevance: Relevance, text: str, setting: Setting) -> list[str]:
    """The subjects that a question with no words of its own can mean: "What time?"."""
    words, wanted = set(keywords(text)), wanted_by(text)
    if wanted == ("choice",):
        bare = words <= EVERYDAY and POINTS_BACK.search(fold(text))
        return distinct(setting.listed) if bare and len(set(setting.listed)) == 1 else []
    if (
        not wanted
        or len(text.split()) > 5
        or not words <= KIND_WORDS | set(keywords("schedule book"))
    ):
        return []
    fitting = [s for s in relevance.subjects if relevance.fit(s, text) >= 0.8]
    if not all(s.type for s in fitting):
        return []
    names = [s.name for s in fitting]
    # Among several, what was said before or an example may still decide.
    return [] if len(names) > 1 and (setting.context or setting.in_a_list) else names


def possible(relevance: Relevance, text: str, found: Mapping[str, Signs]) -> dict[str, Signs]:
    """The subjects that can be meant: no likeness of words makes a "who" ask for a dish."""
    strict = not {"person", "time", "day", "count", "amount"}.isdisjoint(wanted_by(text))
    opposed = {s.name for s in relevance.subjects if relevance.opposes(s, text)}
    return {
        name: signs
        for name, signs in found.items()
        if name not in opposed
        and not (
            signs["foreign_question_word"] and (signs["misfit"] or (strict and signs["unfit"]))
        )
    }


def needed(own: Signs, rivals: Iterable[Signs]) -> float:
    """The chance from which this subject is disclosed."""
    if own["strange_noun"] and not own["cue"] and own["fit"] > 0.5:
        return 0.95  # "How many siblings?" fits any count
    if own["strange_head"] and own["polar"]:
        return 0.99  # "Do you want a gift message?" is no question about the gift
    if any(other["fit"] >= own["fit"] and other["cue"] > own["cue"] + 0.3 for other in rivals):
        return 0.95  # the words point elsewhere
    return _CERTAIN if own["no_cue"] or own["strange_head"] or own["outdone"] else _SURE
