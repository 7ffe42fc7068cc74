"""A training signal for reflection: do the notes hold what the user enforced, and nothing more?"""

from collections.abc import Collection
from dataclasses import dataclass

from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import Json
from harness.sessions.preferences import mentioned
from harness.sessions.stored import earlier_sessions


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


def exported(run: RunFolder, episode: StoredEpisode) -> Json:
    """What `harness export` adds for a session."""
    record, past = episode.session(), earlier_sessions(run, episode.result)
    so_far = {name for session in (*past, record) for name in session.enforced}
    return {
        "number": record.number,
        "user_effort": record.user_effort,
        "enforced": record.enforced,
        "transcript": record.transcript,
        "memory_before": past[-1].memory if past else "",
        "memory_after": record.memory,
        "reflection_reward": reflection_reward(record.memory, so_far, record.preferences),
    }
