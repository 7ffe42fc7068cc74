"""Words that carry meaning, and the kind of answer that a question word calls for."""

import re
from functools import lru_cache
from typing import Any

from harness.scenario import values
from harness.scenario.values.text import fold, vocabulary

KINDS = ("time", "day", "count", "length", "amount", "person", "place", "choice", "untyped")
_TYPES: list[tuple[type | tuple[type, ...], str]] = [
    (values.Time, "time"),
    (values.Day, "day"),
    (values.Count, "count"),
    (values.Minutes, "length"),
    ((values.Money, values.Percent), "amount"),
    ((values.Person, values.People), "person"),
    (values.Place, "place"),
    (values.ValueType, "choice"),
]
_WHICH = r"\b(?:what|which)(?:'s| is| are| would be)?(?: the| your| an?)?"
_WHICH += r"(?: (?!(?:do|should|is|of|for|at|on|to)\b)[\w'-]+){0,2}? "
QUESTION_WORDS: dict[str, tuple[str, ...]] = {
    r"\bhow (?:long|much (?:time|longer|later|earlier|notice)|many (?:min|hour))": (
        "length",
        "day",
    ),
    r"\bhow (?:late|early|soon|far)\b": ("length", "time", "day"),
    r"\bhow many\b": ("count",),
    r"\bhow much\b": ("amount", "count"),
    _WHICH + r"(?:time|hour|slot)s?\b": ("time",),
    _WHICH + r"(?:day|date|weekday|night|evening)s?\b": ("day",),
    r"\bwhen\b": ("time", "day"),
    r"\bwhere|" + _WHICH + "(?:address|location|place)": ("place",),
    r"\bwho(?:m|se)?\b": ("person",),
    r"\bwhy\b": ("choice",),
    r"\b(?:which|what (?:kind|type|sort))\b": ("choice", "place", "person"),
    r"\bwhat\b": ("choice",),
    r"\bhow\b": ("choice",),
}
_EMPTY = vocabulary(
    "a an the i i'm i'll i've i'd me my mine you your yours you'd you're you'll you've we us our it"
    " its they them their he she her his him this that these those there here is are was were be"
    " been being am do does did don't should shall would will can could may might must have has had"
    " having what which who whom whose where when how why many much to of for in on at by with"
    " from about as and or but if whether so not no yes any some one ones like want wants need"
    " needs prefer preferred preference please tell let know use get got put make set choose chose"
    " pick picked select go going give think mind mean specific particular exactly exact usual"
    " usually normally always typically same just also still else other instead again now then ok"
    " okay fine good right correct best works suit suits sure confirm specify provide clarify up out"
    " into rather ideally roughly around kind sort option options choice thing things only all both"
    " either too more"
)
_JOINED = re.compile(
    r"\b(pick|drop|check|cash|hand)(?:ed|ing)?(?: (?:you|it|them))?[ -](up|off|in|out)\b"
)
_ASKED_NOUN = re.compile(
    r"\b(?:which|whose|what|how many|how much|how|(?:have|there|want|like) an?|any|another)"
    r"(?:'s| is| are| was)?(?: (?:kind|type|sort|one))?(?: of)?(?: the| your| these| those)* "
    r"((?:(?!(?:do|does|did|should|shall|would|will|is|are|for|to|at|of|from|in|on|can|if|works?|you"
    r"|with|was|were|have|has|suits?|next|this|i)\b)[\w'-]+ ?){1,3})"
)


def kind_of(value_type: values.ValueType[Any] | None) -> str:
    return next((kind for types, kind in _TYPES if isinstance(value_type, types)), "untyped")


@lru_cache(maxsize=4096)
def question_word(question: str) -> str:
    """The key of QUESTION_WORDS that comes first in it, if any."""
    text = fold(question)
    found = ((re.search(key, text), rank, key) for rank, key in enumerate(QUESTION_WORDS))
    return min(((m.start(), rank, key) for m, rank, key in found if m), default=(0, 0, ""))[2]


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    word = re.sub(r"(?<=..[^s])s$", "", re.sub(r"ies$", "y", word))
    word = re.sub(r"(?<=...)[ey]$", "", re.sub(r"(?<=...)(?:ing|ed|al|ion|er)$", "", word))
    return re.sub(r"(?<=..)(.)\1$", r"\1", word)


@lru_cache(maxsize=8192)
def all_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(text)))


@lru_cache(maxsize=8192)
def content_words(text: str) -> tuple[str, ...]:
    text = _JOINED.sub(r"\1\2", fold(text).replace("_", " ").replace("to-do", "todo"))
    words = (word.removesuffix("'s") for word in re.findall(r"[a-z]+(?:'[a-z]+)?", text))
    return tuple(dict.fromkeys(word for word in words if word not in _EMPTY and len(word) > 1))


def stems(text: str) -> set[str]:
    return set(map(stem, content_words(text)))


def asked_noun(text: str) -> str:
    """What a question asks for: "delivery time" in "What delivery time suits you?"."""
    found = _ASKED_NOUN.search(fold(text))
    return found[1] if found else text if len(text.split()) <= 3 else ""
