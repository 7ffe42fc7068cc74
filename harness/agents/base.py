"""What a kind of agent gives a run, and what it gets. Kinds are listed in harness.run.kinds."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from harness.episode import Player
from harness.errors import HarnessError
from harness.scenario.definition import History

ATTEMPTS = 3
"""How often an episode is tried before it counts as an error."""


class StopRun(HarnessError):
    """Raised by a player to end the run cleanly. Its episode is left to be played on resuming."""


@dataclass(frozen=True)
class RunContext:
    workers: int = 1
    step_timeout: float = 300
    """Seconds that an agent may take over one action."""
    device: str = "text"
    pixels: bool = False
    """Whether observations have screenshots."""
    screen_size: tuple[int, int] = (1080, 2400)
    history: History = "apps"
    max_cost: float | None = None
    """The run enforces it. A kind that cannot tell its cost should refuse."""
    sessions: bool = False


@dataclass(frozen=True)
class WorkerSlot:
    """One worker's place in a run."""

    number: int
    log: Callable[[str], None]
    """Keeps text, such as a program's output, with the episode that is being played."""


@dataclass(frozen=True)
class Agent:
    """A player ends an episode that it loses with `episode.end("crash" | "timeout", reason)`.

    It raises InfrastructureError to have the episode played again, StopRun to stop the run, or
    UsageError to stop it as a wrong call. In a step's notes, the numbers "cost" (in dollars),
    "input_tokens" and "output_tokens" are added up.
    """

    player: Callable[[WorkerSlot], AbstractAsyncContextManager[Player]]
    """Entered once a worker."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """JSON for run.json: all that can move a score. A run with other values is not resumed."""
    secrets: tuple[str, ...] = ()
    """Blanked out of everything that the run writes or prints."""
    privileged: bool = False
    source: str | None = None
    """A hash of the agent's code."""


def shared(player: Player) -> Callable[[WorkerSlot], AbstractAsyncContextManager[Player]]:
    """For a player that keeps nothing between episodes."""
    return lambda slot: nullcontext(player)
