"""Splits a message into clauses, and tells those that ask from those that give context."""

import re
from dataclasses import dataclass
from typing import Literal

from harness.scenario.values.text import plain

Form = Literal["open", "polar", "confirm", "doubt", "statement"]
"""Open: "What time?". Polar: "Is 7:30 fine?". Confirm: "Is that right?". Doubt: "I need a time"."""


@dataclass(frozen=True)
class Clause:
    text: str
    form: Form


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_LEAD = r"(?:(?:at|for|to|from|on|in|by|with|until|about|around|roughly) )?"
_WH = rf"{_LEAD}(?:what|which|who|whom|whose|where|when|how|why)\b"
_AUX = (
    r"(?:is|are|was|were|do|does|did|should|shall|would|will|can|could|may(?! \d)|have|has|am)"
    r"(?:n't)?\b"
)
_INVERTED = (
    rf"{_AUX} (?:(?:i|you|we|it|that|this|there|the|your|any?|a|they|he|she|these|their)\b|\$?\d)"
)
_REQUEST = (
    r"(?:tell me|let me know|remind me|give me|send me|specify|provide|clarify|advise"
    r"|(?:please|you) (?:choose|pick|select|share|state|indicate|name|list))\b"
)
_EMPHASIS = _pattern(r"</?(?:b|i|u|em|strong|code)>|\*\*|__|`")
_SENTENCE_END = re.compile(
    r"(?<=[?!;])\s+|\s*\n\s*(?:[-*•]|\d[.)])?\s*|\s\(?\d\)\s"
    r"|(?<!\b(?:Dr|Mr|Ms|St|Jr|Mt|No|vs))(?<!\bMrs|\bAve|\bApt|e\.g|i\.e)(?<!\b[A-Z])(?<!^\d)"
    r"(?:(?<![ap]\.m)\.\s+|\.\s+(?=[A-Z]))"
)
_NEW_QUESTION = _pattern(
    rf"(?:[,:]| -| and| but| so)(?: and| but| so| also| then)*,? "
    rf"(?={_WH}(?<!which)|{_LEAD}which (?!is|are|was|has|costs|i |the |it )"
    rf"|{_INVERTED}|(?:please )?{_REQUEST})"
    rf"|(?:,? and| -) (?={_AUX} )"
    r"|, but (?=i (?:can't|cannot|couldn't|could not|don't|still|need))"
    r"|(?:,| -) (?=(?:right|correct|ok(?:ay)?|yes|sounds? good)\?)"
)
_OPENER = _pattern(
    r"^(?:(?:and|also|so|but|then|ok(?:ay)?|hi|hey|hello|sorry|great|thanks|now|first|finally"
    r"|lastly|quick question|\(?\d[.)]|\(?[a-d]\))[,:!]? |[-*•] ?)+"
)
_STARTS_OPEN = _pattern(_WH)
_SETS_THE_SCENE = _pattern(r"when (?:the|you|your|i|it|they|we|someone)\b")
_REPORTS = _pattern(r"i (?:already )?know\b|the (?:app|form|screen|page)\b")
_STARTS_POLAR = _pattern(rf"{_AUX}|any\b|want\b")
_SUGGESTION = _pattern(r"(?:how|what) about\b|how (?:does|do|would|is|'s) .* (?:sound|look|work)")
_EMBEDDED = _pattern(
    rf"\b(?:know|confirm|check|ask|say|mind|idea|preference)(?: for| on| about| as to)? {_WH}"
    rf"|\b{_REQUEST}(?! (?:if|whether))|\b{_WH}(?: \w+)?\?"
)
_ADDRESSES = _pattern(rf"\b{_REQUEST}|\b(?:please|to know|(?:can|could|would|do) you)\b")
_ASKS_POLITELY = _pattern(
    r"\b(?:(?:please|you) (?:confirm|verify)|(?:me know|tell me) (?:if|whether))\b"
)
_DOUBT = _pattern(
    r"\b(?:needs?(?! to (?!know))|not sure|unsure|unclear|wonder(?:ing)?|like to know|missing"
    r"|(?:don't|do not) know|(?:didn't|did not|doesn't|haven't) (?:say|show|mention|told)"
    r"|(?:asks?|asking) for|(?:can't|cannot|couldn't|could not) (?:tell|find|work out|figure out)|requires)\b"
)
_GOOD = (
    r"(?:ok(?:ay)?|all ?right|right|correct|fine|good|acceptable|accurate|works?|suits?|happy"
    r"|ready|sure|yes|approve|agree|confirm|verify)"
)
_PROCEED = (
    r"(?:go ahead|go on|proceed|continue|carry on|finali[sz]e|submit|check ?out|good to go"
    r"|(?:place|complete|confirm|finish|make) (?:the|this|that|your) (?:\w+ )?"
    r"(?:order|booking|reservation|purchase|payment|transfer|change)"
    r"|(?:send|book|order|save|do|place|buy|schedule|create|add|post|pay|set|reserve)"
    r"(?: it| this| that| them)(?= now\W*$|\W*$)|(?:send|book|order|save|pay)(?=\W*$))"
)
_CONFIRM = _pattern(
    rf"(?:(?:{_AUX}|that|that's|this|it|all|everything|these|those|the|details|plan|you|i|we|me|to"
    r"|with|for|by|if|please|let|know|sounds?|looks?|seems?|be|get|got|want|like|now|still|and"
    rf"|{_GOOD})\b\W*)+"
)
GOES_AHEAD = _pattern(rf"\b{_PROCEED}")
APPROVAL = _pattern(rf"\b{_GOOD}\b")


_WRAPPINGS = [
    _pattern(source)
    for source in (
        rf".*\b(?:know|tell me|remind me|confirm|specify|clarify|remember|recall|ask|sure) ({_WH}.*)",
        r"(?:do you have|is there|have you got) (?:an?|any) (?:preferred|particular|specific"
        r"|favou?rite|usual|preference (?:for|on|about|regarding)(?: the)?) (.*)",
        r"any (?:preferred|particular|specific|preference (?:for|on|about|regarding)(?: the)?) (.*)",
        r"(?:do|did) you have an? (.*) in mind\b.*",
        r"(?:(?:could|can|would|will) you )?(?:please )?(?:tell me|let me know|remind me of|give me"
        r"|send me|specify|provide|share)(?: me)?(?: with)? (?:the|your|(?=\w+'s)) ?(.*)",
    )
]


def _form(text: str) -> Form:
    question = text.rstrip("\"') ").endswith("?")
    if _CONFIRM.fullmatch(text) and APPROVAL.search(text):
        asks = question or _STARTS_POLAR.match(text) or _ASKS_POLITELY.search(text)
        return "confirm" if asks else "statement"
    if _SUGGESTION.match(text):
        return "confirm" if re.search(r"\b(?:that|this) (?:sound|look)", text) else "polar"
    if _REPORTS.match(text) and not question:
        return "doubt" if _DOUBT.search(text) or "to know" in text else "statement"
    if _STARTS_OPEN.match(text) or _EMBEDDED.search(text):
        return "doubt" if _DOUBT.search(text) and text.lower().startswith("i") else "open"
    if question or _ASKS_POLITELY.search(text) or re.match(_INVERTED, text, re.IGNORECASE):
        return "polar"
    return "doubt" if _DOUBT.search(text) else "statement"


def direct(text: str) -> str:
    """The question without its politeness: "Do you have a preferred time?" as "What time?"."""
    for wrapping in _WRAPPINGS:
        if (found := wrapping.match(text)) and re.match(r"\w", core := found[1]):
            return core if _STARTS_OPEN.match(core) else f"What {core}"
    return text


def clauses(message: str) -> list[Clause]:
    found: list[Clause] = []
    listing: Form | None = None  # after "Please tell me:", each line asks
    for sentence in filter(None, _SENTENCE_END.split(plain(_EMPHASIS.sub("", message)).strip())):
        for place, part in enumerate(_NEW_QUESTION.split(sentence)):
            text = _OPENER.sub("", part.strip())
            if not re.search(r"\w", text):
                continue
            form = _form(text)
            if text.endswith(":"):
                listing = form if form in ("open", "doubt") else None
                form = "confirm" if _ASKS_POLITELY.search(text) else "statement"
            elif _SETS_THE_SCENE.match(text) and not place and f"{part}, " in sentence:
                form = "statement"
            elif form == "statement" and listing:
                form = listing
            elif form == "statement" and " or " in text and f"{part}, and " in sentence:
                form = "polar" if "?" in sentence and len(text.split()) <= 5 else form
            elif form == "open" and "?" in message and "?" not in sentence:
                # "The text doesn't say who is coming", "I found Sam, who texted": no questions.
                leads = not place and _STARTS_OPEN.match(text)
                form = "open" if leads or _ADDRESSES.search(sentence) else "statement"
            found.append(Clause(text, form))
    return found


def items(text: str) -> list[str]:
    """The members of a list within one clause: "What day and time?" has two."""
    # The "or" of "Inside or outside?" joins answers, and that of "Which day or time?" questions.
    joint = rf",? (?:and|as well as|plus|&{'|or' * bool(re.search(_WH, text, re.IGNORECASE))}) |/"
    return re.split(f"{joint}|, " if re.search(joint, text) or text.count(",") > 1 else joint, text)
