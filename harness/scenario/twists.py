"""Twists: life events that bear on an errand, the records that decide them, and the trails there."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from harness.scenario.evidence import Flow, Seen


@dataclass(frozen=True)
class Clue:
    """A record that one must have read to know what to do."""

    record: str
    """Its id. Empty for news, which gets its id only when it arrives."""
    text: str
    """As a dated sentence, for hints and reports."""
    words: str = ""
    """For news, words by which it is known on screen."""

    def was_seen(self, seen: Seen) -> bool:
        if self.record:
            return self.record in seen
        return any(self.words in text for texts in seen.values() for text in texts)


@dataclass(frozen=True)
class Twist:
    id: str
    kind: str
    """split, circumstance, superseded, someone-else, clash, moot, news or impostor."""
    live: bool
    """Else it is a decoy, which looks alike and changes nothing."""
    summary: str
    clues: tuple[Clue, ...] = ()
    facts: tuple[str, ...] = ()
    """Those that it decides, or seems to."""
    topic: str = ""
    """Where it decides whether a part is still wanted, the topic that asks so."""


@dataclass(frozen=True)
class Lead:
    """Something that an errand may bring up, and the general way to look into such a thing."""

    name: str
    """Such as "search for Bangkok Lotus"."""
    follow: Flow
    cues: tuple[str, ...] = ()
    """It is followed only once the request or a screen has said one of these. With none, always."""
    query: str = ""
    """What it searches for, if it does."""
    day: date | None = None
    exclusive: bool = False
    """Nothing on the phone may hold the query but what the task has staged."""
    after: str = ""
    """It is followed only once the record with this id has been on screen."""


@dataclass(frozen=True)
class Bystander:
    """A life event that the errand does not take into account."""

    id: str
    summary: str
    queries: frozenset[str]
    days: frozenset[date]


Assumption = Mapping[str, bool] | bool
"""Whether to take each twist as live, whatever the phone says; or all of them alike."""
