"""What the keyword matcher makes of a message, as marks on the network's tokens.

Rules are better at grammar and at whose a number is. The network learns when to believe them.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.scenario.values.base import Mention
from harness.user.keywords.clauses import clauses
from harness.user.matcher import Reading, Subject

_WHOLE = ("confirms", "unclear", "unrelated", "catch_all", "again", "relation", "stuck", "obstacle")
MARKS = (
    *("request", "message", "subject", "also in the message", "also in its last sentence"),
    *("open", "polar"),
    *("asked", "maybe", "checked", "blocked", "proposal", "plan", "habit", "mention", "shared"),
    *_WHOLE,
)


def questions_in(text: str) -> Iterator[tuple[str, int, int]]:
    """The form, start and end of each clause that asks."""
    for clause in clauses(text):
        if clause.form != "statement" and (start := text.rfind(clause.text[:24])) >= 0:
            yield clause.form, start, start + len(clause.text) + len(clause.aside)


def of_message(reading: Reading) -> dict[str, float]:
    return {name: bool(getattr(reading, name)) for name in _WHOLE}


def of_subject(reading: Reading, name: str) -> dict[str, float]:
    claims = [claim for claim in reading.claims if name in claim.values]
    return {
        "asked": name in reading.asked,
        "maybe": max((chances.get(name, 0) for chances in reading.maybe), default=0),
        "checked": name in reading.checked,
        "blocked": name in reading.blocked,
        "shared": any(len(c.values) > 1 and c.likely != name for c in claims),
        **{claim.force: True for claim in claims},
    }


def stances(reading: Reading, name: str) -> list[float]:
    """How far the rules take a subject to be asked for, checked, planned and called usual."""
    found = of_subject(reading, name)
    asked, checked = max(found["asked"], found["maybe"]), found["checked"] or "proposal" in found
    return [asked, checked and not found["asked"], "plan" in found, "habit" in found]


class Traits(NamedTuple):
    """Of words that could be a subject's value."""

    offered: bool
    vague: bool
    spotted: bool
    """The rules take them for that too."""
    firm: bool
    """They take the message to put that value forward."""
    alone: bool
    """And for no other subject."""


def of_value(reading: Reading, subject: Subject, mention: Mention[Any]) -> Traits:
    name, value = subject.name, mention.value
    own = [c for c in reading.claims if name in c.values and c.values[name] == value]
    firm = [claim for claim in own if claim.force != "mention"]
    alone = any(len(c.values) == 1 or c.likely == name for c in firm)
    return Traits(value in subject.options, mention.vague, bool(own), bool(firm), alone)
