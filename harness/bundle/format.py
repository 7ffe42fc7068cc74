"""What a bundle holds: gzipped JSON Lines, a header and then an episode a line."""

import json
from dataclasses import dataclass

from harness.digest import digest
from harness.run.records import Json, Result, RunInfo, StepRecord, StudyRecord, encode
from harness.sessions.records import SessionRecord

FORMAT = 1
MAX_FILE, MAX_UNPACKED, MAX_LINE = 50_000_000, 200_000_000, 16_000_000
MAX_EPISODES = 50_000
REPLAYED_DEVICES = ("text", "virtual")
"""A touch means the same on these wherever they run. On Android it depends on the device."""


@dataclass(frozen=True)
class Header:
    bundle: int
    """The format's version."""
    run: RunInfo
    episodes: dict[str, str]
    """The seal of each scored episode."""
    errors: tuple[str, ...]
    """The episodes that were tried, and lost to faults."""
    personas: dict[str, str]
    """The text of each persona file, by id."""
    studies: tuple[StudyRecord, ...] = ()
    """What each study took, without what the agent kept of it."""


@dataclass(frozen=True)
class Move:
    """A step: what the agent did, and enough of what followed to find a difference."""

    action: Json | None
    screen: str
    refused: bool = False
    wrote: str = ""
    """A hash of the step's changes, if it made any."""
    inputs: tuple[Json, ...] = ()
    """The raw input that the step gathered, of which `action` is one."""
    stopped: tuple[tuple[int, str], ...] = ()
    """The apps that were force-stopped, each after so many inputs."""
    changes: tuple[Json, ...] = ()
    """Only from a device that cannot be replayed."""

    @classmethod
    def of(cls, step: StepRecord, *, with_changes: bool = False) -> "Move":
        inputs = step.notes.get("inputs", ())
        return cls(
            step.action,
            f"{step.view.app}/{step.view.screen}",
            step.error is not None,
            seal(step.changes) if step.changes else "",
            tuple({key: v for key, v in given.items() if key != "error"} for given in inputs),
            tuple(map(tuple, step.notes.get("stopped", ()))),
            step.changes if with_changes else (),
        )


@dataclass(frozen=True)
class Played:
    result: Result
    moves: tuple[Move, ...]
    session: SessionRecord | None = None
    """Without the agent's memory and the phone's changes."""


def seal(value: object) -> str:
    """The same however the JSON is spaced and ordered. It shows an edit, and is no signature."""
    return digest(json.dumps(value, sort_keys=True).encode())


def sealed(record: Header | Played) -> Json:
    plain: Json = json.loads(encode(record))
    for move in plain.get("moves", ()):
        for key in [key for key, held in move.items() if not held and key != "action"]:
            del move[key]
    return plain | {"seal": seal(plain)}
