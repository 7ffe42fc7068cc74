"""What a search box finds."""

from functools import lru_cache


def found(query: str, *texts: str) -> bool:
    """Whether every word of the query occurs in the texts, whatever the case and apostrophes."""
    if not query:
        return True
    haystack = _haystack(texts)
    return all(map(haystack.__contains__, _words(query)))


@lru_cache(maxsize=64)
def _words(query: str) -> tuple[str, ...]:
    return tuple(_plain(query).split())


@lru_cache(maxsize=8192)
def _haystack(texts: tuple[str, ...]) -> str:
    """Cached, since each keystroke searches the same records again."""
    return _plain(" ".join(texts))


def _plain(text: str) -> str:
    return text.casefold().replace("’", "").replace("'", "").replace(",", " ")
