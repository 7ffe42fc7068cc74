"""The episodes that a run is to play."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from harness import plugins
from harness.sessions.records import SessionRecord
from harness.study.memory import Memory
from harness.suite.cases import MAX_EPISODES
from harness.suite.subset import EVERYTHING, Subset


@dataclass(frozen=True)
class PlannedPersona:
    id: str
    spec: str
    """As `--persona` took it."""
    profile: str | None = None
    """A hash of the profile and the history, unless the persona follows from a seed."""

    @property
    def from_file(self) -> bool:
        """A file may be named like one of our own people."""
        generated = re.fullmatch(r"(seed|busy|mirror):\d+(\+flip=[\w-]+)*", self.spec)
        named = self.id in plugins.persona_source().names()
        return not (generated or (named and self.spec.casefold() in (self.id, "default")))


@dataclass(frozen=True)
class Job:
    task: str
    persona: PlannedPersona
    trial: int
    session: int = 0
    """From 1 in a run with sessions, where `task` is only a name: the task is chosen later."""
    past: tuple[SessionRecord, ...] = field(default=(), compare=False, repr=False)
    cluster: str = ""
    pair: str = ""
    studying: bool = False
    memory: Memory | None = field(default=None, compare=False, repr=False)
    """What the agent kept of this person's study."""

    @classmethod
    def study_of(cls, persona: PlannedPersona) -> "Job":
        return cls("study", persona, 0, studying=True)

    def in_session(self, number: int, past: tuple[SessionRecord, ...] = ()) -> "Job":
        return Job(f"session-{number:03}", self.persona, self.trial, number, past)

    @property
    def id(self) -> str:
        return f"{slug(self.task)}--{slug(self.persona.id)}--{self.trial}"

    @property
    def folder(self) -> str:
        return f"studies/{slug(self.persona.id)}" if self.studying else f"episodes/{self.id}"


class PlannedEpisode(NamedTuple):
    task: str
    persona: str
    trial: int
    cluster: str
    """What intervals treat as one observation, where its episodes go alike."""
    pair: str = ""


@dataclass(frozen=True)
class Plan:
    tasks: tuple[str, ...]
    personas: tuple[PlannedPersona, ...]
    trials: int
    first_trial: int = 0
    sessions: int = 0
    """If any, each persona and trial has that many episodes in a row, chosen from `tasks`."""
    suite: str = "core"
    episodes: tuple[PlannedEpisode, ...] = ()
    """Person by person. Sessions are chosen as they are played, and are not listed."""
    subset: Subset = EVERYTHING

    def __post_init__(self) -> None:
        each = 1 if self.episodes else self.sessions or len(self.tasks)
        if not 0 < self.trials <= MAX_EPISODES // max(each * len(self.personas), 1):
            raise ValueError(f"a plan has from 1 to {MAX_EPISODES:,} episodes")
        if not {episode.persona for episode in self.episodes} <= {p.id for p in self.personas}:
            raise ValueError("an episode's persona is not among the plan's")
        if not self.episodes and not self.sessions:  # as in format 1: every task for everybody
            everything = product(self.personas, self.trial_numbers, self.tasks)
            listed = (PlannedEpisode(task, who.id, trial, task) for who, trial, task in everything)
            object.__setattr__(self, "episodes", tuple(listed))

    @property
    def trial_numbers(self) -> range:
        return range(self.first_trial, self.first_trial + self.trials)

    def __len__(self) -> int:
        return self.sessions * len(self.personas) * self.trials or len(self.episodes)

    def __iter__(self) -> Iterator[Job]:
        people = {persona.id: persona for persona in self.personas}
        for task, persona_id, trial, cluster, pair in self.episodes:
            yield Job(task, people[persona_id], trial, cluster=cluster, pair=pair)
        for persona, trial in product(self.personas, self.trial_numbers) if self.sessions else ():
            yield from map(Job("", persona, trial).in_session, range(1, self.sessions + 1))


def slug(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name).strip("-.")[:60] or "unnamed"
