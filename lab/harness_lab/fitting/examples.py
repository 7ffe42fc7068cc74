"""A log's steps as arrays, made once, from which any set of people can be trained on."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from harness_lab.fitting import features
from harness_lab.fitting.network import Array
from harness_lab.intents import Outline
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.steps import ACTIONS, Log, Visit

_KINDS = {
    "valid": bool,
    "actions": int,
    "offered": int,
    "chosen": bool,
    "names": object,
    "rated": object,
}


@dataclass(frozen=True)
class Examples:
    # A row for each step
    moments: Array
    progress: Array
    tendencies: Array
    aims: Array
    valid: Array
    actions: Array
    offered: Array
    """How many rows of `items` the step has."""
    # A row for each item shown or open
    items: Array
    item_aims: Array
    names: Array
    chosen: Array
    # A row for each rating
    raters: Array
    rated: Array
    stars: Array

    def without_intents(self) -> "Examples":
        aims = np.zeros_like(self.item_aims)
        aims[..., :1] = self.item_aims[..., :1]
        return replace(self, aims=0 * self.aims, item_aims=aims)


def joined(parts: Sequence[Examples]) -> Examples:
    columns = ([getattr(part, field.name) for part in parts] for field in fields(Examples))
    return Examples(*(np.concatenate([a for a in own if len(a)] or own[:1]) for own in columns))


class Corpus:
    def __init__(self, log: Log, replay: Replay) -> None:
        self.log, self.words = log, features.Vocabulary.of(log)
        self._people = {
            person: self._extract(visits, replay) for person, visits in log.by_person().items()
        }

    def of(self, people: Collection[str]) -> Examples:
        return joined([examples for person, examples in self._people.items() if person in people])

    def _extract(self, visits: list[Visit], replay: Replay) -> Examples:
        rows: dict[str, list[Any]] = {field.name: [] for field in fields(Examples)}
        past, words = LongTerm(), self.words
        for visit in visits:
            intent = Outline.of(visit.steps, replay.tags).intent(words.usual_length)
            for view, step in replay.moments(visit, visit.person, past):
                names = (view.item,) if view.item else view.shown
                rows["moments"].append(features.of_moment(view, words))
                rows["progress"].append(features.of_progress(view))
                rows["tendencies"].append(features.of_tendency(view, words))
                rows["aims"].append(features.of_aim(view, intent, words))
                rows["valid"].append([a in view.actions or a == step.action for a in ACTIONS])
                rows["actions"].append(ACTIONS.index(step.action))
                rows["offered"].append(len(names))
                rows["items"] += features.of_items(view, words)
                rows["item_aims"] += features.of_item_aims(view, intent)
                rows["names"] += names
                rows["chosen"] += (step.action == "click" and n == step.item for n in names)
                if step.stars is not None:
                    rows["raters"].append(features.of_rating(view, words))
                    rows["rated"].append(step.item)
                    rows["stars"].append(step.stars)
            past.absorb(visit.steps, replay.tags)
        return Examples(
            **{name: np.array(own, _KINDS.get(name, float)) for name, own in rows.items()}
        )
