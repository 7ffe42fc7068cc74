"""How a suite is declared. `harness.suite` plans its episodes and takes its fingerprint."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from types import ModuleType
from typing import NamedTuple

from harness.errors import TaskError, did_you_mean
from harness.scenario.definition import TaskDefinition


class Case(NamedTuple):
    """One task for one person."""

    task: str
    persona: str
    cluster: str = ""
    """Episodes of one cluster are not independent, which intervals allow for. By default the task."""
    pair: str = ""
    """Two cases with the same name here are a pair, and `--limit` takes both or neither."""


@dataclass(frozen=True, eq=False)
class Suite:
    """A named benchmark. Declare it at module level, beside the tasks."""

    name: str
    tasks: Sequence[TaskDefinition | ModuleType]
    """A module stands for all the tasks in it."""
    _: KW_ONLY
    version: int = 1
    about: str = ""
    personas: Sequence[str] = ()
    """As `--persona` takes them. By default the default person."""
    trials: int = 1
    draw: Callable[[int], Iterable[Case]] | None = None
    """The cases for a `--seed`, in place of every task for every person."""
    rounds: Callable[[int, int], Iterable[Case]] | None = None
    """For an endless suite, in place of `draw`: the cases for a `--seed` and a round's number.

    Every round has the same tasks for other people, and a pair's sides are neighbours.
    """
    twists: Mapping[str, int] = field(default_factory=dict)
    """For `--twists` in an endless suite: how many each task has, if any."""
    briefing: str = ""
    """Every agent gets it, as `obs.briefing`."""
    fingerprint: str = ""
    """What `harness suites --check` gives for this version."""
    lasting: Mapping[str, str] = field(default_factory=dict)
    """For sessions: tasks that come round again, each with its ask-only fact that stays the same."""
    one_off: Sequence[str] = ()
    """For sessions: tasks that come round again, and whose ask-only facts hold once."""
    wordings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For sessions: the requests that a task comes with in turn, in place of its own."""

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not re.fullmatch(r"[a-z0-9][\w-]*", self.name):
            raise TaskError(f'Name a suite in one word, such as "my-suite", not {self.name!r}.')
        if not self.tasks or not all(
            isinstance(t, TaskDefinition | ModuleType) for t in self.tasks
        ):
            raise TaskError(f"Give the suite {self.name} a list of tasks, or of their modules.")
        if not all(type(number) is int and number > 0 for number in (self.version, self.trials)):
            raise TaskError(f"The version and the trials of the suite {self.name} count from 1.")
        if isinstance(self.personas, str):
            raise TaskError(f"Give the suite {self.name} a list of personas: [{self.personas!r}].")
        if rounds := self.rounds:
            object.__setattr__(self, "draw", lambda seed: rounds(seed, 0))
        self._check_errands()

    def _check_errands(self) -> None:
        lists = (
            self.one_off,
            *(self.wordings.values() if isinstance(self.wordings, Mapping) else [""]),
        )
        if not isinstance(self.lasting, Mapping) or any(isinstance(one, str) for one in lists):
            raise TaskError(
                f'Give the suite {self.name} lasting={{"TASK": "FACT"}}, one_off=["TASK"] and '
                'wordings={"TASK": ["REQUEST", ...]}.'
            )
        for id in (*self.lasting, *self.one_off, *self.wordings):
            if id not in self.definitions:
                hint = did_you_mean(str(id), self.definitions)
                raise TaskError(f"The suite {self.name} has no task {id!r} to repeat.{hint}")
        if both := sorted(set(self.lasting).intersection(self.one_off)):
            raise TaskError(f"{both[0]} is in both lasting and one_off. Keep it in one.")

    @property
    def id(self) -> str:
        return self.name

    @cached_property
    def definitions(self) -> Mapping[str, TaskDefinition]:
        given = (vars(t).values() if isinstance(t, ModuleType) else [t] for t in self.tasks)
        found = {t.id: t for group in given for t in group if isinstance(t, TaskDefinition)}
        return dict(sorted(found.items()))
