"""What a search box finds."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")


class Index(Generic[T]):
    """Searches thousands of things as `found` would, without reading each again."""

    def __init__(self, things: Iterable[T], texts: Callable[[T], tuple[str, ...]]) -> None:
        entries = [(_haystack(texts(thing)), thing) for thing in things]
        self._holding = lru_cache(maxsize=64)(lambda word: [e for e in entries if word in e[0]])

    def find(self, query: str) -> list[T]:
        """In the order given."""
        first, *others = _words(query) or ("",)
        entries = self._holding(first)
        for word in others:
            entries = [entry for entry in entries if word in entry[0]]
        return [thing for _, thing in entries]


def excerpt(text: str, query: str, length: int = 90) -> str:
    """The text on one line, from a little before the first word of the query that it holds."""
    words = text.split()
    wanted = _words(query)
    match = next((n for n, w in enumerate(words) if any(q in _plain(w) for q in wanted)), 0)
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


@lru_cache(maxsize=32768)
def _haystack(texts: tuple[str, ...]) -> str:
    """Cached, since each keystroke searches the same records again."""
    return _plain(" ".join(texts))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "").replace(",", " ")
