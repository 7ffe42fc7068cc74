"""Has each phone studied once, before its episodes, and hands them what was kept."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable

from harness.run.folder import RunFolder
from harness.run.records import Job, PlannedPersona
from harness.run.secrets import BLANK
from harness.study.memory import Memory, read_files

Play = Callable[[Job], Awaitable[None]]


def stored_memory(run: RunFolder, persona: PlannedPersona) -> Memory | None:
    """None unless the study is finished, and its folder still holds what the agent left."""
    if (record := run.study(persona)) is None:
        return None
    try:
        files = read_files(run.path / Job.study_of(persona).folder / "memory")
    except (OSError, ValueError):
        return None
    for name, size in record.files.items():
        # Blanking a secret changes a file's size.
        if name not in files or (len(files[name]) != size and BLANK.encode() not in files[name]):
            return None
    kept = {name: files[name] for name in record.files}
    return Memory(record.notes, kept, frozenset(record.seen))


def lost_studies(run: RunFolder) -> set[str]:
    """The people with episodes both played and to play, whose memory is gone.

    Another study would leave another memory, so all their episodes are played again.
    """
    if not run.info.settings.study:
        return set()
    states = defaultdict[PlannedPersona, set[bool]](set)
    for job in run.info.plan:
        stored = run.find(job.id)
        states[job.persona].add(bool(stored and stored.is_whole() and not stored.lost_frames()))
    begun = (persona for persona, played in states.items() if len(played) > 1)
    return {persona.id for persona in begun if stored_memory(run, persona) is None}


def spent_on_studies(run: RunFolder) -> float:
    """Failed attempts included."""
    people = run.info.plan.personas
    failed = filter(None, (run.error(Job.study_of(persona).id) for persona in people))
    attempts = (attempt.usage.cost for record in failed for attempt in record.attempts)
    return sum(attempts) + sum(record.usage.cost for record in filter(None, map(run.study, people)))


class Studies:
    def __init__(self, run: RunFolder, people: Iterable[PlannedPersona]) -> None:
        self._run, self._waiting = run, dict.fromkeys(people)
        self._in_hand: dict[PlannedPersona, asyncio.Event] = {}
        self._loaded: tuple[PlannedPersona, Memory | None] | None = None

    async def memory(self, persona: PlannedPersona, play: Play) -> Memory | None:
        """None if the study could not be played. A worker that would wait studies a later phone."""
        if persona in self._waiting:
            await self._study(persona, play)
        while persona in self._in_hand and self._waiting:
            await self._study(next(iter(self._waiting)), play)
        if persona in self._in_hand:
            await self._in_hand[persona].wait()
        if self._loaded is None or self._loaded[0] != persona:
            self._loaded = persona, stored_memory(self._run, persona)
        return self._loaded[1]

    async def _study(self, persona: PlannedPersona, play: Play) -> None:
        del self._waiting[persona]
        if stored_memory(self._run, persona) is None:
            self._in_hand[persona] = asyncio.Event()
            try:
                await play(Job.study_of(persona))
            finally:
                self._in_hand.pop(persona).set()
