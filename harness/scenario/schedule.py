"""Outside events: what other people do, and what the user says, while the agent is at work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from harness.errors import TaskError
from harness.scenario.dialogue import Remark
from harness.scenario.progress import Progress
from harness.world import Missing, Refused, Table, World

STEP_TIME = timedelta(seconds=2)
"""How far each step moves the world's clock. 300 steps take ten minutes."""
LONGEST_WAIT = timedelta(minutes=30)
"""`Wait` moves the clock on to the next outside event, if that is due within this time."""


@dataclass(frozen=True, kw_only=True)
class OutsideEvent:
    """It happens once, at the end of the first step after which any of its conditions holds."""

    run: Callable[[World], object] | None = None
    says: str = ""
    after_steps: int | None = None
    after_questions: int | None = None
    after_opening: str | None = None
    after_writing: Table[Any] | None = None
    at: datetime | None = None

    def __post_init__(self) -> None:
        if self.run is None and not self.says:
            raise TaskError("An outside event needs a command to run, or `says`.")
        conditions = self.after_steps, self.after_questions, self.after_opening, self.after_writing
        if all(condition is None for condition in (*conditions, self.at)):
            raise TaskError(
                "Say when an outside event happens: after_steps, after_questions, after_opening, "
                "after_writing or at."
            )

    def is_due(self, progress: Progress) -> bool:
        world, table = progress.world, self.after_writing
        return (
            (self.after_steps is not None and progress.steps >= self.after_steps)
            or (self.after_questions is not None and len(progress.dialogue) >= self.after_questions)
            or self.after_opening in progress.apps_opened
            or (self.at is not None and world.now >= self.at)
            or (
                table is not None
                and any(c.author == "agent" and c.table is table for c in world.journal)
            )
        )


def wait_for_next_event(schedule: Sequence[OutsideEvent], progress: Progress) -> None:
    world = progress.world
    times = (e.at for n, e in enumerate(schedule) if e.at and n not in progress.happened)
    if (due := min(times, default=None)) and world.now < due <= world.now + LONGEST_WAIT:
        world.now = due


def run_due_events(schedule: Sequence[OutsideEvent], progress: Progress) -> None:
    world = progress.world
    for number, event in enumerate(schedule):
        if number in progress.happened or not event.is_due(progress):
            continue
        progress.happened |= {number}
        try:
            with world.acting_as("other"), world.transaction():
                if event.run is not None:
                    event.run(world)
        except (Refused, Missing):
            continue  # The agent got there first, as by deleting the booking that was to be moved.
        if event.says:
            progress.remarks.append(Remark(progress.steps, len(progress.dialogue), event.says))
