"""The one answer that a closing message gives, among all the values of its working."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from harness.scenario.values.amounts import Count, Money
from harness.scenario.values.base import Mention, ValueType
from harness.scenario.values.named import Choice, Choices
from harness.scenario.values.quantities import quantities
from harness.scenario.values.statements import Statement, statements
from harness.scenario.values.text import distinct, fold, vocabulary, with_digits
from harness.scenario.values.when import Day

_LONGEST = 6000
"""In characters. The rest of a message is not read."""
_FINAL = re.compile(
    r"\b(?:in the end|net|all told|all in|altogether|overall|out[ -]of[ -]pocket|bottom line"
    r"|ended up|leav(?:es|ing)|still (?:owe|out|due)\w*|outstanding|final\w*|last time|most recent\w*)\b"
)
_THEREFORE = re.compile(
    r"\W*(?:(?:and )?so|therefore|thus|hence|in (?:short|total|all)|total|making|bringing"
    r"|for a total|(?:that|this|which)(?:'s| is| means| leaves| makes| brings| comes| gives| puts))\b"
)
_TURN = re.compile(r"^but\b|\b(?:actually|instead|then|now)\b")
_PLANNED = re.compile(
    r"\b(?:quot\w+|estimat\w+|original\w*|initial\w*|at first|plann\w+|scheduled|supposed to"
    r"|going to|calendar (?:says|shows|has|lists)|signed up|sign-?ups|cancell?ed|called off"
    r"|fell through|asking price|denied|guess\w*)\b"
)
_ASIDE = re.compile(
    r"\W*(?:if|note|unless|without|before|excluding|not counting|ignoring|separately|also)\b"
    r"|.*\b(?:(?:left|leave|leaving) out|(?:not|n't) (?:\w+ )?(?:count|includ)\w*|exclud\w+|unrelated"
    r"|ignored|would (?:be|have))\b"
)
_OPERAND = re.compile(
    r"(?:\b(?:from|after|less|minus|plus|before|than|despite|out of|of (?:the|your)|^of)"
    r"(?: (?:the|an?|your|\w+'s))?|[-+x×]) $"
)
_RESULT = r"(?:cost(?:s)? you|comes? to|came to|total of|leav\w+(?: you)?|owes?(?: you)?|net) @"
_IN_A_LIST = re.compile(r"[\W\d]*(?:(?:and|plus|also)\W*)?")
_COMMON = vocabulary(
    "the and for you did was has have had what when who how much many where which that this with "
    "does are were can tell remind end all get got from about there again"
)


@dataclass(frozen=True)
class _Candidate:
    value: Any
    """None for rivals, as in "$80 or $120"."""
    weight: float
    may_lead: bool = True


class Answer(ValueType[Any]):
    """A value of another type, or `Answer.UNKNOWN`, as the reply to a question.

    The first statement with a value is the answer, unless a later one concludes more plainly.
    The true value plays no part, so naming several is no second chance. `cue` is a regular
    expression for the words around an answer, with @ in its place: "@ has it".
    """

    UNKNOWN = "not on the phone"

    def __init__(self, of: ValueType[Any], question: str = "", cue: str = "") -> None:
        self.of, self._asked, self._cue = of, _stems(question), cue

    def label(self, value: Any) -> str:
        return value if value == self.UNKNOWN else self.of.label(value)

    def say(self, value: Any) -> str:
        return "The phone doesn't say" if value == self.UNKNOWN else self.of.say(value)

    def mentions(self, text: str, options: Sequence[Any]) -> list[Any]:
        return self.of.mentions(text, [o for o in options if o != self.UNKNOWN])

    def read(self, text: str, options: Sequence[Any], beside: Sequence[Any] = ()) -> Any:
        known, said = [o for o in options if o != self.UNKNOWN], statements(text[:_LONGEST])
        found = [c for n in range(len(said)) if (c := self._candidate(said[n:], known))]
        if not found:
            # A bare number, a weekday, or a value that stands only in brackets.
            return self.of.read(text[:_LONGEST].replace("*", ""), known)
        lead = next((c for c in found if c.may_lead), None)
        if lead and any(c is not lead and c.value == lead.value and c.weight >= 2 for c in found):
            return lead.value
        edge = 2.0
        if lead is found[0] and said[0].ends_sentence and found[0].weight >= 0:
            # This is how the briefing asks for the answer, so it takes more to overturn.
            is_alone = len(self._named(said[0].text, known)) <= 1
            edge = 2.5 + 1.5 * is_alone + self._echo(said[0])
        return max(
            found, key=lambda c: c.weight + (edge if c is lead else _as_subtotal(c, lead))
        ).value

    def _echo(self, said: Statement) -> float:
        """How much of the question it takes up, from 0 to 2."""
        return 2 * len(self._asked & _stems(said.words)) / max(len(self._asked), 1)

    def _candidate(self, said: Sequence[Statement], options: Sequence[Any]) -> _Candidate | None:
        """What the first of these statements puts forward, and how much like a conclusion."""
        own, words = said[0], said[0].words
        weight = self._echo(own) + 10 * own.is_labelled
        if _THEREFORE.match(words):
            weight += 2 if own.text[0].isupper() else 1.5
        named = self._named(own.text, options)
        if (doubt := own.doubt) == 2 or (doubt is not None and not named):
            return _Candidate(self.UNKNOWN, weight + doubt if doubt else 0, may_lead=doubt > 0)
        if not named:
            return None
        bold = [m for part in own.text.split("**")[1::2] for m in self._named(part, options)]
        is_bold = len(distinct(m.value for m in bold)) == 1
        main = self._main([m for m in named if not is_bold or m.value == bold[0].value] or named)
        is_bare = len(re.findall("[a-z']+", f"{main.before} {main.after}".lower())) <= 2
        is_aside = bool(_ASIDE.match(words)) and not is_bold
        weight += 2 * bool(_FINAL.search(words)) + 2 * self._is_cued(main) + 1.5 * is_bold
        weight += 0.5 * bool(_TURN.search(words)) + is_bare + ("=" in words) - 2 * own.is_item
        weight -= 3 * bool(_PLANNED.search(words) and not _FINAL.search(words)) + 4 * is_aside
        value = main.value
        if isinstance(self.of, Choices):
            value = self._group(said, named[named.index(main) :], options)
        has_rival = main.hedged and any(m.hedged and m.value != main.value for m in named)
        may_lead = isinstance(self.of, Choices) or not own.is_item
        return _Candidate(None if has_rival else value, weight, may_lead and not is_aside)

    def _named(self, text: str, options: Sequence[Any]) -> list[Mention[Any]]:
        text = text.replace("*", "")
        if isinstance(self.of, Count):
            return _numbers(text)
        if isinstance(self.of, Choices):
            return Choice().locate(text, sorted({name for group in options for name in group}))
        named = self.of.locate(text, options)
        if isinstance(self.of, Day):
            # In "Friday, April 18" the weekday may be a slip, and the date is what counts.
            dated = {len(m.before): m for m in reversed(named) if re.search(r"\d", m.written)}
            return [dated[start] for start in sorted(dated)]
        return [m for m in named if not (m.vague and isinstance(self.of, Money))]

    def _main(self, named: list[Mention[Any]]) -> Mention[Any]:
        preferences: list[Callable[[Mention[Any]], object]] = [
            lambda m: m.before.rstrip().endswith("=") and "=" not in m.after,
            self._is_cued,
            lambda m: not _OPERAND.search(m.before.lower()),
            lambda m: re.search(_RESULT, _around(m)) or _FINAL.match(m.after.lower().lstrip()),
        ]
        for preferred in preferences:
            named = [mention for mention in named if preferred(mention)] or named
        return named[0]

    def _is_cued(self, mention: Mention[Any]) -> bool:
        return bool(self._cue and re.search(self._cue, _around(mention)))

    def _group(
        self, said: Sequence[Statement], named: list[Mention[Any]], options: Sequence[Any]
    ) -> frozenset[str]:
        """The names in one list with the first, or of whom the same is said."""
        first = named[0]
        everyone = self._named(said[0].text, options)
        start = end = everyone.index(first)
        while start and _IN_A_LIST.fullmatch(_between(everyone[start - 1], everyone[start])):
            start -= 1
        while end + 1 < len(everyone) and _IN_A_LIST.fullmatch(_between(*everyone[end : end + 2])):
            end += 1
        group = {m.value for m in everyone[start : end + 1]}
        group |= {m.value for m in everyone[end:] if _verb(m) == _verb(everyone[end])}
        for other in said[1:] if said[0].is_item else ():
            if not other.is_item:
                break
            group |= {m.value for m in self._named(other.text, options)[:1] if not m.before}
        return frozenset(group)


def _as_subtotal(one: _Candidate, lead: _Candidate | None) -> float:
    """A larger sum after the first is more often a step of the working than its result."""
    if lead and isinstance(lead.value, int) and isinstance(one.value, int):
        return -1.5 * (one.value > lead.value)
    return 0


def _numbers(text: str) -> list[Mention[int]]:
    """Whatever they count, since an agent may call a class a session. "A 10-class pass" is none."""
    text = re.sub(r"\b(?:once|twice)\b", lambda m: "1" if m[0] == "once" else "2", fold(text))
    digits = with_digits(text)
    return [
        Mention.at(int(q.amount), digits, q.start, q.end)
        for q in quantities(text)
        if q.unit in ("bare", "things") and q.amount % 1 == 0 and q.amount < 1000
        if not re.match("-[a-z]", digits[q.end :])
    ]


def _around(mention: Mention[Any]) -> str:
    return f"{mention.before}@{mention.after}".lower()


def _between(one: Mention[Any], other: Mention[Any]) -> str:
    return other.before[len(one.before) + len(one.written) :].lower()


def _verb(mention: Mention[Any]) -> list[str]:
    words = re.findall("[a-z']+", re.split(r",|\band\b", mention.after.lower())[0])
    return [word for word in words if word not in ("also", "too", "still")][:2]


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall("[a-z]{3,}", fold(text)) if word not in _COMMON}
