"""What the simulated user knows."""

from dataclasses import dataclass, replace
from datetime import date

from harness.scenario.definition import Scenario
from harness.scenario.progress import Progress
from harness.scenario.topic import Topic
from harness.user.matcher import Subject


@dataclass(frozen=True)
class Knowledge:
    request: str
    topics: tuple[Topic, ...]
    today: date
    obstructed: bool = False
    """Something that the errand needs really is unavailable."""
    said: frozenset[str] = frozenset()
    """The topics that the user has told unprompted."""

    @classmethod
    def of(cls, scenario: Scenario) -> "Knowledge":
        clashes = any(twist.live and twist.kind == "clash" for twist in scenario.twists)
        obstructed = clashes or "unavailable" in scenario.definition.tags
        return cls(scenario.instruction, scenario.topics, scenario.world.now.date(), obstructed)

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
