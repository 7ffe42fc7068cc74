"""A training signal for reflection: do the notes hold what the user enforced, and nothing more?"""

from collections.abc import Collection
from dataclasses import dataclass

from harness.sessions.preferences import mentioned


@dataclass(frozen=True)
class Reward:
    value: float | None
    """None while nothing has been enforced or invented."""
    covered: list[str]
    missed: list[str]
    invented: list[str]


def reflection_reward(memory: str, enforced: Collection[str], true: Collection[str]) -> Reward:
    """Covered, over covered, missed and invented. A true guess counts neither way."""
    noted, due = mentioned(memory), set(enforced)
    covered, missed, invented = noted & due, due - noted, noted - set(true)
    total = len(due) + len(invented)
    value = len(covered) / total if total else None
    return Reward(value, sorted(covered), sorted(missed), sorted(invented))
