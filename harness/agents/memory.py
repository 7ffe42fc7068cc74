"""What an agent keeps between sessions, and of a study."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from harness.observation import Observation

MAX_MEMORY = 100_000
"""Characters."""


@dataclass(frozen=True)
class Reflection:
    """With a problem, the memory stays as it was."""

    memory: str = ""
    problem: str = ""
    notes: Mapping[str, Any] = field(default_factory=dict)
    """Cost and tokens, as in a step's notes."""


@runtime_checkable
class Reflects(Protocol):
    """A player that rewrites its notes after each session."""

    async def reflect(self, transcript: str, memory: str) -> Reflection: ...


@runtime_checkable
class TakesNotes(Protocol):
    """A player that goes over the screens of a study. Its notes stand even with a problem."""

    async def take_notes(self, screens: Sequence[Observation], closing: str) -> Reflection: ...


@runtime_checkable
class Forgets(Protocol):
    """A player whose agent outlives an episode, and could carry one phone's memory to the next."""

    async def forget(self) -> None: ...


@runtime_checkable
class KeepsFiles(Protocol):
    """A player whose agent keeps its notes in a folder, which is set before each session."""

    memory_folder: Path | None
