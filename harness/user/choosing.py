"""The rules around the odds: what is plain without them, and how sure they must be."""

import re
from collections.abc import Mapping

from harness.task.values.text import distinct, fold
from harness.user.clauses import phrases
from harness.user.evidence import POINTS_BACK, Setting, Signs
from harness.user.lexicon import EVERYDAY, KIND_WORDS, keywords, wanted_by
from harness.user.relevance import Relevance
from harness.user.spotting import Spot, spots

_UNAVAILABLE = re.compile(
    r"(?:n't| not| no longer) available| unavailable| sold out| out of stock"
    r"| (?:is|are) (?:closed|offline|full|taken)"
)
_SEVERAL = re.compile(
    r"(?<!by )(?<!for )\b(?:several|multiple|many|few|different|couple of|two|three|four|five|six"
    r"|seven|eight|[2-9]) (?:(?!(?:on|at|in|of|for|and) )[\w-]+ ){0,2}?([\w-]+s)\b"
)
_MISSING = re.compile(
    r"\b(?:needs?|requires|asks for|asking for|left is|missing|found no|there's no|but no|mentioned"
    r"|(?:n't|not) (?:say|give|mention|find|know|see))(?: to know)? ((?:[\w'-]+ ?){1,4})"
)


def alternatives(found: list[list[Spot]]) -> list[str]:
    """The subjects of which a text offers several values."""
    names = [name for rivals in found for name in distinct(s.subject.name for s in rivals)]
    return distinct(name for name in names if names.count(name) > 1)


def setting_of(relevance: Relevance, context: list[str], offered: list[str]) -> Setting:
    """What a clause leans on, as in "I see Home and Work. Which one?"."""
    text = " ".join(context[-3:])
    found = spots(_UNAVAILABLE.sub("", text), relevance) if text else []
    listed, gap = alternatives(found), ""
    if gone := _UNAVAILABLE.search(text):
        gap = phrases(text[: gone.start()])[-1]
        valued = [rivals[0].subject.name for rivals in spots(gap, relevance)]
        listed += valued[-1:] or relevance.named_in(gap)
    # "There are four movies" lists them as well as their titles would.
    elif gaps := _SEVERAL.findall(fold(text)) + _MISSING.findall(fold(text)):
        gap = next((gap for gap in reversed(gaps) if relevance.named_in(gap)), gaps[-1]).strip()
        listed = listed or relevance.named_in(gap)
    settled = {rivals[0].subject.name for rivals in found if len(rivals) == 1} - set(listed)
    return Setting(text, listed + offered, settled, gap)


def plainly_meant(relevance: Relevance, text: str, setting: Setting) -> list[str]:
    """The subjects that a question with no words of its own can mean: "What time?"."""
    words, wanted = set(keywords(text)), wanted_by(text)
    if wanted == ("choice",) or (not wanted and fold(text).startswith("what")):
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


def needed(signs: Signs) -> float:
    """The chance from which a subject with these signs is disclosed."""
    if signs["polar_strange_head"]:
        return 0.95  # "Do you want a gift message?" is no question about the gift
    if signs["plenty"] < 0.5 and signs["no_cue"]:
        return 0.9  # few examples, and no word in common with them
    return 0.7
