"""A view as numbers. Stored simulators depend on their order, so a change needs a new format."""

from collections import Counter
from collections.abc import Sequence
from math import log1p, sqrt
from typing import Self

from pydantic import BaseModel

from harness_lab.simulator import View
from harness_lab.steps import ACTIONS, COMMITMENTS, FEED_ACTIONS, ITEM_ACTIONS, Log

FATIGUE = slice(0, 4)
"""The features of a moment that tell how long the visit has gone on."""
_COMMON_TAGS = 24
_PRIOR_STEPS = 10


class Vocabulary(BaseModel, frozen=True):
    apps: tuple[str, ...]
    attributes: tuple[str, ...]
    tags: tuple[str, ...]

    @classmethod
    def of(cls, log: Log) -> Self:
        steps = [step for visit in log.visits for step in visit.steps]
        tags = Counter(tag for step in steps for tag in log.tags.get(step.item, ()))
        return cls(
            apps=tuple(sorted({visit.app for visit in log.visits})),
            attributes=tuple(sorted({name for step in steps for name in step.attributes})),
            tags=tuple(tag for tag, _ in tags.most_common(_COMMON_TAGS)),
        )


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
