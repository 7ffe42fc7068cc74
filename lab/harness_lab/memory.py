"""What a shopper remembers: this visit, and all before it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness_lab.intents import Outline
from harness_lab.steps import COMMITMENTS, Step, Tags

_EFFORT = {
    "click": 1.5,
    "open_specs": 2,
    "open_reviews": 2.5,
    "open_review": 2,
    "buy": 4,
    "watch": 8,
}
"""Against 1 for a scroll, a swipe or going back."""
_RECENT = 0.7
"""What is left of an item's recency after each click."""


@dataclass
class ShortTerm:
    steps: list[Step] = field(default_factory=list)
    effort: float = 0
    """Grows with every step. Fatigue follows from it."""
    depth: int = 0
    """How far down the feed is scrolled."""
    opened: list[str] = field(default_factory=list)
    on_page: list[str] = field(default_factory=list)
    """The actions since the last click."""
    done: Counter[str] = field(default_factory=Counter)

    def note(self, step: Step) -> None:
        self.steps.append(step)
        self.effort += _EFFORT.get(step.action, 1)
        self.done[step.action] += 1
        if step.action == "click":
            self.opened.append(step.item)
            self.on_page = []
        elif step.page == "item":
            self.on_page.append(step.action)
        elif step.action == "scroll_down":
            self.depth += 1
        elif step.action == "scroll_up":
            self.depth = max(0, self.depth - 1)


@dataclass
class LongTerm:
    visits: int = 0
    done: Counter[str] = field(default_factory=Counter)
    opened: Counter[str] = field(default_factory=Counter)
    passed: Counter[str] = field(default_factory=Counter)
    """For each item, the visits in which it was in view and not opened."""
    kept: dict[str, set[str]] = field(default_factory=dict)
    """For each item, which of add_to_cart, buy and watch it has had."""
    stars: dict[str, float] = field(default_factory=dict)
    recency: dict[str, float] = field(default_factory=dict)
    last_opened: str = ""
    tags_opened: Counter[str] = field(default_factory=Counter)
    tags_seen: Counter[str] = field(default_factory=Counter)
    tag_stars: dict[str, tuple[float, int]] = field(default_factory=dict)
    """The sum and the number of ratings. All three count for each tag, and under "" for everything."""
    outlines: list[Outline] = field(default_factory=list)
    """Of whole visits. A single decision is none."""

    def absorb(self, steps: Sequence[Step], tags: Tags) -> None:
        """Takes in a visit once it is over."""
        seen, opened = set[str](), set[str]()
        self.visits += 1
        if steps and steps[-1].action == "end":
            self.outlines.append(Outline.of(steps, tags))
        for step in steps:
            self.done[step.action] += 1
            seen.update(step.shown)
            if step.action == "click":
                opened.add(step.item)
                self._open(step.item)
            elif step.action in COMMITMENTS:
                self.kept.setdefault(step.item, set()).add(step.action)
            elif step.stars is not None:
                self.stars[step.item] = step.stars
                for tag in ("", *tags.get(step.item, ())):
                    total, count = self.tag_stars.get(tag, (0, 0))
                    self.tag_stars[tag] = total + step.stars, count + 1
        self.passed.update(seen - opened)
        self.tags_seen.update(tag for item in seen | opened for tag in ("", *tags.get(item, ())))
        self.tags_opened.update(tag for item in opened for tag in ("", *tags.get(item, ())))

    def _open(self, item: str) -> None:
        self.opened[item] += 1
        self.last_opened = item
        self.recency = {key: left * _RECENT for key, left in self.recency.items() if left > 0.001}
        self.recency[item] = self.recency.get(item, 0) + 1 - _RECENT
