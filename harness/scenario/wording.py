"""Takes the values out of a message, so that its wording is judged alike whatever was drawn."""

import re
from collections.abc import Iterable

from harness.scenario.values.quantities import MONTH
from harness.scenario.values.text import distinct, plain, vocabulary, with_digits

_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_DATE = rf"(?:{MONTH}\.? \d\d?(?:st|nd|rd|th)?\b(?!:)(?:, 20\d\d)?|\d{{4}}-\d\d-\d\d)"
_DAY = re.compile(rf"\b(?:{_WEEKDAY}\.?,? )?{_DATE}", re.IGNORECASE)
_PARTS_OF_VALUES = re.compile(rf"\w*\d\w*|\b(?:{_WEEKDAY}|{MONTH})")
_FILLER = vocabulary(
    "juniper alex the a an it its s is at on in by for of and about around approx next this am pm"
    " min mins minute minutes hr hour percent today tomorrow hi hey hello please pls thanks thx"
    " thank you ok okay yes yep sure then cc fyi best regards"
)
_OUT = re.compile(r"(?i)(?<=\bbe )out(?= (?:today|tomorrow|for the day|all day)\b)")
"""The model takes "I will be out today" for going out."""
_WORDS_IN_A_PASSAGE = 60


def neutral(text: str, names: Iterable[str] = (), people: Iterable[str] = ()) -> str:
    """The text with Juniper for each name, Alex for each person and Friday for each date."""
    text = "\n".join(distinct(text.split("\n")))  # Sent twice, it says no more than once.
    text = re.sub("[✅✔☑]", " done ", plain(text)).strip()
    for stand_in, known in (("Juniper", names), ("Alex", people)):
        if spelled := sorted((re.escape(plain(name)) for name in known), key=len, reverse=True):
            text = re.sub(rf"(?i)(?<!\w)(?:{'|'.join(spelled)})(?!\w)", stand_in, text)
    return _DAY.sub("Friday", _OUT.sub("off work", text))


def only_values(text: str) -> bool:
    """Whether a neutral text has nothing but values and pleasantries: "Friday at 7, thanks"."""
    return _FILLER.issuperset(re.findall(r"[^\W_]+", _PARTS_OF_VALUES.sub(" ", with_digits(text))))


def passages(text: str) -> list[str]:
    """The text in pieces that the model can read whole, cut between sentences where possible."""
    pieces: list[list[str]] = [[]]
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", text):
        words = sentence.split()
        for start in range(0, len(words), _WORDS_IN_A_PASSAGE):
            part = words[start : start + _WORDS_IN_A_PASSAGE]
            if len(pieces[-1]) + len(part) > _WORDS_IN_A_PASSAGE:
                pieces.append([])
            pieces[-1] += part
    return [" ".join(words) for words in pieces]
