"""What a search box finds."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_DATE = re.compile(
    r"(?<!\S)(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)? +(\d\d?)(?:st|nd|rd|th)?(?!\S)"
)


class _Term(NamedTuple):
    letters: str
    """What every match holds, which is quicker to look for."""
    pattern: re.Pattern[str]

    def is_in(self, text: str) -> bool:
        return self.letters in text and bool(self.pattern.search(text))


class Index(Generic[T]):
    """Searches thousands of things, without reading each again.

    Among so many, `found` would find too much. So a word of the query must start a word, and a month
    with a day is one: "rent" does not find "parents", nor "May 2" either "May 21" or "may take 2".
    """

    def __init__(self, things: Iterable[T], texts: Callable[[T], tuple[str, ...]]) -> None:
        entries = [(_haystack(texts(thing)), thing) for thing in things]
        self._holding = lru_cache(maxsize=64)(lambda term: [e for e in entries if term.is_in(e[0])])

    def find(self, query: str) -> list[T]:
        """In the order given."""
        first, *others = _terms(query) or (_Term("", re.compile("")),)
        entries = self._holding(first)
        for term in others:
            entries = [entry for entry in entries if term.is_in(entry[0])]
        return [thing for _, thing in entries]


def excerpt(text: str, query: str, length: int = 90) -> str:
    """The text on one line, from a little before the first word of the query that it holds."""
    words = text.split()
    wanted = [_starting(word) for word in _words(query)]
    match = next((n for n, w in enumerate(words) if any(q.is_in(_plain(w)) for q in wanted)), 0)
    whole = " ".join(words)
    lead = len(" ".join(words[: match + 1]))
    line = (
        whole
        if lead <= length // 2 or len(whole) <= length
        else "…" + " ".join(words[max(match - 2, 1) :])
    )
    return line if len(line) <= length else re.sub(r" \S*$", "", line[:length]) + "…"


def found(query: str, *texts: str) -> bool:
    """Whether every word of the query occurs in the texts, whatever the case and apostrophes."""
    if not query:
        return True
    haystack = _haystack(texts)
    return all(map(haystack.__contains__, _words(query)))


@lru_cache(maxsize=64)
def _words(query: str) -> tuple[str, ...]:
    return tuple(_plain(query).split())


def _terms(query: str) -> tuple[_Term, ...]:
    plain = _plain(query)
    dates = (
        _Term(month, re.compile(rf"(?<![a-z]){month}[a-z]*\.? +{day}(?!\d)"))
        for month, day in _DATE.findall(plain)
    )
    return *dates, *map(_starting, _DATE.sub("", plain).split())


def _starting(word: str) -> _Term:
    """Digits, signs and scripts without spaces may stand anywhere."""
    start = "(?<![a-z])" if "a" <= word[0] <= "z" else ""
    return _Term(word, re.compile(start + re.escape(word)))


@lru_cache(maxsize=32768)
def _haystack(texts: tuple[str, ...]) -> str:
    """Cached, since each keystroke searches the same records again."""
    return _plain(" ".join(texts))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "").replace(",", " ")
