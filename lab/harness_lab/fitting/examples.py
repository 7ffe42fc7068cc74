"""A log's steps as arrays, made once, from which any set of people can be trained on."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from harness_lab.fitting import features
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.steps import ACTIONS, Log, Visit

Array: TypeAlias = NDArray[Any]


@dataclass(frozen=True)
class Examples:
    # A row for each step
    moments: Array
    valid: Array
    actions: Array
    visits: Array
    """The number of the step's visit among all of the log, taken person by person."""
    offered: Array
    """How many rows of `items` the step has."""
    # A row for each item shown or open
    items: Array
    names: Array
    chosen: Array
    # A row for each rating
    raters: Array
    rated: Array
    stars: Array


class Corpus:
    def __init__(self, log: Log, replay: Replay) -> None:
        self.words, self.visits = features.Vocabulary.of(log), list[Visit]()
        self._people = {
            person: self._extract(visits, replay) for person, visits in log.by_person().items()
        }

    def of(self, people: Collection[str]) -> Examples:
        parts = [examples for person, examples in self._people.items() if person in people]
        columns = ([getattr(part, field.name) for part in parts] for field in fields(Examples))
        return Examples(*(np.concatenate([a for a in own if len(a)] or own[:1]) for own in columns))

    def _extract(self, visits: list[Visit], replay: Replay) -> Examples:
        rows: dict[str, list[Any]] = {field.name: [] for field in fields(Examples)}
        past = LongTerm()
        for visit in visits:
            for view, step in replay.moments(visit, visit.person, past):
                names = (view.item,) if view.item else view.shown
                rows["moments"].append(features.of_moment(view, self.words))
                rows["valid"].append([a in view.actions or a == step.action for a in ACTIONS])
                rows["actions"].append(ACTIONS.index(step.action))
                rows["visits"].append(len(self.visits))
                rows["offered"].append(len(names))
                rows["items"] += features.of_items(view, self.words)
                rows["names"] += names
                rows["chosen"] += (step.action == "click" and n == step.item for n in names)
                if step.stars is not None:
                    rows["raters"].append(features.of_rating(view, self.words))
                    rows["rated"].append(step.item)
                    rows["stars"].append(step.stars)
            past.absorb(visit.steps, replay.tags)
            self.visits.append(visit)
        kinds = {
            "moments": float,
            "items": float,
            "raters": float,
            "names": object,
            "rated": object,
        }
        return Examples(**{name: np.array(own, kinds.get(name)) for name, own in rows.items()})
