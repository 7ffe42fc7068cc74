"""Splits a message into clauses, and tells those that ask from those that inform."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from harness.scenario.values.text import plain

Form = Literal["open", "polar", "statement"]
"""Open: "What time?", "Tell me the time". Polar: "Is 7:30 fine?"."""


@dataclass(frozen=True)
class Clause:
    text: str
    form: Form
    aside: str = ""
    """What stood in brackets."""
    heading: str | None = None
    """For a row of a list or a table, the line that introduces it."""


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_LEAD = r"(?:(?:at|for|to|from|on|in|by|with|until|about|around|roughly|under) )?"
WH = rf"{_LEAD}(?:what|which|who|whom|whose|where(?:abouts)?|when|how|why)\b"
AUX = (
    r"(?:is|are|was|were|do|does|did|should|shall|would|will|can|could|may(?! \d)|have|has|am)"
    r"(?:n't)?\b"
)
_INVERTED = rf"{AUX} (?:(?:i|you|we|it|that|this|there|the|your|any?|a|they|he|she|these)\b|\$?\d)"
_REQUEST = (
    r"(?:tell me|let me know|remind me|give me|send me|specify|provide|clarify|advise"
    r"|(?:please|(?<!ever )(?<!once )(?<!if )you)"
    r" (?:choose|pick|select|share|state|indicate|name|list|repeat)|^(?:pick|choose))\b"
)
_MARKUP = pattern(r"</?(?:b|i|u|em|strong|code)>|\*\*|__|`|^#+ |^> ")
_BULLET = re.compile(r"\s*(?:[-*•+]|\(?(?:\d\d?|[a-hA-H])[.)])\s+(?:\[.\] )?")
_NUMBERED = re.compile(r"(?<=[:;,.?]) (?:and )?\(?[\da-h]\) |(?<=[a-z]) \(?[2-9]\) ")
_TWO_WORDS = pattern(r"\b(when|where|who|what|how) and (when|where|who|what|how)( [^?]*\?)")
_FIELD = re.compile(r"[\w -]{1,20}: [^?]{1,40}")
_QUOTED = re.compile(r'"[^"\n]{1,300}"')
_BRACKETED = re.compile(r" ?\((?!\d{1,3}\)|[a-h]\))([^()]*)\)")
_SENTENCE_END = re.compile(
    r"(?<=[?!])\s+|\.\s+(?=(?:Wh(?:at|ich|o|en|ere)|How|Is|Are|Do|Does|Shall|Should|Would|Can|OK|I|It|Your?)\b)"
    r"|(?<!\b(?:Dr|Mr|Ms|St|Jr|Mt|No|vs))(?<!\bMrs|\bApt|e\.g|i\.e)(?<!\bapprox)"
    r"(?:(?<![ap]\.m)(?<!\bAve)\.\s+|\.\s+(?=[A-Z]))|(?<=\x00\")\s+(?=[A-Z])"
)
_NEW_QUESTION = pattern(
    rf"(?<!if so)(?:[,:;]| -| and| but|(?<!if) so)(?: and| but| so| also| then| plus)*,? "
    rf"(?={WH}(?<!which)(?! you (?:usually|normally|always|last))"
    rf"|{_LEAD}which (?!is|are|was|were|has|costs|i |the |it |you )|{_INVERTED}"
    rf"|(?:please )?{_REQUEST}|ok(?:ay)? (?:to|if)\b)"
    rf"|(?:,? and| -|;) (?={AUX} |any |if so\b)|(?:;|,? so|, and) (?=which\b|whether\b)"
    r"|, but (?=i (?:can't|cannot|couldn't|could not|don't|still|need))"
    r"|(?:,| -|;) (?=(?:right|correct|ok(?:ay)?|yes|yeah|sounds? good|all good)\?)"
)
_OPENER = pattern(
    r"^(?:(?:and|also|so|but|then|ok(?:ay)?(?=,)|hi|hey|hello|sorry|great|thanks|now|finally"
    r"|(?:first|second|third)(?=[,:])|lastly|(?:just )?(?:one )?(?:quick|more) (?:question|one|check)"
    r"|question|q\d|\(?\d[.)]|\(?[a-d]\))[,:!]? )+"
)
_SUGGESTS = pattern(r"(?:how|what) about\b|how (?:does|do|would|is|'s) .* (?:sound|look)")
OBJECTION = pattern(
    r"any (?:objection|problem|concern|correction)s?\b.*|anything (?:you'd|you would|to) change\W*$"
)
"""Asks for a yes to a plan, the other way round."""
_OPEN = pattern(
    rf"^(?:\w+: |if so,? )?{WH}|\b(?:know|confirm|check|ask|say|mind|idea|decided|remember|recall|sure"
    rf"|preference)(?: for| on| about| as to| yet)? {WH}|\b{_REQUEST}(?! (?:if|whether))"
    rf"|\b{WH}(?: \w+){{0,2}}\?|^(?:(?:do|did) you have|(?:is|are) there|have you got|got) an"
    r"|^(?:(?:do|did) you have|is there) a\b|^any|\bin mind\b|\byou confirm (?:the|your) [a-z ]+\?"
)
_POLITE = pattern(r"\b(?:(?:please|you) (?:confirm|verify)|(?:me know|tell me) (?:if|whether))\b")
_ADDRESSES = pattern(rf"\b{_REQUEST}|\b(?:please|to know|(?:can|could|would|do) you)\b")
NEEDS = pattern(
    r"\b(?:i (?:\w+ )?need(?! to (?!know))|not sure|unsure|unclear|wonder(?:ing)?|like to know"
    r"|missing|(?:don't|do not) know|(?:didn't|did not|doesn't|does not|haven't) (?:say|show"
    r"|mention|told|give|settle)|(?:asks?|asking) for|(?:can't|cannot|couldn't|could not) (?:tell|find"
    r"|work out|figure out|infer)|requires|needs|i mean[t]?"
    r"|open (?:question|point)|(?:one|only) thing left)\b"
)
_WRAPPINGS = [
    pattern(source)
    for source in (
        rf".*\b(?:know|tell me|remind me|confirm|specify|clarify|remember|recall|ask|sure|decided)"
        rf" ({WH}.*)",
        r"(?:do you have|is there|have you got) (?:an?|any) (?:preferred|particular|specific"
        r"|favou?rite|usual|preference (?:for|on|about|regarding)(?: the)?) (.*)",
        r"any (?:preferred|particular|specific|preference (?:for|on|about|regarding)(?: the)?) (.*)",
        r"(?:do|did) you have an? (.*) in mind\b.*",
        r".*\b(?:tell me|let me know|remind me of|give me|send me|specify|provide|share|confirm"
        r"|repeat|i (?:\w+ )?need(?: to know)?|i meant?)(?: me)?(?: with)? (?:the |your |an? |(?=\w+'s))(.*)",
    )
]
_NOUNS = pattern(
    rf"(?P<head>{_LEAD}(?:what|which)(?:'s| is| are)? )(?P<nouns>.*?)"
    rf"(?P<rest> (?:{AUX}|works?\b|suits?\b|you\b).*|[:?.].*|$)"
)
_FOR_BOTH = pattern(r"(\w+ \w+)s((?: [a-z]+){0,4} for) ([\w' ]+) and (?:for )?([\w' ]+)\?")
"""A plural asks for one of each: "What times do you want for dinner and the coffee?"."""


def clauses(message: str) -> list[Clause]:
    found: list[Clause] = []
    heading = ""
    for line, is_row in _lines(message):
        # A draft that is quoted asks the person nothing.
        line = _QUOTED.sub(lambda quote: re.sub(r"[?!.](?=[ \"])", "\x00", quote[0]), line)
        asides: list[str] = []
        line = _BRACKETED.sub(lambda match: _set_aside(match[1], asides), line)  # noqa: B023
        for sentence in filter(None, _SENTENCE_END.split(line)):
            for clause in _split(sentence, "?" in message, asides):
                if is_row and clause.form == "statement":
                    listed = NEEDS.search(heading) or re.search(_REQUEST, heading, re.IGNORECASE)
                    asks = listed and not re.search(r": |\d|\b(?:which|one)\b", heading + line)
                    form: Form = "open" if asks and len(line.split()) < 9 else "statement"
                    clause = replace(clause, form=form, heading=heading)
                found.append(clause)
        heading = heading if is_row or not found else found[-1].text
    return found


def _lines(message: str) -> Iterator[tuple[str, bool]]:
    """Each line without its markup, and whether it is a row of a list or a table."""
    text = _TWO_WORDS.sub(r"\1\3 \2\3", _NUMBERED.sub("\n- ", plain(message)))
    lines = [_MARKUP.sub("", line).strip() for line in text.splitlines()]
    rule = re.compile(r"\|?[ :|-]*--[ :|-]*")
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line.count("|") > 1 and not (rule.fullmatch(line) or rule.fullmatch(following)):
            cells = [cell.strip() for cell in line.strip("|").split("|") if cell.strip()]
            yield ": ".join(cells), True
        elif line and not line.startswith("|"):
            bullet = _BULLET.match(line)
            field = len(lines) > 1 and _FIELD.fullmatch(line)
            yield line[bullet.end() :] if bullet else line, bool(bullet or field)


def _set_aside(text: str, asides: list[str]) -> str:
    asides.append(text)
    return f"\x01{len(asides) - 1}\x01"


def _split(sentence: str, has_question: bool, asides: list[str]) -> Iterator[Clause]:
    asking = "?" in sentence or not has_question or _ADDRESSES.search(sentence)
    parts = _NEW_QUESTION.split(sentence) if asking else [sentence]
    for place, part in enumerate(parts):
        own = [asides[int(n)] for n in re.findall(r"\x01(\d+)\x01", part) if int(n) < len(asides)]
        text = _OPENER.sub("", re.sub(r"\x01\d+\x01", "", part).replace("\x00", ".").strip())
        if re.search(r"\w", text):
            form = _form(text, sentence.rstrip("\"') ").endswith("?"), place == len(parts) - 1)
            if form == "open" and not asking and not re.match(WH, text, re.IGNORECASE):
                form = "statement"  # "The text doesn't say who is coming"
            yield Clause(text, form, "; ".join(aside for aside in own if "?" not in aside))
        for aside in own:
            yield from _split(aside, True, []) if "?" in aside else ()


def _form(text: str, in_question: bool, last: bool) -> Form:
    if text.endswith(":"):
        choosing = re.search(rf"{WH}|\b(?:pick|choose) one", text, re.IGNORECASE)
        return "open" if choosing and not text.lower().startswith("here") else "statement"
    if _SUGGESTS.match(text) or OBJECTION.match(text):
        return "polar"
    scene = re.match(r"when (?:the|you|your|i|it|they|we)\b", text, re.IGNORECASE) and not last
    if _OPEN.search(text) and not scene:
        return "open"
    inverted = re.match(_INVERTED if not in_question else AUX, text, re.IGNORECASE)
    if "?" in text or inverted or _POLITE.search(text):
        return "polar"
    return "polar" if in_question and " or " in text and len(text.split()) < 7 else "statement"


def direct(text: str) -> str:
    """The question without its politeness: "Do you have a preferred time?" as "What time?"."""
    for wrapping in _WRAPPINGS:
        if (found := wrapping.match(text)) and re.match(r"\w", core := found[1]):
            return core if re.match(WH, core, re.IGNORECASE) else f"What {core}"
    return text


def items(text: str) -> list[str]:
    """One question for each thing asked: "What day and time suit you?" has two."""
    found = _NOUNS.match(text)
    if found and (both := _FOR_BOTH.fullmatch(text)):
        return [f"{both[1]}{both[2]} {thing}?" for thing in (both[3], both[4])]
    if not found:
        text = text.partition(": ")[2] if text.count(",") > 1 and ": " in text else text
        bare = len(text.split()) < 5 + 4 * text.count(",") and not re.search(
            rf"\b(?:{AUX}|{WH})", text, re.IGNORECASE
        )
        return re.split(r",? (?:and|&) |, ", text) if bare and " or " not in text else [text]
    nouns = re.split(r",? (?:and|&|plus|as well as) |, |/", found["nouns"])
    # In "the deadline for the slides and the sheet", the "and" is inside one noun phrase.
    if " or " in found["nouns"] or any(re.search(r" (?:for|of|to|on) ", n) for n in nouns[:1]):
        return [text]
    return [f"{found['head']}{noun}{found['rest']}" for noun in nouns if noun]
