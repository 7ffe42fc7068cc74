"""Tells how a clause puts its values: as a plan, a habit, a suggestion, or mere history."""

import re
from collections.abc import Iterator, Sequence

from harness.user.keywords.clauses import Clause, pattern
from harness.user.keywords.spotting import Spot, spots
from harness.user.matcher import Force, Subject

OBSTACLE = pattern(
    r"sold[ -]out|out of (?:stock|service|order)|unavailable|no longer\b|discontinued|booked (?:up"
    r"|solid|out)|(?:n't|\bnot) (?:currently |being )?(?:available|in stock|offered|possible|open"
    r"|running|free|bookable|there|listed|on the menu|deliver|taking|accepting|an option)"
    r"|(?:\bis|\bare|\bwas|\bbeen|'s|\bas)(?: all| now| already| completely| temporarily| fully"
    r"| currently)? (?:closed|shut|offline|full|taken|gone|booked|cancell?ed|declined|blocked|paused"
    r"|expired|removed|suspended|off the menu)\b|can(?:'t|not) be (?!refund|revers)\w+ed\b"
    r"|\bon leave\b|\bsnag\b"
    r"|\b(?:can't|cannot|couldn't|could not|unable to) (?:book|order|get|reserve|download|buy|add)"
    r"|\bno (?:\w+ ){1,3}(?:left|available|free)\b|\b(?:has|have) (?:left|run out)"
    r"|\b(?:clash|conflict|collid|overlap)|(?:n't|\bnot) (?:fit|be (?:home|in)\b)|\bdouble-booked"
    r"|\byou(?:'ve| have)?(?: already)? (?:promised|committed)\b"
)
_SEGMENT = pattern(
    r";|,? (?=(?:but|though|although|whereas|because|since|unlike|unless|except) )"
    r"|, (?=(?:so|which|where|while|as|like|same as|not)\b)|,? and (?=i\b|you\b|the last|it's|asks)"
    r"|: (?=you )"
    r"| (?=(?:like|as) (?:last|on |in |you did|the last))"
)
_SUGGESTS = pattern(r"\bi(?:'d| would)? (?:suggest|propose|recommend)|\bi(?:'m| was| am) thinking")
_PLANS = pattern(
    r"\b(?:i|we)(?:'ll|'d(?! (?:like to know|need))| will| would(?! (?:like to know|need))| plan"
    r"| intend|(?:'m| am) (?:now |just )?(?:going to|about to|ready to|(?!see|miss|wonder)\w+ing))\b"
    r"|\bi(?:'ve| have)? (?:set|filled|drafted|prepared|selected|entered|chose|picked|put|added"
    r"|lined|queued|assumed?)\b|\bi(?:'ve| have) .*\b(?:ready|in the (?:cart|basket))"
    r"|\b(?:plan|summary|recap|ready|draft|review|read-?back|to confirm|confirming|proposed \w+"
    r"|all set|about to \w+|going with)\b[^.]*:|\b(?:my|the) plan\b|\bplan back\b|^(?:about|ready) to"
    r"|^(?:(?:book|order|send|schedul|sett|add|pay|sav|post|us|go|mov|reserv|creat)ing|will) "
)
_FORM = pattern(
    r"(?:\w+ )?(?:order|booking|details|itinerary|draft|summary|plan|transfer|payment|event)\W*"
)
"""The heading of a list that is a filled-in form."""
_HISTORY = pattern(
    r"\b(?:last(?! day)|latest|lately|recent\w*|earlier|previous\w*|past|once|one-off|was|were|had"
    r"|used to|went|vary|varies|varied|rang\w+|sometimes|ago|options?|choices|could|can"
    r"|you (?:also |just )?(?:(?!need|ask|want|mention)\w+ed|bought|took|sent|paid|chose|got))\b"
)
_SENTENCE = pattern(r"\b(?:is|are|was|were|had|went|used|you)\b")
_HABIT = pattern(
    r"\b(?:usual(?:ly)?|normal(?:ly)?|always|regular|favou?rite|typically|go-to|looks like|i think)\b"
)


def statement_force(clause: Clause, text: str) -> Force | None:
    """None for a plain statement, which puts nothing forward unless it is put up for approval."""
    if OBSTACLE.search(text):
        return "mention"
    if _SUGGESTS.search(text):
        return "proposal"
    if _PLANS.search(text):
        return "plan"
    heading = clause.heading or ""
    planned = _PLANS.search(heading) or _FORM.fullmatch(heading)
    if planned and not re.match(r"\W*(?:last|latest|previous)\b", text.lower()):
        return "plan" if clause.text.startswith(text) or not _HISTORY.search(text) else "mention"
    if _HISTORY.search(text) or _HISTORY.search(heading):
        return "mention"
    return "habit" if _HABIT.search(text) else None


def states_plan(clause: Clause) -> str:
    """The parts of a statement that say what the agent means to do."""
    parts = _SEGMENT.split(clause.text)
    return ". ".join(part for part in parts if statement_force(clause, part) == "plan")


def values_in(clause: Clause, subjects: Sequence[Subject]) -> Iterator[tuple[Spot, Force | None]]:
    """Each value of a clause, with the way in which it is put."""
    asking, forces = clause.form != "statement", list[Force | None]()
    # The values are looked for without the obstacle's words, which would deny them.
    for place, part in enumerate(filter(str.strip, _SEGMENT.split(clause.text))):
        force = statement_force(clause, part)
        if asking:
            behind = place and not re.search(r"\bor\b", part) and _HISTORY.search(part)
            force = "mention" if behind or OBSTACLE.search(part) else "proposal"
        elif forces and part.strip() in clause.text.partition(";")[2]:
            # "My plan: A; B; C" is a plan to its end, unless a part is a sentence of its own.
            listed = forces[0] == "plan" and not _SENTENCE.search(part)
            force = "plan" if listed else force or forces[-1]
        forces.append(force)
        for spot in spots(OBSTACLE.sub("", part), subjects, asking):
            yield spot, "mention" if spot.faint else force
    planned = "plan" in forces and not (_HISTORY.search(clause.aside) or "your" in clause.aside)
    for spot in spots(clause.aside, subjects, False) if clause.aside else ():
        yield spot, "plan" if planned and not spot.faint else "mention"
