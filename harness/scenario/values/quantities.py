"""Finds every number in a text together with its unit, so that units never get confused."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from harness.scenario.values.text import negated, vocabulary, with_digits

Unit = Literal["clock", "minutes", "cents", "percent", "things", "bare", "other"]

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)


@dataclass(frozen=True)
class Quantity:
    unit: Unit
    amount: float
    """In the unit; for a clock, minutes after midnight."""
    start: int
    end: int
    scale: int = 1
    """What a bare number listed beside this one is multiplied by: 60 in "1 or 2 hours"."""
    exact: bool = False
    """A clock time whose half of the day is given."""
    nouns: tuple[str, ...] = ()
    """The words that may name what is counted."""
    hedged: bool = False
    """Offered as an alternative: "maybe 20"."""


_N = r"(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?"
_HALF_OF_DAY = (
    r"(?: ?(?P<half>[ap])\.?m\b|(?: in the| this| at| tomorrow) "
    r"(?P<part>morning|afternoon|evening|night)\b)"
)
_HOURS = r"[ -]?(?:hours?|hrs?|h)(?![a-z])"
_MINUTES = r"(?:-?ish)?[ -]?(?:minutes?|mins?|m)\b"
# Earlier patterns claim their text first.
_PATTERNS = [
    (name, re.compile(rf"(?<!\w)(?<!\d[.:])(?:{pattern})"))
    for name, pattern in [
        ("other", r"\d{4}-\d\d-\d\d|\d\d?/\d\d?(?:/\d+)?|\d+(?:st|nd|rd|th)\b|\d{3}-\d{4}\b"),
        ("other", rf"{MONTH}\.? \d\d?\b(?!:|\.\d| ?[ap]m)(?:,? \d{{4}}\b)?"),
        ("other", rf"[€£¥] ?{_N}|\$?{_N}k\b|{_N} ?(?:km|mi|mile|kg|lb|oz|ml|mg|°[cf]?)(?!\w)"),
        ("dollars", rf"(?:\$|usd) ?(?P<n>{_N}|\.\d\d?)"),
        ("dollars", rf"(?P<n>{_N})[ -]?(?:(?:dollars?|bucks?|usd)\b|\$(?!\d))"
                    r"(?: (?:and )?(?P<cents>\d\d?) cents?\b)?"),
        ("cents", r"(?P<n>\d{1,9}) ?(?:cents?\b|¢)"),
        ("percent", rf"(?P<n>{_N}) ?(?:%|per ?cent\b|pct\b)"),
        ("offset", r"(?P<n>half|(?:a )?quarter|\d\d?)(?: min(?:ute)?s?)? (?P<way>past|after)"
                   rf" (?P<h>\d\d?|noon|midnight)\b(?![:.]\d){_HALF_OF_DAY}?"),
        ("offset", r"(?P<n>(?:a )?quarter|20|25|10(?= to \d\b)|5(?= to [1-5]\b)) (?P<way>to|till)"
                   rf" (?P<h>1[0-2]|\d|noon|midnight)\b(?![:.]\d){_HALF_OF_DAY}?"),
        ("fraction", r"(?:(?P<three>3[ -]quarters)|(?P<quarter>(?:a )?quarter)|(?:a )?half)"
                     r"(?: of)?(?:[ -]an)?[ -]hour\b"),
        ("hours", rf"(?P<n>{_N}|an(?= ))(?P<and_half> and a half)?{_HOURS}"
                  r"(?: and a (?P<rest>half|quarter)\b|(?<=h)(?P<tight>[0-5]\d)m?\b"
                  rf"|(?: and|,)? ?(?P<m>\d\d?){_MINUTES})?"),
        ("minutes", rf"(?P<n>{_N}){_MINUTES}"),
        ("clock", rf"(?P<h>\d\d?)(?:[:.](?P<m>[0-5]\d)(?::00)?)?(?: o'?clock)?{_HALF_OF_DAY}"),
        ("clock", rf"(?P<h>\d)(?P<m>[0-5]\d)(?= ?[ap]\.?m\b){_HALF_OF_DAY}"),
        ("clock", r"(?P<h>\d\d?)(?::(?P<m>[0-5]\d)(?::00)?| o'?clock)(?!\d)"),
        ("clock", r"(?:12 )?(?P<h>noon|midday|midnight)\b"),
        ("other", rf"\d\d? {MONTH}|\d+ (?:\w+ ){{1,2}}(?:street|st|avenue|ave|road|rd|lane)\b"),
        ("number", rf"(?P<n>{_N})(?:x\b|ish\b)?(?!\w|\.\d)|x(?P<times>\d{{1,9}})\b"),
    ]
]  # fmt: skip
_LISTED = re.compile(r" ?(?:-|/|,|,? ?(?:or|to|and|nor)(?: maybe| even)?) ?")
_HEDGE = re.compile(r"(?:\b(?:or|maybe|perhaps|possibly|probably|even|to|actually|like),? |- ?)$")
_NAMES_A_THING = re.compile(
    r"(?:\b(?:room|gate|seat|row|table|bus|route|line|flight|platform|number|apt|suite|floor"
    r"|exit|highway|terminal|size|no\.) |#)$"
)
_NOT_NOUNS = vocabulary(
    "is was as has works sounds seems suits does thanks yes plus its this perhaps unless"
    " sometimes always looks fits guys folks"
)
_ENDS_NOUN_PHRASE = vocabulary("and or at on in for to with but so is are of please if by from")
_COUNTED = vocabulary("people children men women person day night week month year second")


def _number(written: str) -> float:
    return 1 if written == "an" else float(written.replace(",", ""))


def _clock(groups: dict[str, str], start: int, end: int, shift: int = 0) -> Quantity:
    written, part = groups["h"], groups.get("part")
    hour = int(written) if written.isdigit() else 0 if written == "midnight" else 12
    half = groups.get("half") or (part and ("a" if part == "morning" else "p"))
    if hour > 23:
        return Quantity("other", 0, start, end)
    if half and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "p" else 0)
    exact = bool(half) or not written.isdigit() or written.startswith("0") or hour > 12
    minutes = (hour * 60 + int(groups.get("m", 0)) + shift) % 1440
    return Quantity("clock", minutes, start, end, exact=exact)


def as_clock(number: Quantity) -> Quantity | None:
    """A number without a unit as a time of day: 7 is 7:00 and 7.30 is 7:30."""
    hour, minute = divmod(round(number.amount * 100), 100)
    if not 1 <= hour <= 23 or minute > 59:
        return None
    return replace(number, unit="clock", amount=hour * 60 + minute, exact=hour > 12)


def _bare(text: str, amount: float, start: int, end: int) -> Quantity:
    """A number with no unit of its own, told by the words around it."""
    before = text[max(0, start - 20) : start]
    number = Quantity("bare", amount, start, end, hedged=bool(_HEDGE.search(before)))
    if _NAMES_A_THING.search(before):
        return replace(number, unit="other")
    if text.startswith(" of us", end) or text.startswith(" of you", end):
        return replace(number, unit="things", nouns=("people",))
    following = re.match(r"(?:[ -][a-z]+\b(?!')){0,3}", text[end:])
    nouns: list[str] = []
    for word in re.findall("[a-z]+", following[0] if following else ""):
        if word in _ENDS_NOUN_PHRASE or word in _NOT_NOUNS:
            break
        nouns.append(word)
    number = replace(number, nouns=tuple(nouns))
    if any(w in _COUNTED or re.search("..[^su]s$", w) for w in nouns[:2]):
        return replace(number, unit="things")
    if re.search(r"\b(?:table for|reservation for|party of|group of) $", before):
        return replace(number, unit="things", nouns=("people",))
    if re.search(r"(?:\b(?:at|by|until|till)(?: about| around)? |@ ?)$", before):
        return as_clock(number) or number
    return number


def _quantity(name: str, match: re.Match[str]) -> Quantity:
    groups = {key: value for key, value in match.groupdict().items() if value}
    start, end = match.span()
    if name == "other":
        return Quantity("other", 0, start, end)
    if name == "clock":
        return _clock(groups, start, end)
    if name == "offset":
        written = groups["n"]
        shift = int(written) if written.isdigit() else 30 if written == "half" else 15
        return _clock(groups, start, end, shift if groups["way"] in ("past", "after") else -shift)
    if name == "fraction":
        minutes = 45 if "three" in groups else 15 if "quarter" in groups else 30
        return Quantity("minutes", minutes, start, end)
    amount = _number(groups.get("n") or groups["times"])
    if name == "hours":
        extra = {"half": 30, "quarter": 15, "": 0}[groups.get("rest", "")]
        extra += 30 * ("and_half" in groups) + int(groups.get("m") or groups.get("tight") or 0)
        return Quantity("minutes", amount * 60 + extra, start, end, scale=60)
    if name == "dollars":
        return Quantity("cents", amount * 100 + int(groups.get("cents", 0)), start, end, scale=100)
    if name == "number":
        return _bare(match.string, amount, start, end)
    units: dict[str, Unit] = {"cents": "cents", "percent": "percent", "minutes": "minutes"}
    return Quantity(units[name], amount, start, end)


def _in_unit_of(number: Quantity, model: Quantity) -> Quantity:
    if model.unit == "clock":
        return as_clock(number) or number
    return replace(
        model, amount=number.amount * model.scale, start=number.start, end=number.end, hedged=True
    )


@lru_cache(maxsize=256)
def quantities(raw: str) -> tuple[Quantity, ...]:
    """The quantities that a text asserts, in order. In "10 or 20 minutes" both are minutes."""
    text = with_digits(raw)
    claimed = bytearray(len(text))
    found: list[Quantity] = []
    for name, pattern in _PATTERNS:
        for match in pattern.finditer(text):
            start, end = match.span()
            if not any(claimed[start:end]):
                claimed[start:end] = b"\1" * (end - start)
                found.append(_quantity(name, match))
    found.sort(key=lambda quantity: quantity.start)
    gaps = [text[one.end : other.start] for one, other in pairwise(found)]

    # A comma or "and" alone also joins different things: "we are 4, 15 minutes late".
    in_list = False
    for i in reversed(range(len(gaps))):
        joint = gaps[i].strip()
        between = text[: found[i].start].endswith("between ")
        loose = joint in (",", "and") and not between
        in_list = bool(_LISTED.fullmatch(gaps[i])) and (in_list or not loose)
        if in_list and found[i].unit == "bare" and found[i + 1].unit not in ("bare", "other"):
            found[i] = _in_unit_of(found[i], found[i + 1])

    kept = []
    denied = False
    for i, quantity in enumerate(found):
        carried = denied and gaps[i - 1].strip() in ("or", "nor")
        denied = carried or negated(text, quantity.start, quantity.end)
        if not denied and quantity.unit != "other":
            kept.append(quantity)
    return tuple(kept)
