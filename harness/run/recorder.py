"""Turns an episode into the files of its folder, step by step."""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from harness.actions import action_to_json
from harness.agents.memory import Reflection
from harness.digest import digest
from harness.episode import Episode, Step
from harness.errors import HarnessError
from harness.persona import Persona
from harness.phone.frame import Frame
from harness.run.choices import Drafts, choosing_steps
from harness.run.records import (
    ClueResult,
    Job,
    Result,
    Start,
    StepRecord,
    StudyRecord,
    TwistResult,
    Usage,
    View,
    encode,
)
from harness.scenario.evidence import Seen
from harness.scenario.twists import Twist
from harness.study.episode import StudyEpisode
from harness.world import Change
from harness.world.codec import change_to_json, to_json, world_to_json

Append = Callable[[str, bytes], None]
MAX_OUTPUT = 1_000_000
"""Characters of an agent's output that are kept with an episode: the first half and the last."""
MAX_NOTE = 200_000
"""The same for each text in a step's notes, and for its thought."""

_stored: WeakKeyDictionary[Persona, tuple[str, bytes]] = WeakKeyDictionary()


class Recorder:
    """Pass `step` to the Episode as `on_step`; call `start` once it has started, then `finish`."""

    def __init__(self, job: Job, append: Append) -> None:
        self.usage = Usage()
        self._job, self._append = job, append
        self._head = self._tail = ""
        self._cut = False
        self._failure: HarnessError | None = None
        self._drafts: list[Drafts] = []
        self._changes: list[tuple[Change, ...]] = []

    def start(self, episode: Episode) -> None:
        staged, lived = episode.scenario.world, episode.scenario.persona.world
        before, after = ({event.id for event in world.events} for world in (lived, staged))
        start = Start(
            now=staged.now,
            changes=tuple(map(change_to_json, staged.journal)),
            events=tuple(to_json(event) for event in staged.events if event.id not in before),
            erased_events=tuple(sorted(before - after)),
            view=self._view(episode.frame, 0),
        )
        self._append("start.json", encode(start))
        self._append("steps.jsonl", b"")

    def step(self, step: Step) -> None:
        self.usage += Usage.of(step.notes)
        self._changes.append(step.changes)
        action = action_to_json(step.action) if step.action else None
        try:
            record = StepRecord(
                step=step.number,
                action=action,
                thought=_clipped(action.pop("thought", "")) if action else "",
                error=_clipped(step.error),
                exchange=step.exchange,
                notes=_clipped(dict(step.notes)),
                events=tuple(map(to_json, step.events)),
                changes=tuple(map(change_to_json, step.changes)),
                view=self._view(step.frame, step.number + 1),
                message=step.message,
            )
            self._append("steps.jsonl", encode(record))
        except HarnessError as failure:
            # A player that serves requests may swallow this, and the record would have a hole.
            self._failure = failure
            raise

    def log(self, text: str) -> None:
        half = MAX_OUTPUT // 2
        room = half - len(self._head)
        self._head += text[:room]
        self._cut |= len(tail := self._tail + text[room:]) > half
        self._tail = tail[-half:]

    def finish(self, episode: Episode) -> Result:
        if self._failure is not None:
            raise self._failure
        scenario, verdict = episode.scenario, episode.finish()
        world, stored = stored_persona(scenario.persona)
        labels = {fact.name: fact.type.label(fact.value) for fact in scenario.facts}
        setup = scenario.setup
        studied = _studied(episode, self._job.memory.seen) if self._job.memory else ()
        assert episode.ending is not None
        result = Result(
            **vars(verdict),
            id=self._job.id,
            task=scenario.id,
            persona=self._job.persona.id,
            trial=self._job.trial,
            instruction=scenario.instruction,
            apps=scenario.apps,
            tags=scenario.tags,
            ending=episode.ending,
            reason=episode.reason,
            steps=episode.steps,
            max_steps=episode.max_steps,
            dialogue=tuple(episode.dialogue),
            # Every label is pinned, since explicit instructions hide which facts were drawn.
            setup=replace(setup, drawn=labels),
            world=world,
            usage=self.usage,
            cluster=self._job.cluster,
            pair=self._job.pair or None,
            twists=tuple(_twist(twist, episode.seen, studied) for twist in scenario.twists),
            chosen_at=choosing_steps(scenario, verdict, self._drafts, self._changes),
            studied=studied,
        )
        self._append(f"personas/{world}.json.gz", stored)
        self._keep_output()
        leading = dict.fromkeys(("id", "task", "persona", "trial", "instruction"))
        self._append("result.json", encode(leading | vars(result), indent=2))
        return result

    def finish_study(
        self, episode: StudyEpisode, kept: Reflection, files: Mapping[str, bytes]
    ) -> StudyRecord:
        if self._failure is not None:
            raise self._failure
        self.usage += Usage.of(kept.notes)
        assert episode.ending is not None
        record = StudyRecord(
            persona=self._job.persona.id,
            steps=min(episode.steps - (episode.ending == "done"), episode.budget),
            max_steps=episode.budget,
            ending=episode.ending,
            reason="" if episode.ending == "done" else episode.reason,
            usage=self.usage,
            notes=kept.memory,
            files={name: len(data) for name, data in files.items()},
            problem=kept.problem,
            seen=tuple(sorted(filter(episode.scenario.world.find, episode.seen))),
        )
        for name, data in files.items():
            self._append(f"memory/{name}", data)
        self._keep_output()
        self._append("study.json", encode(record, indent=2))
        return record

    def _keep_output(self) -> None:
        if output := self._head + "\n[…]\n" * self._cut + self._tail:
            self._append("agent.log", output.encode(errors="replace"))

    def _view(self, frame: Frame, number: int) -> View:
        name = None
        self._drafts.append(frame.drafts)
        if frame.png is not None:
            self._append(name := f"frames/{number:03}.png", frame.png)
        return View(frame.app, frame.screen, name, tuple(frame.seen), frame.elements)


def _clipped(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MAX_NOTE:
        return f"{value[: MAX_NOTE // 2]}\n[…]\n{value[-MAX_NOTE // 2 :]}"
    if isinstance(value, dict):
        return {key: _clipped(held) for key, held in value.items()}
    return list(map(_clipped, value)) if isinstance(value, list) else value


def _twist(twist: Twist, seen: Seen, studied: tuple[str, ...]) -> TwistResult:
    clues = tuple(
        ClueResult(clue.record, clue.text, clue.was_seen(seen), clue.record in studied)
        for clue in twist.clues
    )
    return TwistResult(twist.id, twist.kind, twist.live, twist.summary, twist.facts, clues)


def _studied(episode: Episode, seen: frozenset[str]) -> tuple[str, ...]:
    """A record that the task staged or changed is not the one that the study saw."""
    scenario = episode.scenario
    needed = {record.id for fact in scenario.facts for record in fact.cited}
    needed |= {clue.record for twist in scenario.twists for clue in twist.clues}
    return tuple(sorted(needed & seen - {change.id for change in scenario.world.journal}))


def stored_persona(persona: Persona) -> tuple[str, bytes]:
    if persona not in _stored:
        profile = {key: to_json(value) for key, value in sorted(persona.profile.items())}
        occasions = {key: to_json(own) for key, own in sorted(persona.occasions.items())}
        world = world_to_json(persona.world)
        data = encode(
            {"id": persona.id, "profile": profile, "occasions": occasions, "world": world}
        )
        _stored[persona] = digest(data), gzip.compress(data, compresslevel=3, mtime=0)
    return _stored[persona]
