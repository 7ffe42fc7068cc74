"""Draws a visit's intent: one that the app's visitors have had, weighted by the person's past."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import Self

import numpy as np
from pydantic import BaseModel, PositiveInt

from harness_lab.fitting.features import Vocabulary
from harness_lab.fitting.network import Array, chances, minimized
from harness_lab.intents import Intent, Outline
from harness_lab.simulator import View
from harness_lab.steps import Tags, Visit

_PRIOR_VISITS, _PRIOR_CLICKS, _PENALTY = 2, 5, 0.1


class Guidance(BaseModel, frozen=True, allow_inf_nan=False):
    counts: dict[str, list[tuple[Intent, PositiveInt]]]
    """For each app."""
    weights: list[float]

    @classmethod
    def fitted(cls, visits: Iterable[Visit], tags: Tags, words: Vocabulary) -> Self:
        """A conditional logit, in which an intent's count is its base rate."""
        pasts, cases = defaultdict[str, list[Outline]](list), []
        seen = defaultdict[str, Counter[Intent]](Counter)
        for visit in visits:
            outline, past = Outline.of(visit.steps, tags), pasts[visit.person]
            seen[visit.app][intent := outline.intent(words.usual_length)] += 1
            cases.append((visit.app, intent, list(past)))
            past.append(outline)
        tables = [
            (
                np.log(list(own.values())),
                np.array([_rows(list(own), past, words) for a, _, past in cases if a == app]),
                np.array([[i == intent for i in own] for a, intent, _ in cases if a == app]),
            )
            for app, own in seen.items()
        ]

        def objective(weights: Array) -> tuple[float, Array]:
            loss, slope = 0.5 * _PENALTY * float(weights @ weights), _PENALTY * weights
            for base, rows, had in tables:
                odds = chances(base + rows @ weights)
                loss -= np.log(odds[had]).sum()
                slope = slope + np.tensordot(odds - had, rows)
            return loss, slope

        weights = minimized(objective, np.zeros(tables[0][1].shape[-1]), 50).tolist()
        return cls(counts={app: list(own.items()) for app, own in seen.items()}, weights=weights)

    def odds(self, view: View, words: Vocabulary) -> dict[Intent, float]:
        """Empty in an app that the log lacked."""
        if not (counts := dict(self.counts.get(view.app, ()))):
            return {}
        rows = np.array(_rows(list(counts), view.past.outlines, words))
        shares = chances(np.log(list(counts.values())) + rows @ self.weights)
        return dict(zip(counts, shares.tolist(), strict=True))

    def draw(self, view: View, words: Vocabulary) -> Intent | None:
        """The same throughout a visit."""
        odds = self.odds(view, words)
        return Random(view.seed).choices(list(odds), list(odds.values()))[0] if odds else None


def _rows(
    intents: Sequence[Intent], past: Sequence[Outline], words: Vocabulary
) -> list[list[float]]:
    had = [outline.intent(words.usual_length) for outline in past]
    goals, focuses = Counter(i.goal for i in had), Counter(i.focus for i in had)
    clicks = Counter(name for outline in past for name in outline.clicks.elements())
    visits, tendency = len(past) + _PRIOR_VISITS, words.tendency(past)
    all_clicks = clicks.total() + _PRIOR_CLICKS
    return [
        [
            goals[goal] / visits,
            focuses[focus] / visits,
            clicks[focus] / all_clicks if focus else 0,
            bool(focus) * clicks.total() / all_clicks,
            lingers,
            lingers * tendency,
            lingers and not past,
            (goal == "skim") * tendency,
        ]
        for goal, focus, lingers in intents
    ]
