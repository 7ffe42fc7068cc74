"""What a shopper can do, and the log of what was done."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from types import MappingProxyType
from typing import NamedTuple

FEED_ACTIONS = ("scroll_down", "scroll_up", "click", "end")
ITEM_ACTIONS = (
    "back",
    "item_scroll_down",
    "item_scroll_up",
    "swipe_pictures",
    "open_specs",
    "open_reviews",
    "open_review",
    "add_to_cart",
    "buy",
    "watch",
    "rate",
)
ACTIONS = FEED_ACTIONS + ITEM_ACTIONS
COMMITMENTS = ("add_to_cart", "buy", "watch")
WARM_UP = "warm-up"
"""The arm of the visits before a test."""

Tags = Mapping[str, Sequence[str]]
"""The categories of each item."""
Attributes = Mapping[str, Sequence[float]]
"""Numbers that vary between steps, such as prices: under each name, one for each item shown."""


class Move(NamedTuple):
    """A click names its item, and a rating its stars."""

    action: str
    item: str = ""
    stars: float | None = None


class Interaction(NamedTuple):
    """What a recommender learns from: a click, add_to_cart, buy, watch or rate."""

    person: str
    item: str
    action: str
    stars: float | None = None


class Step(NamedTuple):
    action: str
    item: str = ""
    """The one clicked, or the one whose page is open."""
    stars: float | None = None
    shown: tuple[str, ...] = ()
    """The feed's items that were in view."""
    attributes: Attributes = MappingProxyType({})
    time: datetime | None = None

    @property
    def page(self) -> str:
        return "feed" if self.action in FEED_ACTIONS else "item"


@dataclass
class Visit:
    person: str
    id: str
    app: str = ""
    arm: str = ""
    steps: list[Step] = field(default_factory=list)
    invalid: int = 0
    """Moves that were refused. They are not among the steps."""


@dataclass
class Log:
    visits: list[Visit]
    """Each person's are in order of time."""
    tags: Tags = field(default_factory=dict)
    arms: Sequence[str] = ()
    """The first is the control."""

    @property
    def has_visits(self) -> bool:
        """False for a log of single decisions: choices, impressions or ratings."""
        return any(visit.steps[-1].action == "end" for visit in self.visits)

    def by_person(self) -> dict[str, list[Visit]]:
        people: dict[str, list[Visit]] = {}
        for visit in self.visits:
            people.setdefault(visit.person, []).append(visit)
        return people


def interactions(visits: Iterable[Visit]) -> Iterator[Interaction]:
    for visit in visits:
        for step in visit.steps:
            if step.action in ("click", "rate", *COMMITMENTS):
                yield Interaction(visit.person, step.item, step.action, step.stars)
