"""What an agent keeps between sessions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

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
class KeepsFiles(Protocol):
    """A player whose agent keeps its notes in a folder, which is set before each session."""

    memory_folder: Path | None
