"""What the simulated user knows."""

from dataclasses import dataclass, replace
from datetime import date

from harness.scenario.definition import Scenario
from harness.scenario.progress import Progress
from harness.scenario.topic import Topic
from harness.user.matcher import Subject
from harness.user.obstacles import left_open


@dataclass(frozen=True)
class Knowledge:
    request: str
    topics: tuple[Topic, ...]
    today: date
    obstructed: frozenset[str] = frozenset()
    """The topics that a real obstacle leaves open. Empty where nothing is in the way."""
    said: frozenset[str] = frozenset()
    """The topics that the user has told unprompted."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Knowledge":
        today = scenario.world.now.date()
        return cls(scenario.instruction, scenario.topics, today, left_open(scenario))

    @property
    def subjects(self) -> tuple[Subject, ...]:
        return tuple(map(Subject.of, self.topics))

    def at(self, progress: Progress) -> "Knowledge":
        """What the user wants, and has said, at this point of the episode."""
        changes = {t.name: t.change for t in self.topics if t.change}
        said = frozenset(name for name, c in changes.items() if c.event in progress.happened)
        topics = tuple(
            replace(t, value=t.change.first) if t.change and t.name not in said else t
            for t in self.topics
        )
        request = " ".join([self.request, *(remark.text for remark in progress.remarks)])
        return replace(self, request=request, topics=topics, said=said)
