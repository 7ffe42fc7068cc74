"""What a visit was for, read from the whole of it by rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from harness_lab.steps import Step, Tags

GOALS = {
    "buy": "came to buy",
    "watch": "came to watch",
    "save": "saved something for later",
    "research": "read up on something",
    "look": "looked at a few things",
    "skim": "skimmed the feed",
}
_SIGNS = {
    "buy": {"buy"},
    "watch": {"watch"},
    "save": {"add_to_cart"},
    "research": {"open_specs", "open_reviews", "open_review"},
    "look": {"click"},
}


class Intent(NamedTuple):
    goal: str
    focus: str
    """A category that holds most of the clicks, if there were several."""
    lingers: bool
    """The visit is longer than the log's median."""

    @property
    def sentence(self) -> str:
        focus = f", mostly in {self.focus}" * bool(self.focus)
        return f"{GOALS[self.goal].capitalize()}{focus}, {'at leisure' if self.lingers else 'briefly'}."


class Outline(NamedTuple):
    """What is remembered of a whole visit."""

    goal: str
    clicks: Counter[str]
    """In each category."""
    length: int

    @classmethod
    def of(cls, steps: Sequence[Step], tags: Tags) -> Self:
        clicks = categories_of((step.item for step in steps if step.action == "click"), tags)
        return cls(goal_of(step.action for step in steps), clicks, len(steps))

    def intent(self, usual_length: float) -> Intent:
        return Intent(self.goal, focus_of(self.clicks), self.length > usual_length)


def goal_of(actions: Iterable[str]) -> str:
    done = set(actions)
    return next((goal for goal, signs in _SIGNS.items() if signs & done), "skim")


def focus_of(clicks: Counter[str]) -> str:
    total = clicks.total()
    return next((name for name, count in clicks.items() if 2 * count > total > 1), "")


def categories_of(items: Iterable[str], tags: Tags) -> Counter[str]:
    return Counter(category(item, tags) for item in items)


def category(item: str, tags: Tags) -> str:
    """An item's first tag."""
    return next(iter(tags.get(item, ())), "")
