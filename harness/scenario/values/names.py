"""Finds which of some names a text mentions, in full or in part."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from harness.scenario.values.text import fold, negated, plain, vocabulary

_FILLER = vocabulary("a an the and of with at in on to for from by my your our")
# Too common to point at an option, unless they are its whole name.
_COMMON = _FILLER | vocabulary(
    "i you we me us it is are be do go no not yes ok okay please thank thanks that this what which"
    " who when where how one all any some more good great fine right sure just like want would"
    " will may can should let make get have time day place order book usual new up out off now"
    " or there here about use send take pick"
)
_TOKEN = re.compile(r"\w+(?:'\w+)*|[+&]|[^\w\s\x00-\x7f]")


@dataclass(frozen=True)
class _Word:
    written: str
    key: str
    start: int
    end: int
    after_pause: bool


@dataclass(frozen=True)
class Hit:
    option: str
    whole: bool
    denied: bool
    alternative: bool
    """Next to an "or"."""
    start: int
    end: int
    """The span in `plain(text)`."""


@lru_cache(maxsize=4096)
def _words(raw: str) -> tuple[_Word, ...]:
    text = plain(raw)
    words: list[_Word] = []
    for match in _TOKEN.finditer(text):
        key = match[0].lower().removesuffix("'s").replace("'", "").replace("&", "and")
        if len(key) > 3 and key not in _COMMON:
            key = key.removesuffix("s")
        gap = text[words[-1].end : match.start()] if words else "."
        words.append(_Word(match[0], key, *match.span(), bool(re.search(r"[,.;:!?\n]| - ", gap))))
    return tuple(words)


def _spells(words: Sequence[_Word], name: Sequence[_Word]) -> bool:
    if len(words) < len(name):
        return False
    if len(name) == 1 and len(name[0].key) == 1:
        return words[0].written == name[0].written  # size "A" is no article
    return all(
        word.key == part.key and (i == 0 or part.after_pause or not word.after_pause)
        for i, (word, part) in enumerate(zip(words, name, strict=False))
    )


def _run(words: Sequence[_Word], name: Sequence[_Word]) -> int:
    """How many of the leading words all belong to the name."""
    keys = {part.key for part in name}
    length = 0
    for i, word in enumerate(words):
        filler = word.key in _FILLER  # "the Statement balance" is no part of "Half the statement"
        if (word.after_pause if i else filler) or not (filler or word.key in keys):
            break
        if word.key not in _FILLER:
            length = i + 1
            keys.remove(word.key)
    telling = (w.key not in _COMMON and len(w.key) > 2 and w.key.isalpha() for w in words[:length])
    return length if any(telling) else 0


def _part_of_another_name(words: Sequence[_Word], first: int, stop: int) -> bool:
    """Whether a capitalised neighbour makes this someone else: "Maya Patel" is not "Maya Chen"."""

    def proper(word: _Word) -> bool:
        capital = word.written.istitle() and word.key not in _COMMON
        return capital and not word.after_pause and not word.key.endswith("day")

    before = first > 0 and not words[first].after_pause and proper(words[first - 1])
    return before or (stop < len(words) and proper(words[stop]))


def find_names(
    text: str, options: Iterable[str], aliases: Mapping[str, Sequence[str]] | None = None
) -> list[Hit]:
    """Left to right, the longest name at each place. A part counts when only one option has it."""
    called = aliases or {}
    return list(_find(text, tuple((o, *called.get(o, ())) for o in dict.fromkeys(options))))


_Options = tuple[tuple[str, ...], ...]
"""Each option, followed by its aliases."""


@lru_cache(maxsize=256)
def _by_word(options: _Options) -> dict[str, list[tuple[str, str, tuple[_Word, ...]]]]:
    """The option, the name and its words, for each name that holds a word."""
    names: dict[str, list[tuple[str, str, tuple[_Word, ...]]]] = {}
    for own in options:
        for name in own:
            for key in {word.key for word in _words(name)}:
                names.setdefault(key, []).append((own[0], name, _words(name)))
    return names


@lru_cache(maxsize=8192)
def _find(text: str, options: _Options) -> tuple[Hit, ...]:
    words, folded, by_word = _words(text), plain(text).lower(), _by_word(options)
    hits: list[Hit] = []
    at = 0
    while at < len(words):
        if (names := by_word.get(words[at].key)) is None:
            at += 1
            continue
        rest, start = words[at : at + 40], words[at].start
        # Between names that read alike, the exact spelling and then a true name over an alias win.
        spelled = [
            (len(parts), len(name) * folded.startswith(fold(name), start), name == option, option)
            for option, name, parts in names
            if _spells(rest, parts)
        ]
        best = max((entry[:3] for entry in spelled), default=(0, 0, False))
        length, matched = best[0], {entry[3] for entry in spelled if entry[:3] == best}
        whole = bool(matched)
        runs = [(_run(rest, parts), option) for option, name, parts in names if name == option]
        longest = max((run for run, _ in runs), default=0)
        if longest > length:
            owners = {option for run, option in runs if run == longest}
            if len(owners) == 1 and not _part_of_another_name(words, at, at + longest):
                length, matched = longest, owners
            elif not matched:
                length = longest
        if len(matched) == 1:
            end = rest[length - 1].end
            after_or = re.search(r"(?:\bn?or(?: maybe)?(?: the| an?)? |/ ?)$", folded[:start])
            carried = bool(after_or and hits and hits[-1].denied and start - hits[-1].end < 10)
            alternative = bool(after_or or re.match(r",? or\b| ?/", folded[end:]))
            denied = carried or negated(folded, start, end)
            hits.append(Hit(matched.pop(), whole, denied, alternative, start, end))
        at += length or 1
    return tuple(hits)
