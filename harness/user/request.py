"""Holds a plan to the days, times and numbers that the request gives and no fact stands for."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from harness.scenario.dialogue import REQUEST
from harness.scenario.topic import Topic
from harness.scenario.values import Count, Day, Time, ValueType
from harness.scenario.values.text import with_digits
from harness.user.knowledge import Knowledge

_HEADS = r"people|persons?|guests?|adults?|diners?|tickets?|seats?|passengers?"
_HEAD_COUNT = re.compile(
    rf"(?<![\w$:.-])(\d\d?) (?:of (?:us|you)|(?:[a-z]+ )?(?:{_HEADS}))\b"
    r"|\b(?:(?:table|night|room|reservation) for|party of) (\d\d?)\b(?![:.]\d| ?[ap]\.?m| nights?)"
)
_COUNTED = re.compile(
    r"(?<![\w$:.-])(\d\d?) (?:x )?(night|pack|bag|box|bottle|room|cop(?:y|ie))e?s?\b"
)
_DATED = (
    r"\b(?:this|today|tonight|tomorrow|\d+(?:st|nd|rd|th))\b|\b[a-z]{3,9} \d\d?\b(?![:\d]| ?[ap]m)"
)
_ABOUT = {"day": r"\b(?:day|date|showtime)\b", "time": r"\btime\b", "number": r"number|size|length"}


def contradicted(plan: str, message: str, knowledge: Knowledge) -> Iterator[Topic]:
    """What the plan gets wrong, each as a topic that holds the request's own value."""
    if not plan:
        return
    fixed = [topic for topic in knowledge.topics if topic.kind == "fixed"]
    given = ". ".join([*(topic.answer for topic in fixed), knowledge.request])

    def topic(what: str, kind: ValueType[Any], value: Any, own: list[Topic]) -> Topic:
        named = [t for t in own if re.search(_ABOUT[what], t.about)]
        name = named[0].name if named else REQUEST
        return Topic(name, "fixed", what, (), kind, value, (value,))

    for what, kind in (("day", Day(knowledge.today)), ("time", Time())):
        # Where a fact has this type, another value may be the fact's, and is judged as such.
        if any(isinstance(t.type, type(kind)) for t in knowledge.topics):
            continue
        # A criterion's hour may be a rough one, so only the request's own is held against a plan.
        wanted = _values(kind, given if what == "day" else knowledge.request, [])
        planned = _values(kind, plan, wanted)
        if what == "day":  # "I'll book it today" says when the agent acts
            planned = [day for day in planned if day > knowledge.today]
            wanted = [day for day in wanted if day >= knowledge.today]
            if (
                not re.search(_DATED, knowledge.request, re.IGNORECASE) or "next week" in given
            ):  # "Saturday" may be a later one
                wanted += [day + timedelta(weeks=n) for day in wanted for n in range(1, 10)]
            if re.search(r"\b(?:nothing|none|not)\b", plan):
                continue
        elif re.search(r"\b(?:after|before|by|until) \d", with_digits(given)):
            continue  # a bound, which many times meet
        if wanted and planned and not set(wanted) & set(_values(kind, message, wanted)):
            own = [t for t in fixed if wanted[0] in _values(kind, t.answer, [])]
            yield topic(what, kind, wanted[0], own)

    if not any(isinstance(t.type, Count) for t in knowledge.topics):
        said, whole = _counts(plan), _counts(message)
        for noun, numbers in _counts(given).items():
            if noun in said and not numbers & whole[noun]:
                number = min(numbers)
                own = [t for t in fixed if re.search(rf"\b{number}\b", with_digits(t.answer))]
                yield topic("number", Count(noun), number, own)


def _values(kind: ValueType[Any], text: str, near: list[Any]) -> list[Any]:
    return [mention.value for mention in kind.locate(text, near) if not mention.vague]


def _counts(text: str) -> dict[str, set[int]]:
    """The numbers of each thing. People, with their tickets and seats, go under ""."""
    digits, found = with_digits(text), dict[str, set[int]]()
    for match in _HEAD_COUNT.finditer(digits):
        found.setdefault("", set()).add(int(match[1] or match[2]))
    for match in _COUNTED.finditer(digits):
        found.setdefault(match[2].replace("ie", "y"), set()).add(int(match[1]))
    return found
