"""A passage is a short exchange at one moment in one thread. Ordinary talk and remarks are both."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Literal

from harness_personas.talk.template import fill

App = Literal["text", "mail", "team"]
ME = ""
"""The phone's owner, as a speaker."""

_LINE = re.compile(r"(>|\+*)(?:\*(\w+)\*)? *(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Thread:
    app: App
    name: str
    """A full name, a business, a group's name, or a channel with its "#"."""


@dataclass(frozen=True, slots=True)
class Line:
    speaker: str
    """A full name, a business, or `ME`."""
    text: str
    """In plain, capitalised English; the speaker's voice comes later. In mail, with no greeting."""
    tag: str = ""
    """Makes this a remark: it stays one record, whose id is kept under this name."""


@dataclass(frozen=True, slots=True)
class Passage:
    when: datetime
    thread: Thread
    lines: tuple[Line, ...]
    subject: str = ""
    """Mail only. The lines after the first are replies."""
    unread: bool = False
    ends_by: datetime | None = None
    """When the next passage follows straight on."""
    whole: bool = False
    """Each line stays one message, as a remark does."""


def passage(
    when: datetime,
    thread: Thread,
    script: str,
    rng: Random,
    slots: Mapping[str, object] | None = None,
    *,
    others: Sequence[str] = (),
    subject: str = "",
) -> Passage:
    """Writes a passage from a script, as `lines` reads it. A group or channel needs `others`."""
    said = lines(script, rng, slots or {}, others or [thread.name])
    return Passage(when, thread, said, fill(subject, rng, slots or {}))


def lines(
    script: str, rng: Random, slots: Mapping[str, object], others: Sequence[str]
) -> tuple[Line, ...]:
    """Reads "How was it? / >*diet* [Good|Fine], apart from {dish} / +Ha".

    " / " parts the lines. ">" is the owner, no mark is `others[0]`, "+" is `others[1]`, "++" the
    next. "*name*" tags a line. A line that comes out empty is left out.
    """
    said = []
    for part in script.split(" / "):
        match = _LINE.fullmatch(part.strip())
        assert match
        mark, tag, template = match.groups()
        if mark != ">" and len(mark) >= len(others):
            raise ValueError(f"{script!r} needs {len(mark) + 1} other speakers.")
        if text := fill(template, rng, slots).strip():
            said.append(Line(ME if mark == ">" else others[len(mark)], text, tag or ""))
    return tuple(said)
