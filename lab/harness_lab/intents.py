"""What a visit was for, read from the whole of it by rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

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

    @property
    def features(self) -> list[float]:
        goals = [goal == self.goal for goal in GOALS]
        return [*goals, bool(self.focus), self.lingers, not self.lingers]


def intent_of(steps: Sequence[Step], tags: Tags, usual_length: float) -> Intent:
    goal = goal_of(step.action for step in steps)
    return Intent(goal, focus_of(categories_of(steps, tags)), len(steps) > usual_length)


def goal_of(actions: Iterable[str]) -> str:
    done = set(actions)
    return next((goal for goal, signs in _SIGNS.items() if signs & done), "skim")


def focus_of(clicks: Counter[str]) -> str:
    total = clicks.total()
    return next((name for name, count in clicks.items() if 2 * count > total > 1), "")


def categories_of(steps: Iterable[Step], tags: Tags) -> Counter[str]:
    """The clicks in each category."""
    return Counter(category(step.item, tags) for step in steps if step.action == "click")


def category(item: str, tags: Tags) -> str:
    """An item's first tag."""
    return next(iter(tags.get(item, ())), "")
