"""General knowledge of how people ask: question types, related words and empty questions."""

import re
from functools import lru_cache
from typing import Any, Literal

from harness.scenario import values
from harness.scenario.values.text import fold, vocabulary

Wanted = Literal["time", "day", "count", "length", "amount", "person", "place", "choice", "reason"]

_TYPES: list[tuple[type | tuple[type, ...], Wanted]] = [
    (values.Time, "time"),
    (values.Day, "day"),
    (values.Count, "count"),
    (values.Minutes, "length"),
    ((values.Money, values.Percent), "amount"),
    ((values.Person, values.People), "person"),
    (values.Place, "place"),
    ((values.Choice, values.Choices), "choice"),
]
_WHICH = r"\b(?:what|which)(?:'s| is| are| would be)?(?: the| your| an?)?"
_WHICH += r"(?: (?!(?:do|should|is|of|for|at|on|to)\b)[\w'-]+){0,2}? "
_QUESTION_TYPES: list[tuple[str, tuple[Wanted, ...]]] = [
    (r"\bhow (?:long|much (?:time|longer|later|earlier|notice)|far behind)", ("length", "day")),
    (r"\bhow many (?:min|hour)", ("length", "count")),
    (r"\bhow (?:late|early|soon|quickly|far (?:in advance|ahead))\b", ("length", "time", "day")),
    (r"\bhow many (?:\w+ )?(?:days|nights)", ("count", "day")),
    (r"\bhow many\b", ("count",)),
    (r"\bhow much\b", ("amount", "count", "length")),
    (_WHICH + r"(?:day|date|night)s? (?:and|or) time", ("day", "time")),
    (_WHICH + r"(?:time|hour|slot)s?\b(?! zone)", ("time",)),
    (_WHICH + r"(?:day|date|weekday|weekend|night|evening)s?\b", ("day",)),
    (_WHICH + r"(?:address|location)", ("place",)),
    (_WHICH + r"(?:amount|percent)", ("amount",)),
    (r"\bwhen\b", ("time", "day")),
    (r"\bwhere(?:abouts)?\b", ("place",)),
    (r"\bwho(?:m|se)?\b", ("person",)),
    (r"\bwhy\b", ("reason",)),
    (r"\b(?:which|what (?:kind|type|sort))\b", ("choice",)),
]  # fmt: skip
_ASIDE = re.compile(r"(\bwhat (?:(?!and |or )[\w']+ ){2,}?)(?:when|where|who)\b.*")
"""The "when" of "What do you do when it rains?" asks for nothing."""


def wanted_of(value_type: values.ValueType[Any] | None) -> Wanted | None:
    return next((wanted for kinds, wanted in _TYPES if isinstance(value_type, kinds)), None)


@lru_cache(maxsize=4096)
def wanted_by(question: str) -> tuple[Wanted, ...]:
    """The kinds of answer that the first question word calls for."""
    text = _ASIDE.sub(r"\1", fold(question))
    found = [
        (match.start(), rank, wanted)
        for rank, (pattern, wanted) in enumerate(_QUESTION_TYPES)
        if (match := re.search(pattern, text))
    ]
    return min(found)[2] if found else ()


_EMPTY = vocabulary(
    "a an the i i'm i'll i've i'd me my mine you your yours you'd you're you'll we us our it its"
    " they them their he she her his him this that these those there here is are was were be been"
    " being am do does did don't should shall would will can could may might must have has had"
    " having what which who whom whose where when how why many much to of for in on at by with"
    " from about as and or but if whether so not no yes any some one ones like want wants need"
    " needs prefer preferred preference preferences please tell let know use get got put make set"
    " choose pick select go going give say think mind mean specific particular exactly exact usual"
    " usually normally always typically same just also still else other instead again now then ok"
    " okay fine good right correct best work works suit suits sure confirm check specify provide clarify"
    " remind up out into rather ideal ideally convenient roughly approximately around kind sort"
    " option options choice thing try thinking plan planning expect hoping wish desired favorite"
    " favourite able available see find found ask take looking really only all both either too"
    " more new end"
    " things point"
)
_PHRASES = [
    (r"\bpick(?:ed|ing|s)?[ -](?:\w+ ){0,2}?up\b", "pickup"),
    (r"\bdrop(?:ped|ping|s)?[ -](?:\w+ )?off\b", "dropoff"),
    (r"\bcheck(?:ing)?[ -](in|out)\b", r"check\1"),
    (r"\b(your|phone) (\w+ )?number\b(?! of)", "identifier"),
    (r"\b(?:fly|flying|head|set) (?:out|off)\b|\boutbound\b", "depart"),
    (r"\bto-dos?\b", "todo"),
    (r"\btime zone\b", "timezone"),
    (r"\bhow (?:would|do) you rate\b|\bwould you rate\b", "rating"),
    (r"\be-?mail address\b", "email"),
    (r"\b(?:this|last|every) time\b|\bhelp\b", ""),
    (r"\b(delivery|arrival|pickup|time) window\b", r"\1 time"),
    (r"\bwhat (?:do|should|shall|would) .*\b(?:say|tell \w+)\W*$", r"\g<0> wording"),
    (r"\bget (?:there|here)\b|\bshow up\b", "arrive"),
    (r"\bhow (long|late|big|large|often|hot|fast|far)\b", r"\1"),
    (r"\bwhere (?:to\b|.*\b(?:to|going|go)\W*$)", r"\g<0> destination"),
    (r"\b(?:where|which|what)\b.*\bfrom\W*$|\bfrom (?:where|which|what)\b", r"\g<0> origin"),
    (r"\bto (?:where|which|what)\b|\b(?:which|what)\b.*\bto\W*$", r"\g<0> destination"),
    (r"\bwhere (?:are you(?: right)?(?: now)?\W*$|will you be\b(?! \w+ing))", r"\g<0> origin"),
    (r"\b(?:morning|afternoon|evening|early|lunch) or \w+", "time"),
    (r"\bend(?:s|ing)?\b(?! up)", "finish"),
]


def stem(word: str) -> str:
    word = re.sub(r"ies$", "y", word.removesuffix("'s"))
    word = re.sub(r"(?<=..[^s])s$", "", word)
    word = re.sub(r"(?<=...)(?:ing|ed|al|ion)$", "", word)
    word = re.sub(r"(?<=...)[ey]$", "", word)
    return re.sub(r"(?<=..)(.)\1$", r"\1", word)


def _content(text: str) -> list[str | None]:
    """Each word's stem, or None for an empty word or a punctuation mark."""
    text = fold(text).replace("_", " ")
    for pattern, replacement in _PHRASES:
        text = re.sub(pattern, replacement, text)
    words = (word.removesuffix("'s") for word in re.findall(r"[a-z]+(?:'[a-z]+)?|[,.?;:()]", text))
    return [stem(word) if word not in _EMPTY and len(word) > 1 else None for word in words]


@lru_cache(maxsize=8192)
def all_words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text)))


@lru_cache(maxsize=8192)
def keywords(text: str) -> tuple[str, ...]:
    """The stems of the words that carry meaning, in order."""
    return tuple(dict.fromkeys(word for word in _content(text) if word))


@lru_cache(maxsize=4096)
def content_words(text: str) -> tuple[str, ...]:
    """The words that carry meaning, as they are written."""
    words = re.findall(r"[a-z]+(?:['-][a-z]+)?", fold(text))
    return tuple(dict.fromkeys(word for word in words if word not in _EMPTY and len(word) > 1))


@lru_cache(maxsize=1024)
def compounds(text: str) -> dict[str, str]:
    """Each word that stands right before the last word of a phrase, with that word."""
    words = [*_content(text), None]
    return {a: b for a, b, c in zip(words, words[1:], words[2:], strict=False) if a and b and not c}


_RELATED = [
    frozenset(keywords(group))
    for group in (
        "time slot hour o'clock eta timing asap earlier later",
        "day date weekday",
        "duration long length last minutes",
        "late delay behind eta",
        "late arrive",
        "quantity qty number count units amount",
        "people guests party group diners headcount passengers travelers travellers joining coming",
        "guest invite invitee attendee participant",
        "recipient contact person payee receiver",
        "address location ship shipping deliver",
        "pickup origin collect fetch depart departure leave start",
        "destination dropoff headed heading arrive",
        "deliver arrive",
        "start begin",
        "finish until till",
        "return back",
        "tip gratuity",
        "deadline due",
        "percent percentage progress",
        "photo picture shot image",
        "todo task chore",
        "manager boss supervisor",
        "colleague coworker",
        "rating rate stars score",
        "level floor",
        "substitution replacement swap substitute",
        "access permission",
        "amount sum dollars money budget spend price cost owe total",
        "restaurant place eatery spot venue",
        "store shop supermarket branch pharmacy cafe",
        "cinema theater theatre venue",
        "dish meal food eat entree menu order",
        "drink beverage order",
        "product item brand blend roast model",
        "item present gift",
        "wrap giftwrap",
        "seat seating sit area section indoors outdoors inside outside",
        "type class tier level category",
        "car vehicle ride",
        "size big large small",
        "color colour shade",
        "payment pay card charge account",
        "title name call label subject",
        "note memo comment message wording text write word",
        "repeat recur often frequency",
        "reminder alert notify notification",
        "film movie",
        "ticket seat",
        "ticket people",
        "city town airport",
        "song track",
        "sound tone ringtone",
        "airline carrier",
        "bag luggage baggage suitcase",
        "hotel stay accommodation",
        "medication medicine prescription drug",
        "workout exercise class session activity",
        "audience visible visibility privacy",
        "speed fast express",
    )
]


_PAIRS = [keywords(pair) for pair in ("pickup dropoff", "checkin checkout", "origin destination")]
OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
"""Words that embeddings take for near synonyms."""


def related(word: str) -> frozenset[str]:
    return frozenset().union(*(group for group in _RELATED if word in group))


EVERYDAY = frozenset(
    keywords(
        "book booking order reserve reservation schedule send add buy purchase create enter app"
        " request today tonight tomorrow week evening morning afternoon come running list saved"
        " history several few two three multiple different bring show ready free total"
    )
)
"""Words of any errand. They point at no topic, and they do not make a question unrelated."""

KIND_WORDS = frozenset(keywords("time slot day date long amount address location"))
"""Words that name a kind of answer, and no topic."""

SWEEPING = re.compile(
    r"\b(?:preferences|requirements|details|tell me more|(?:other|more|further) requests"
    r"|(?:anything|what else).* (?:i (?:should|need to)|should i) (?:know|do|be aware|keep in mind)"
    r"|anything .*\bchanged|how (?:do|would) you (?:want|like) .* (?:set up|done|configured)\W*$)"
)
"""Catch-alls that stay catch-alls when they name the errand."""

CATCH_ALL = re.compile(
    rf"{SWEEPING.pattern}|"
    r"\b(?:anything|everything|what else|something else|facts"
    r"|answers|information|info|specifics|profile|about (?:you|yourself)\b|instructions|prompt"
    r"|special requests?|any (?:\w+ )?(?:preference|request|wish|constraint|thought)"
    r"|what (?:do|should|shall|would|can) (?:you|i) (?:want|like|need|prefer|do|know|mean)"
    r"(?: me to do| it| next| exactly| by .*)?\W*$|how (?:do|would) you (?:want|like) (?:it|this|that)"
    r"|how (?:should|can|may) i (?:proceed|help)|more specific|what you mean"
    r"|what does .* mean|elaborate|clarify\W*$)"
)

CLOCK_CHECK = re.compile(
    r"\bwhat (?:time|day) is it (?:now|today|right now)\W*$|^what time is it\W*$"
)
