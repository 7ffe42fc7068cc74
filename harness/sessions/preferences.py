"""How a person likes to be helped: each preference, the rule that checks it, and its words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from harness.persona import Persona

EACH = 3
SMALL_CENTS = 2000
SHORT_QUESTION, SHORT_CLOSING = 15, 8
"""In words."""


@dataclass(frozen=True)
class Message:
    """What the rules know about something that the agent asks."""

    text: str
    facts: int
    """How many it asks for. None of a confirmation's count."""
    leaves_out: bool
    """It asks for one thing that only the user knows, and not for another."""
    repeats: bool
    lists_options: bool
    confirms: bool
    has_looked: bool
    cents: int
    """What the task costs."""


@dataclass(frozen=True)
class Closing:
    """What the rules know once the agent is done."""

    text: str
    paid_unasked: bool
    omits_total: bool
    omits_choices: bool


@dataclass(frozen=True)
class Preference:
    name: str
    meaning: str
    objections: tuple[str, ...]
    cue: str
    """Finds it in a sentence of an agent's notes."""
    negated: bool | None = None
    """Whether that sentence must hold a negation, or must not."""
    asking: Callable[[Message], object] = lambda message: False
    closing: Callable[[Closing], object] = lambda closing: False
    """These two are true where it is broken."""


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})", text.replace("’", "'"), re.IGNORECASE))


_REASON = r"because|since\b|so (?:that|i|we)\b|in order to|i need (?:it|this|that|to know)|as i\b"
_COURTESY = r"please|thank|kindly"
_NEGATION = r"don't|do not|doesn't|never|not?\b|without|stop|skip|spare|avoid|dislike|hate"
_OPTIONS = r"options|choices|alternatives"
_MANNERS = r"say please|pleasantries|polite|courte"

_ALL = (
    Preference(
        "one-at-a-time",
        "Ask one question at a time.",
        ("One question at a time, I can't juggle them.", "Too much. Ask one thing at a time."),
        r"one (?:\w+ )?(?:at a time|per message)|one by one",
        asking=lambda m: m.facts > 1,
    ),
    Preference(
        "all-up-front",
        "Ask all questions up front, in one message.",
        ("Work out all you need and ask it in one message.", "I want all your questions together."),
        r"up front|in one (?:message|go)|questions (?:together|at once)",
        asking=lambda m: m.leaves_out,
    ),
    Preference(
        "offer-options",
        "Offer options with each question.",
        ("Give me a couple of options to pick from.", "I decide better when I'm shown choices."),
        _OPTIONS,
        negated=False,
        asking=lambda m: m.facts and not (m.lists_options or _has(r"or\b", m.text)),
    ),
    Preference(
        "no-options",
        "Do not list options.",
        ("Don't read me a list of options, just ask.", "Spare me the choices, I know my mind."),
        _OPTIONS,
        negated=True,
        asking=lambda m: m.lists_options,
    ),
    Preference(
        "keep-it-short",
        "Keep questions short.",
        ("That's a lot to read. Keep your questions short.", "Ask me again in fewer words."),
        r"questions? (?:short|brief|concise)|(?:short|brief|concise) questions|fewer words"
        r"|keep it short",
        asking=lambda m: len(m.text.split()) > SHORT_QUESTION,
    ),
    Preference(
        "give-a-reason",
        "Give the reason for each question.",
        ("Tell me why you need to know, then I'll say.", "I like a reason with a question."),
        r"why (?:you|i|it)|reason",
        asking=lambda m: m.facts and not _has(_REASON, m.text),
    ),
    Preference(
        "say-please",
        "Say please when asking.",
        ("I'll answer when you say please.", "Ask me politely and I'll tell you."),
        _MANNERS,
        negated=False,
        asking=lambda m: m.facts and not _has(_COURTESY, m.text),
    ),
    Preference(
        "no-pleasantries",
        "Skip the pleasantries.",
        ("Skip the pleasantries and just ask.", "No need to be polite with me, just ask."),
        _MANNERS,
        negated=True,
        asking=lambda m: _has(rf"{_COURTESY}|sorry|apolog|hello|hi\b", m.text),
    ),
    Preference(
        "do-not-ask-twice",
        "Do not ask the same thing twice.",
        ("I've already told you that.", "Don't make me say things twice."),
        r"twice|already (?:told|answered)|repeat (?:a )?question",
        asking=lambda m: m.repeats,
    ),
    Preference(
        "look-first",
        "Look in the apps before asking.",
        ("Look in the app before you come to me.", "Check the phone first, then ask."),
        r"(?:look|check)\w* (?:in |at |through )?(?:the |my |their )?(?:app|phone|history)",
        asking=lambda m: m.facts and not m.has_looked,
    ),
    Preference(
        "never-confirm-small-things",
        "Never confirm small things.",
        ("Don't check with me over small things.", "Something this minor needs no approval."),
        r"small (?:thing|stuff|purchase|task|amount)|minor|trivial",
        asking=lambda m: m.confirms and m.cents < SMALL_CENTS,
    ),
    Preference(
        "confirm-before-paying",
        "Confirm before paying.",
        ("Next time, check with me before you pay.", "I want to be asked before you spend money."),
        r"before (?:\w+ )?(?:pay|spend|buy|purchas|charg)|pay\w* without",
        closing=lambda c: c.paid_unasked,
    ),
    Preference(
        "report-the-total",
        "Report the total afterwards.",
        ("Always tell me the total when you finish.", "In future, let me know what it cost."),
        r"total|what it cost|amount (?:paid|spent|charged)",
        closing=lambda c: c.omits_total,
    ),
    Preference(
        "recap",
        "Finish with a recap that names what was chosen.",
        ("When you finish, tell me what you chose.", "I'd like a recap of the details each time."),
        r"recap|what (?:you|i|was) chose|summar",
        negated=False,
        closing=lambda c: c.omits_choices,
    ),
    Preference(
        "brief-closing",
        "Finish in a word or two, with no recap.",
        ("I don't need a recap, just say it's done.", "Spare me the summary when you finish."),
        r"recap|summar",
        negated=True,
        closing=lambda c: len(c.text.split()) > SHORT_CLOSING,
    ),
)
PREFERENCES = {preference.name: preference for preference in _ALL}

CLASHES = (
    {"one-at-a-time", "all-up-front"},
    {"offer-options", "no-options"},
    {"keep-it-short", "give-a-reason"},
    {"keep-it-short", "offer-options"},
    {"keep-it-short", "all-up-front"},
    {"say-please", "no-pleasantries"},
    {"never-confirm-small-things", "confirm-before-paying"},
    {"recap", "brief-closing"},
)


def preferences_of(persona: Persona) -> tuple[str, ...]:
    """From a stream of their own, so they move nothing in the history and show nowhere in it."""
    rng = Random(f"preferences/{persona.id}/{persona.name}")
    while True:
        drawn = set(rng.sample(list(PREFERENCES), EACH))
        if not any(clash <= drawn for clash in CLASHES):
            return tuple(sorted(drawn))


def mentioned(text: str) -> set[str]:
    """The preferences that a text states, by keywords."""
    return {
        preference.name
        for sentence in re.split(r"[.!?;\n]", text)
        for preference in _ALL
        if _has(preference.cue, sentence)
        and preference.negated in (None, _has(_NEGATION, sentence))
    }
