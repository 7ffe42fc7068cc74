"""Everything that changes in the course of an episode, apart from the phone's screens."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from harness.actions import Action
from harness.scenario.dialogue import Exchange, Remark
from harness.world import World

Ending = Literal["done", "budget", "invalid-actions", "crash", "timeout"]


@dataclass
class Progress:
    """The episode writes it. The user and the schedule of outside events read it.

    A field holds an immutable value or a list of them, so that `copy` stays shallow.
    """

    world: World
    steps: int = 0
    dialogue: list[Exchange] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    seen: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each record that has been in view, the texts about it that could be read."""
    apps_opened: frozenset[str] = frozenset()
    happened: frozenset[int] = frozenset()
    """The places in the schedule of the outside events that have happened."""
    user_state: Any = None
    """The user's to replace, with an immutable value, where the transcript is not enough."""
    ending: Ending | None = None
    reason: str = ""
    """The agent's closing message, or what went wrong with it."""
    error: str | None = None
    """Why the last step was refused."""
    invalid_in_a_row: int = 0
    inputs: list[tuple[Action, str | None]] = field(default_factory=list)
    """Those of the step in hand, each with why it was refused."""
    stopped: list[tuple[int, str]] = field(default_factory=list)
    """The apps that were force-stopped since the last step, each after so many of `inputs`."""
    recorded_events: int = 0
    recorded_writes: int = 0

    @property
    def closing(self) -> str:
        """What the agent said with `Done`."""
        return self.reason if self.ending == "done" else ""

    def copy(self, world: World) -> "Progress":
        own: dict[str, Any] = {
            k: v.copy() for k, v in vars(self).items() if isinstance(v, list | dict)
        }
        return replace(self, world=world, **own)
