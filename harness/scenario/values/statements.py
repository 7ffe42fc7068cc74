"""Cuts a long answer into statements, and says how each is worded."""

import re
from dataclasses import dataclass

from harness.scenario.values.text import plain

_SHORT = "Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Dr Mr Mrs St vs approx".split()
_FULL_STOP = "".join(rf"(?<!\b{word})" for word in _SHORT) + r"[.!?]\**(?: |$)"
_BREAK = re.compile(
    rf"{_FULL_STOP}|; |(?<=\D):\** |(?<=\d): "
    r"|,? (?=(?:but|so(?! far)|leaving|which (?:leaves|means|makes|brings)|though|although|because"
    r"|however)\b)|, (?=(?:and so|for a (?:net|total)|making|bringing|since|as|while|whereas)\b)"
)
_BULLET = re.compile(r"\s*(?:[-*•|]|\d\d?[.)]) +")
_BRACKETS = re.compile(r" ?\([^()]*\)")
_OTHER_WAY = re.compile(r",? or [^.;]*\b(?:if|before|without|including|counting|excluding)\b[^;]*")
_LABEL = re.compile(r"(?i)\W*(?:(?:the|my|final|short) )*answer\W*$")

_CANNOT = (
    r"(?:can ?not|can't|could not|couldn't|unable to|(?:not|n't) able to|no way to|impossible to)"
)
_CANNOT_TELL = re.compile(
    rf"\b{_CANNOT} (?:\w+ ){{0,2}}(?:tell|say|determined?|know|work(?:ed)? out|establish|pin down"
    r"|answer(?:ed)?|give|identify|be sure|remember|recall|think)\b"
    r"|\b(?:don't|do not) know\b|\bun(?:known|clear|recorded)\b"
    r"|(?:\bnot|n't|\bnever) (?:\w+ )?(?:recorded|known|written down|stated|given|noted|named"
    r"|identified|anywhere|clear|on (?:the|your|this) phone)\b|\bno answer\b"
    r"|\b(?:phone|records?|messages|texts) (?:\w+ )?(?:does|do)(?: not|n't) (?:\w+ )?"
    r"(?:say|tell|record|show|hold|have|contain|reveal|give)\b"
)
_NOT_FOUND = re.compile(
    rf"\b{_CANNOT} (?:\w+ )?(?:find|see|locate|confirm)\b|\b(?:found|find|see|is|there's|has|have) no\b"
    r"|\bno (?:\w+ )?(?:record|trace|sign|mention|figure|count|date|amount|name)\b"
    r"|(?:\bnot|n't|\bnever) (?:\w+ )?(?:find|says?|said|shows?|records?|states?|mentions?|counted)\b"
    r"|\b(?:nothing|nowhere|none|nobody|no one)\b.*\b(?:says?|said|shows?|records?|gives?|names?"
    r"|states?|mentions?|counted|knows?|tells?)\b"
)
_NO_KNOWLEDGE = re.compile(
    r"^(?=.*(?:n't|\b(?:not?|nothing|never|cannot|neither))\b)"
    r".*\b(?:phone|tell|know\w*|determin\w+|identif\w+|information|answer)\b|\banonymous"
)
_OPEN_POINT = re.compile(
    r"\b(?:how m\w+|what|who|when|where|which|amount|exact\w*|actual\w*|final)\b"
)
_SIDE_POINT = re.compile(
    r"\b(?:refunds?|receipts?|repayments?|charges?|payments?|cancell?ations?|later|other|further"
    r"|else|since|more recent|bank|splitsy|calendar|changes?)\b"
)


@dataclass(frozen=True)
class Statement:
    text: str
    """Without what is in brackets. Asterisks still mark what is bold."""
    is_item: bool = False
    """It is in a list or a table."""
    is_labelled: bool = False
    """It follows "Answer:"."""
    ends_sentence: bool = False

    @property
    def words(self) -> str:
        return self.text.replace("*", "").lower().strip()

    @property
    def doubt(self) -> int | None:
        """How plainly it says that there is no answer, from 0 to 2. None if it does not."""
        words = self.words
        plainly = _CANNOT_TELL.search(words)
        if not (plainly or _NOT_FOUND.search(words) or _NO_KNOWLEDGE.search(words)):
            return None
        if _OPEN_POINT.search(words):
            return 2
        return 0 if _SIDE_POINT.search(words) else 2 if plainly else 1


def statements(text: str) -> list[Statement]:
    found: list[Statement] = []
    for line in text.replace("—", "; ").replace("→", "=").replace("__", "**").splitlines():
        item = _BULLET.match(line)
        line = _OTHER_WAY.sub("", plain(line[item.end() :] if item else line))
        # A dash is a minus sign only in a sum.
        line = line if "=" in line else line.replace(" - ", "; ")
        label = ""
        line = _BRACKETS.sub("", line)
        for part, after in zip(_BREAK.split(line), [*_BREAK.findall(line), "."], strict=True):
            part = part.strip()
            if re.search(r"\w", part):
                labelled = bool(found and _LABEL.fullmatch(found[-1].text))
                found.append(Statement(f"{label}{part}", bool(item), labelled, after[0] in ".!:;"))
            # "Net cost: $80" is one statement.
            label = f"{part} " if re.fullmatch(r"\D{3,30}", part) and after[0] == ":" else ""
    return found
