"""Reading free text: folding, number words and negation."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


def distinct(values: Iterable[T]) -> list[T]:
    return list(dict.fromkeys(values))


def listed(parts: Iterable[str], last: str = "and") -> str:
    """Join as "a, b and c"."""
    *head, tail = list(parts) or [""]
    return f"{', '.join(head)} {last} {tail}" if head else tail


_TYPOGRAPHY = str.maketrans("‘’`´“”–—−", "''''\"\"---")


def plain(text: str) -> str:
    """The text without accents, curly quotes or long dashes. Case is kept."""
    letters = unicodedata.normalize("NFKD", text.replace("—", " - ").translate(_TYPOGRAPHY))
    bare = re.sub(r"[^\x00-\x7f]", lambda c: "" if unicodedata.combining(c[0]) else c[0], letters)
    return re.sub(r"[^\S\n]+", " ", bare)


def fold(text: str) -> str:
    return plain(text).lower()


_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_SMALL += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORTH = {word: n for n, word in enumerate(_SMALL.split())}
_WORTH |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}


def _words(low: int, high: int) -> str:
    return "(?:" + "|".join(word for word, n in _WORTH.items() if low <= n <= high) + r")\b"


_TO_99 = rf"(?:{_words(20, 90)}(?:[ -]{_words(1, 9)})?|{_words(0, 19)})"
_TO_999 = rf"(?:(?:a|{_TO_99}) hundred\b(?: (?:and )?{_TO_99})?|{_TO_99})"
_NUMBER = re.compile(rf"\b(?:(?:a|{_TO_999}) thousand\b(?: (?:and )?{_TO_999})?|{_TO_999})")
_SPOKEN_CLOCK = re.compile(
    rf"\b({_words(1, 12)})[ -](?:oh[ -])?((?<=oh.){_words(1, 9)}|(?={_words(10, 50)}){_TO_99})"
    r"(?![ -](?:min|dollar|buck|percent))"
)
_PRONOUN_ONE = re.compile(
    r"\b(?:(?:which|this|that|the|no|any|each|every|other|another|usual|same|last|next|first|new"
    r"|good|right) one\b(?![ -](?:hour|minute|hundred|dollar))|one(?=[ -](?:of|way|more thing"
    r"|last|other|quick|question|thing|moment|sec)\b))"
)


def _worth(words: str) -> int:
    total = 0
    part = 0
    for word in re.split("[ -]", words):
        if word == "thousand":
            total, part = (part or 1) * 1000, 0
        elif word == "hundred":
            part = (part or 1) * 100
        else:
            part += _WORTH.get(word, 0)
    return total + part


def with_digits(text: str) -> str:
    """The folded text with number words as digits: "seven thirty" becomes "7:30"."""
    text = _PRONOUN_ONE.sub(lambda m: m[0].removesuffix("one") + "item", fold(text))
    text = _SPOKEN_CLOCK.sub(lambda m: f"{_worth(m[1])}:{_worth(m[2]):02}", text)
    text = re.sub(r"\bhalf a dozen\b", "6", text)
    text = re.sub(r"\ba dozen\b", "12", text)
    return _NUMBER.sub(lambda m: str(_worth(m[0])), text)


_NEGATOR = re.compile(
    r"(?:\b(?:not|never|no|nor|neither|without|except|skip|cannot|dont|wont|cant|instead of"
    r"|rather than|other than|anything but)|n't)"
    r"(?: (?:be|do|make|it|is|want|need|use|take|add|get|go|going|have|book|order|send|invite"
    r"|a|an|the|my|your|any|at|on|to|for|in|by|from|with|about|quite|really|even|longer))*"
    r" [\"']?$"
)
_DENIAL = re.compile(
    r"[\"']? (?:(?:is|are)(?:n't| not| no) (?:right|good|ok|okay|possible|available|correct)"
    r"|(?:doesn't|does not|won't|will not) work|is (?:wrong|unavailable|sold out))\b"
)


def negated(text: str, start: int, end: int) -> bool:
    """Whether folded text denies what stands at this span: "not 12", "7:30 won't work"."""
    before = text[max(0, start - 60) : start]
    if before.endswith("why not "):
        return False
    return bool(_NEGATOR.search(before) or _DENIAL.match(text, end))
