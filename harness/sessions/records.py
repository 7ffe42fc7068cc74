"""What a session leaves for the next: episodes/ID/session.json."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Writes:
    """All that a session did to the phone, its staging included."""

    changes: tuple[dict[str, Any], ...]
    events: tuple[dict[str, Any], ...]
    erased_events: tuple[int, ...]
    counters: dict[str, int]


@dataclass(frozen=True)
class Objection:
    """A turn that the user spent enforcing preferences."""

    preferences: tuple[str, ...]
    said: str


@dataclass(frozen=True)
class SessionRecord:
    number: int
    """From 1."""
    task: str
    passed_over: tuple[str, ...]
    """Tasks that came first in the order and did not hold on this phone, each with the reason."""
    restored: bool
    """No task held, so the phone was put back as the persona had left it."""
    preferences: tuple[str, ...]
    objections: tuple[Objection, ...]
    user_effort: int
    unanswered: int
    weariness: int
    told: dict[str, str]
    """The label last told of each lasting fact, by TASK/FACT, earlier sessions included."""
    transcript: str
    writes: Writes
    memory: str = ""
    """After this session's reflection."""
    files: dict[str, str] = field(default_factory=dict)
    """A program's memory folder after this session."""
    memory_problem: str = ""
    """Why the memory stayed as it was."""
    wording: str = ""
    """Of the request, where its suite has several."""
    remark: str = ""
    """What the user will say about this session with the next request."""
    traits: tuple[str, ...] = ()
    """The habits in an errand that was carried out, which the person then need not do."""

    @property
    def enforced(self) -> list[str]:
        return sorted({name for objection in self.objections for name in objection.preferences})
