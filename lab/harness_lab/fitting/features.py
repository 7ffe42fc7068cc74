"""A view as numbers. Stored simulators depend on their order, so a change needs a new format."""

from collections import Counter
from collections.abc import Sequence
from math import log, log1p, sqrt
from statistics import fmean, median
from typing import Self

from pydantic import BaseModel, Field

from harness_lab.intents import GOALS, Intent, Outline, categories_of, category, goal_of
from harness_lab.simulator import View
from harness_lab.steps import ACTIONS, COMMITMENTS, FEED_ACTIONS, ITEM_ACTIONS, Log

FATIGUE = slice(0, 4)
"""The features of a moment that tell how long the visit has gone on."""
_COMMON_TAGS = 24
_PRIOR_STEPS = 10
_KNOTS = [knot / 2 for knot in range(2, 10)]
"""The logs of the lengths at which the chance of stopping may bend."""
_PRIOR_VISITS = (0.25, 0.5, 1, 2, 4, 8, 16, 64)


class Vocabulary(BaseModel, frozen=True, allow_inf_nan=False):
    apps: tuple[str, ...]
    attributes: tuple[str, ...]
    tags: tuple[str, ...]
    usual_length: float = Field(default=1, gt=0)
    """The median visit's."""
    mean_log_length: float = 0
    prior_visits: float = Field(default=1, gt=0)
    """How many of a person's own visits the population's mean weighs as much as."""

    @classmethod
    def of(cls, log: Log) -> Self:
        steps = [step for visit in log.visits for step in visit.steps]
        tags = Counter(tag for step in steps for tag in log.tags.get(step.item, ()))
        lengths = [[len(visit.steps) for visit in own] for own in log.by_person().values()]
        mean, prior = _shrinkage(lengths)
        return cls(
            apps=tuple(sorted({visit.app for visit in log.visits})),
            attributes=tuple(sorted({name for step in steps for name in step.attributes})),
            tags=tuple(tag for tag, _ in tags.most_common(_COMMON_TAGS)),
            usual_length=median(length for own in lengths for length in own),
            mean_log_length=mean,
            prior_visits=prior,
        )

    def tendency(self, past: Sequence[Outline]) -> float:
        """How much longer this person stays than most, as a log, shrunk towards zero."""
        above = sum(log(outline.length) - self.mean_log_length for outline in past)
        return above / (len(past) + self.prior_visits)


def _shrinkage(people: Sequence[Sequence[int]]) -> tuple[float, float]:
    """The mean log length, and the weight on it that best foretells each visit from those before."""
    mean = fmean(log(length) for lengths in people for length in lengths)

    def error(prior: float) -> float:
        total = 0.0
        for lengths in people:
            above = 0.0
            for count, length in enumerate(lengths):
                total += (log(length) - mean - above / (count + prior)) ** 2
                above += log(length) - mean
        return total

    return mean, min(_PRIOR_VISITS, key=error)


def of_moment(view: View, words: Vocabulary) -> list[float]:
    visit, done = view.visit, view.past.done
    last, tags = visit.steps[-1].action if visit.steps else "", view.tags.get(view.item, ())
    on_page = visit.on_page if view.item else []
    on_feed, on_items = (sum(done[a] for a in page) for page in (FEED_ACTIONS, ITEM_ACTIONS))
    return [
        visit.effort,
        log1p(visit.effort),
        log1p(visit.depth),
        log1p(len(visit.opened)),
        len(on_page),
        *(action == last for action in ACTIONS),
        *(action in on_page for action in ITEM_ACTIONS[1:]),
        *(visit.done[action] > 0 for action in COMMITMENTS),
        on_feed / (on_feed + _PRIOR_STEPS),
        on_items / (on_items + _PRIOR_STEPS),
        *(done[action] / (on_feed + _PRIOR_STEPS) for action in FEED_ACTIONS),
        *(done[action] / (on_items + _PRIOR_STEPS) for action in ITEM_ACTIONS),
        *(app == view.app for app in words.apps),
        *(tag in tags for tag in words.tags),
    ]


def of_progress(view: View) -> list[float]:
    """How far the visit has gone, and how often each action has been taken in it."""
    return [*_stages(view), *(log1p(view.visit.done[action]) for action in ACTIONS)]


def of_tendency(view: View, words: Vocabulary) -> list[float]:
    """First visits are often unlike later ones, so they get a curve of their own."""
    tendency, first = words.tendency(view.past.outlines), not view.past.outlines
    stages = _stages(view)
    return [tendency, first, tendency * stages[0], *(first * stage for stage in stages)]


def _stages(view: View) -> list[float]:
    length = log1p(len(view.visit.steps))
    return [max(length - knot, 0) for knot in _KNOTS]


def of_aim(view: View, intent: Intent | None, words: Vocabulary) -> list[float]:
    """The intent, and how much of it the visit has met. All zero where there is none."""
    if intent is None:
        return [0] * (2 * len(GOALS) + 8)
    (goal, focus, lingers), visit = intent, view.visit
    reached = goal_of(visit.done)
    length = (len(visit.steps) + 1) / words.usual_length  # if it ended now
    return [
        *(goal == name for name in GOALS),
        *(goal == name != reached for name in GOALS),
        bool(focus),
        bool(focus) and category(view.item, view.tags) == focus,
        lingers,
        lingers and length <= 1,
        lingers * log(length),
        not lingers,
        not lingers and length > 0.8,
        (not lingers) * length,
    ]


def of_item_aims(view: View, intent: Intent | None) -> list[list[float]]:
    """As `of_items`: the category's share of the visit's clicks, and then what needs an intent."""
    opened = view.visit.opened[:-1] if view.item else view.visit.opened
    clicks, focus = categories_of(opened, view.tags), intent.focus if intent else None
    names = (category(item, view.tags) for item in ((view.item,) if view.item else view.shown))
    return [
        [
            share := clicks[name] / (len(opened) + 1) if name else 0,
            share * (focus == ""),
            bool(focus) and name == focus,
            bool(focus) and name != focus,
        ]
        for name in names
    ]


def of_items(view: View, words: Vocabulary) -> list[list[float]]:
    """A row for each item shown, or one for the open item."""
    past, rows = view.past, []
    opened = view.visit.opened[:-1] if view.item else view.visit.opened
    latest = view.tags.get(opened[-1], ()) if opened else ()
    attributes = [view.attributes.get(name) for name in words.attributes]
    usual_rate = past.tags_opened[""] / (past.tags_seen[""] or 1)
    for position, item in enumerate((view.item,) if view.item else view.shown):
        tags, kept = view.tags.get(item, ()), past.kept.get(item, ())
        affinity = sum(
            (past.tags_opened[tag] - usual_rate * past.tags_seen[tag])
            / sqrt(past.tags_seen[tag] + 2)
            for tag in tags
        )
        rows.append(
            [
                past.opened[item] / (past.done["click"] + 1),
                item in past.opened,
                past.recency.get(item, 0),
                item == past.last_opened,
                "add_to_cart" in kept,
                "buy" in kept or "watch" in kept,
                log1p(past.passed[item]),
                item in opened,
                any(tag in latest for tag in tags),
                affinity,
                _rated_above_usual(view, tags),
                log1p(position),
                *(values[position] if values else 0 for values in attributes),
            ]
        )
    return rows


def of_rating(view: View, words: Vocabulary) -> list[float]:
    tags, (total, count) = view.tags.get(view.item, ()), view.past.tag_stars.get("", (0, 0))
    return [
        1,
        total / (count + 3),
        count / (count + 3),
        _rated_above_usual(view, tags),
        *(tag in tags for tag in words.tags),
    ]


def _rated_above_usual(view: View, tags: Sequence[str]) -> float:
    stars = view.past.tag_stars
    if not (stars and tags):
        return 0
    usual = stars[""][0] / stars[""][1]
    own = (stars[tag] for tag in tags if tag in stars)
    return sum((total - count * usual) / (count + 3) for total, count in own) / len(tags)
