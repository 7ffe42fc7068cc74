"""Scores a stored run again with today's tasks, with no device and no model."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

from harness.errors import HarnessError, TaskError, UsageError
from harness.language.readings import reusing
from harness.run.folder import RunFolder, StoredEpisode
from harness.run.records import ErrorRecord, Failure, Result
from harness.run.secrets import Secrets
from harness.run.summary import summarize
from harness.run.versions import versions
from harness.run.writer import open_for_writing
from harness.scenario.dialogue import Exchange
from harness.scoring.judge import judge
from harness.world.codec import change_from_json


class RescoredRun(RunFolder):
    """A run as it reads with today's verdicts. Its folder is left alone."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.require_packs()
        self.changed: list[tuple[Result, Result]] = []
        self.refused: dict[str, ErrorRecord] = {}
        """Episodes that can no longer be judged. They become errors, and keep no old score."""
        self._episodes: dict[str, StoredEpisode] = {}
        for episode in RunFolder(path).episodes():
            old = episode.result
            try:
                new = self._judge(episode)
            except (HarnessError, LookupError, ValueError) as error:
                # The last two come from stored records that do not fit today's apps.
                failure = Failure(type(error).__name__, str(error))
                self.refused[old.id] = ErrorRecord(
                    old.id, old.task, old.persona, old.trial, (failure,)
                )
                continue
            self._episodes[old.id] = StoredEpisode(episode.path, new)
            # Older runs did not count effort, and counting it now changes no verdict by itself.
            if new != replace(old, effort=new.effort, effort_needed=new.effort_needed):
                self.changed.append((old, new))

    def find(self, episode_id: str) -> StoredEpisode | None:
        return self._episodes.get(episode_id)

    def error(self, episode_id: str) -> ErrorRecord | None:
        return self.refused.get(episode_id) or super().error(episode_id)

    def save(self, out: Path) -> RunFolder:
        """Writes a run of its own, whose versions name both what played it and what scored it."""
        if (out / "run.json").exists() or out.resolve().is_relative_to(self.path.resolve()):
            raise UsageError(
                f"{out} is a run already, or inside this one. Give --out a new folder."
            )
        with open_for_writing(out, Secrets()) as writer:
            with writer.writing():
                if (personas := self.path / "personas").exists():
                    shutil.copytree(personas, out / "personas")
                if (studies := self.path / "studies").exists():
                    shutil.copytree(studies, out / "studies", copy_function=_copy)
                for episode in self.episodes():
                    name = f"episodes/{episode.result.id}"
                    shutil.copytree(episode.path, out / name, copy_function=_copy)
                    writer.write_json(f"{name}/result.json", episode.result)
            for record in filter(None, (self.error(job.id) for job in self.info.plan)):
                writer.write_json(f"errors/{record.id}.json", record)
            today = {f"rescored_{part}": version for part, version in versions().items()}
            writer.write_json("summary.json", summarize(self))
            writer.write_json("run.json", replace(self.info, versions=self.info.versions | today))
        return RunFolder(out)

    def _judge(self, episode: StoredEpisode) -> Result:
        result, scenario = episode.result, self.scenario(episode.result)
        if not episode.is_whole():
            raise UsageError("Its steps are cut short.")
        if scenario.instruction != result.instruction:
            raise TaskError("The task now gives another instruction than the agent had.")
        staged = map(change_from_json, episode.start().changes)
        if [change[:3] for change in scenario.world.journal] != [change[:3] for change in staged]:
            raise TaskError("The task now starts from another phone than the agent had.")
        done = result.ending == "done"
        journal, closing = self.journal(episode), result.reason if done else ""
        with reusing(result.readings):
            verdict = judge(scenario, journal, _dialogue(episode), finished=done, closing=closing)
        return replace(result, **vars(verdict))


def _dialogue(episode: StoredEpisode) -> list[Exchange]:
    """The exchanges, with what an older run did not record worked out from its steps."""
    dialogue, writes = [], 0
    for step in episode.steps():
        if (said := step.exchange) and said.writes is None:
            said = replace(said, writes=writes)
            if not (said.effort or said.told):
                said = _with_effort(said)
        dialogue += [said] if said else []
        writes += len(step.changes)
    return dialogue


def _with_effort(said: Exchange) -> Exchange:
    """Format 1 logged only the intent, and a plan's corrections as if they had been asked for."""
    if said.intent == "read-back":
        return replace(said, asked=(), corrected=said.asked, told=said.asked, effort=1)
    idle = said.intent in ("go-ahead", "catch-all", "unrelated")
    return replace(said, told=said.asked, effort=len(said.asked) + idle)


def _copy(source: str, target: str) -> None:
    """Frames are linked where the disk allows, since they are large and never change."""
    if source.endswith(".png"):
        try:
            return os.link(source, target)
        except OSError:
            pass
    shutil.copyfile(source, target)
    return None
