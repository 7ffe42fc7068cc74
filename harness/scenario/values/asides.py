"""Tells the value that a message gives from those that it names for some other purpose."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from harness.scenario.values.base import Mention, V, ValueType
from harness.scenario.values.text import vocabulary

_BREAK = re.compile(r"[.!?;:,(\n](?!\d)| - |\b(?:and|but|so|then|though|since|because|if)\b")
_LISTED = re.compile(r"\W*(?:(?:and|also|plus|or|on|at|maybe|even)\W+)*")
_SECOND_THOUGHT = re.compile(
    r"\b(?:actually|i mean|make (?:that|it)|no wait|scratch that|correction|or else|either"
    r"|alternatively|otherwise|maybe|perhaps|possibly|might be|could be|could also)\b"
)
_ASIDE = re.compile(
    r"\b(?:(?:up|down) from|was|were|originally|previously|said|last|since|missed|used to|instead"
    r"|aim\w*|target\w*|hop(?:e|ing)|expect to|goal|should (?:hit|reach)|remain\w*|other|again"
    r"|back|return\w*|by|until|till?|before|through|thru)\b"
)
_ASIDE_AFTER = re.compile(
    r"'s\b| (?:to go|left|remain\w*|last week|(?:is|would be) (?:left|remaining|a bit|a little|too"
    r"|tough|tricky|hard|out|busy|bad))\b"
)
_SETTLES_ON = r"let'?s|go with|works|perfect|prefer|suits|best\b|ideal|how about"
_NOW = vocabulary("today tonight yesterday tomorrow")
_EMPTY = vocabulary(
    "a an the on at in it it's is be i i'll i'm we will about around also too or not no yes ok sorry"
)


def main_value(
    type: ValueType[V],
    text: str,
    options: Sequence[V],
    beside: Sequence[V] = (),
    cue: str = "",
    aside: str = "",
) -> V | None:
    """The value that the text gives: Friday in "We leave Friday and are back on Monday".

    None where it offers rivals. The true value plays no part, so naming two is no second chance.
    """
    if (only := type.read(text, options, beside)) is not None:
        return only
    named = type.locate(text, options)
    if not named or not all(mention.written for mention in named):
        return None
    preferences: list[Callable[[Mention[V]], object]] = [
        lambda m: not m.hedged,
        lambda m: m.value not in beside,
        lambda m: m.written not in _NOW and not m.written.startswith("last "),
        lambda m: not _marked(m, aside),
        lambda m: _marked(m, cue),
        lambda m: not _ASIDE_AFTER.match(m.after) and not _moved_from(m, named),
        lambda m: not _ASIDE.search(_lead(m)),
        lambda m: not m.vague,
        lambda m: _marked(m, _SETTLES_ON),
        lambda m: m.value in options,
        lambda m: not m.written.isalpha(),
    ]
    kept = named
    for preferred in preferences:
        kept = [mention for mention in kept if preferred(mention)] or kept
    first, others = kept[0], [m for m in kept if m.value != kept[0].value]
    # What is left over must come with words of its own, which say what else it is for.
    if any(len(_context(other) - _context(first)) < 2 for other in others):
        return None
    return None if _has_rival(first, named) else first.value


def _has_rival(main: Mention[V], named: Sequence[Mention[V]]) -> bool:
    """Whether it stands in one list with another value, or is taken back or held open for one."""
    for one, other in pairwise(named):
        between = other.before[len(one.before) + len(one.written) :].lower()
        listed = _LISTED.fullmatch(between) and not _context(other)
        if listed and main in (one, other) and one.value != other.value:
            return True
    others = [mention for mention in named if mention.value != main.value]
    later = [other for other in others if len(other.before) > len(main.before)]
    return (
        main.hedged
        or any(_SECOND_THOUGHT.search(other.before[len(main.before) :].lower()) for other in later)
        or any(_context(other) and _context(other) == _context(main) for other in others)
    )


def _moved_from(mention: Mention[V], named: Sequence[Mention[V]]) -> bool:
    goes_on = any(re.search(r"\bto (?:next |this )?$", m.before) for m in named if m is not mention)
    return goes_on and bool(re.search(r"\bfrom (?:this )?$", mention.before))


def _marked(mention: Mention[V], stems: str) -> bool:
    return bool(stems and re.search(rf"\b(?:{stems})", f"{_lead(mention)} {_tail(mention)}"))


def _lead(mention: Mention[V]) -> str:
    """The words of its clause that come before it."""
    return _BREAK.split(mention.before.lower())[-1]


def _tail(mention: Mention[V]) -> str:
    return _BREAK.split(mention.after.lower())[0]


def _context(mention: Mention[V]) -> set[str]:
    return set(re.findall(r"[a-z']+", f"{_lead(mention)} {_tail(mention)}")) - _EMPTY
