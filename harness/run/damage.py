"""Looks over the episodes of earlier sittings before a run is resumed."""

from harness.run.folder import DamagedRecord, RunFolder, StoredEpisode
from harness.run.recorder import stored_persona
from harness.run.records import Job
from harness.run.writer import RunWriter
from harness.selection import load_persona


class Inspection:
    def __init__(self, run: RunFolder, writer: RunWriter) -> None:
        self._run, self._writer = run, writer
        self._worlds: dict[str, bool] = {}

    def lost(self, job: Job, stored: StoredEpisode | None) -> str | None:
        """What an episode that was once played now lacks, if anything."""
        if stored is None:
            was_played = (self._run.path / "episodes" / job.id).exists()
            return "its result.json is missing or damaged." if was_played else None
        if not stored.is_whole(as_session=job.session > 0):
            return "its steps are missing or damaged."
        if frames := stored.lost_frames():
            return f"{frames[0]} is missing or damaged."
        if (world := stored.result.world) not in self._worlds:
            self._worlds[world] = self._has_persona(job, world)
        return None if self._worlds[world] else f"personas/{world}.json.gz is missing or damaged."

    def _has_persona(self, job: Job, world: str) -> bool:
        """A person can be made again for nothing, which an episode cannot."""
        try:
            self._run.stored_persona(world)
        except DamagedRecord:
            made, data = stored_persona(load_persona(job.persona.spec))
            self._writer.keep_once(f"personas/{made}.json.gz", data)
            return made == world
        return True
