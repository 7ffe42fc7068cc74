"""Reads the scripts of ordinary talk from `scripts/*.txt`.

    == text: Sister, Friend | either       a section: its app, who it is with, and its flags
    = dish: soup|stew                      a detail, drawn once for each person
    (dec eve x2) Cold out / >Very          an exchange, after its conditions; see `passage.lines`
    Subject :: First mail / >Reply         an exchange by mail

`== text story: Friend` holds the beats of one storyline, in order. Flags: `either` lets the owner
take the other part, `work` keeps to office hours, and `news` is told the way life events are.
`practical` news also has their form (a name, a date or a sum, one long message) and their weeks.
`apart` gives each of a few exchanges a thread to itself.
Conditions: months, a day (`12-25`), `am`, `eve`, `we` (weekend), `mon`, `fri`, a trip
(`work-away`, `family-back`), and `x3` for what may be said three times, with other details.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

_HEADER = re.compile(r"== (\w+)( story)?(?:: ([^|]+))?(?:\|(.*))?")
_ENTRY = re.compile(r"(?:\(([\w -]+)\) )?(?:(.+?) :: )?(.+)")


@dataclass(frozen=True, slots=True)
class Exchange:
    script: str
    subject: str
    conditions: frozenset[str]
    times: int


@dataclass(frozen=True, eq=False)
class Section:
    kind: str
    """An app; or `details`, `constants`, plain `words`, mail's `aside` and `closing`; or the
    follow-ups to what was `told` or `answered`."""
    story: bool
    audience: tuple[str, ...]
    flags: frozenset[str]
    details: dict[str, list[str]] = field(default_factory=dict)
    exchanges: list[Exchange] = field(default_factory=list)


def sections(*kinds: str) -> list[Section]:
    return [section for section in _sections() if section.kind in kinds]


@cache
def plain_words() -> frozenset[str]:
    """Words that the scripts write in lower case, and so are no names."""
    return frozenset(re.findall(r"\b[a-z]+", " ".join(set(" ".join(_texts()).split()))))


@cache
def _texts() -> list[str]:
    files = sorted(Path(__file__).with_name("scripts").glob("*.txt"))
    return [file.read_text(encoding="utf-8") for file in files]


@cache
def _sections() -> list[Section]:
    return [section for text in _texts() for section in _read(text)]


def _read(text: str) -> Iterator[Section]:
    for block in re.split(r"\n+(?=== )", text.strip()):
        header, *rows = block.splitlines()
        if not (match := _HEADER.fullmatch(header)):
            raise ValueError(f"{header!r} is no header. Write one like '== text: Sister'.")
        kind, story, audience, flags = match.groups("")
        section = Section(
            kind, bool(story), tuple(audience.strip().split(", ")), frozenset(flags.split())
        )
        for row in rows:
            if row.startswith("= "):
                name, _, options = row[2:].partition(": ")
                section.details[name] = options.split("|")
            elif entry := _ENTRY.fullmatch(row):
                words, subject, script = entry.groups("")
                times = [word for word in words.split() if word[0] == "x"]
                conditions = frozenset(words.split()).difference(times)
                count = int(times[0][1:]) if times else 1
                section.exchanges.append(Exchange(script, subject, conditions, count))
        yield section
