"""The rules around the odds: what is plain without them, and how sure they must be."""

from collections.abc import Mapping

from harness.scenario.values.text import fold
from harness.user.context import Context
from harness.user.lexicon import KIND_WORDS, keywords, wanted_by
from harness.user.relevance import Relevance
from harness.user.signs import Signs


def plainly_meant(relevance: Relevance, text: str, around: Context) -> list[str]:
    """The subjects that a question with no words of its own can mean: "What time?"."""
    words, wanted = set(keywords(text)), wanted_by(text)
    if wanted == ("choice",) or (not wanted and fold(text).startswith("what")):
        facts = [s.name for s in relevance.subjects if s.type and s.name in around.listed]
        return facts if len(facts) == 1 and around.leaning(text, relevance) == 1 else []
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
    return [] if len(names) > 1 and (around.context or around.in_a_list) else names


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
