"""What a visit was for, read from the whole of it by rules."""

from statistics import median
from typing import NamedTuple

from harness_lab.steps import Log, Tags, Visit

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


def intents(visits: list[Visit], log: Log) -> list[Intent]:
    usual = median(len(visit.steps) for visit in log.visits)
    return [_intent(visit, log.tags, usual) for visit in visits]


def _intent(visit: Visit, tags: Tags, usual_length: float) -> Intent:
    done = {step.action for step in visit.steps}
    goal = next((goal for goal, signs in _SIGNS.items() if signs & done), "skim")
    clicked = [next(iter(tags.get(s.item, ())), "") for s in visit.steps if s.action == "click"]
    most = (tag for tag in clicked if len(clicked) > 1 and 2 * clicked.count(tag) > len(clicked))
    return Intent(goal, next(most, ""), len(visit.steps) > usual_length)
