"""Fits a simulator by penalized maximum likelihood: first items, then ratings, then actions."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsqr

from harness_lab.fitting.examples import Corpus, Examples, joined
from harness_lab.fitting.features import FATIGUE, Vocabulary, of_item_aims, of_items
from harness_lab.fitting.fitted import CLICK, FORMAT, Fitted, Linear, Ratings
from harness_lab.fitting.guidance import Guidance
from harness_lab.fitting.network import INVALID, Array, Batch, Network, cross_entropy, minimized
from harness_lab.memory import LongTerm
from harness_lab.simulator import View
from harness_lab.steps import ACTIONS, FEED_ACTIONS

_WEIGHT_PENALTY, _ITEM_PENALTY, _RATING_PENALTY = 2.0, 4.0, 5.0
_MOST_STARS = 21
"""A finer scale of ratings is cut down to this many values."""


@dataclass(frozen=True)
class Recipe:
    """The parts of a simulator. Controls and experiments leave some out."""

    fatigue: bool = True
    stops: bool = True
    """It decides whether to stop before it looks at the feed."""
    memory: bool = True
    """It knows how far the visit has gone, and the categories clicked in it."""
    tendency: bool = True
    """It knows how long the person usually stays."""
    hidden: int = 0
    """The width of a hidden layer."""
    guided: bool = False
    """It draws an intent for each visit, and has learnt each step with and without the true one."""
    seed: int = 0


USUAL = Recipe()


def fit(corpus: Corpus, people: Collection[str], recipe: Recipe = USUAL) -> Fitted:
    return cloned(*prepare(corpus, people, recipe), recipe)


def cloned(untrained: Fitted, batch: Batch, recipe: Recipe) -> Fitted:
    network = Network.fresh(batch.inputs.shape[1], recipe.hidden, recipe.seed % 2**32)
    return untrained.with_network(network.trained([batch]))


def prepare(corpus: Corpus, people: Collection[str], recipe: Recipe) -> tuple[Fitted, Batch]:
    """A simulator that lacks only its actions' weights, and the logged steps to learn those from."""
    told, words, guidance = corpus.of(people), corpus.words, None
    examples = plain = told.without_intents()
    if recipe.guided:
        visits = (visit for visit in corpus.log.visits if visit.person in people)
        examples, guidance = joined([told, plain]), Guidance.fitted(visits, corpus.log.tags, words)
    weight = len(plain.actions) / len(examples.actions)
    examples = replace(
        examples, items=np.hstack([examples.items, examples.item_aims * recipe.memory])
    )
    count = len(examples.actions)
    steps, on_feed = (
        np.repeat(np.arange(count), examples.offered),
        examples.actions < len(FEED_ACTIONS),
    )
    items = _fit_items(examples, words, steps, on_feed, weight)
    utilities = np.array([items.biases.get(name, 0.0) for name in examples.names])
    utilities += examples.items @ items.weights if len(utilities) else 0
    appeal = _log_sums(utilities, steps, count)
    moments = np.column_stack(
        [
            np.ones(count),
            examples.moments,
            np.where(on_feed, 0, appeal),
            examples.progress * (recipe.memory and recipe.fatigue),
            examples.tendencies * (recipe.tendency and recipe.fatigue),
            examples.aims,
        ]
    )
    centre, stretch = moments.mean(axis=0), _stretch(moments)
    centre[0], stretch[0] = 0, 1
    if not recipe.fatigue:
        stretch[1:][FATIGUE] = 0
    offsets = np.where(examples.valid, 0, INVALID)
    offsets[:, CLICK] += np.where(on_feed, appeal, 0)
    untrained = Fitted(
        format=FORMAT,
        words=words,
        known=[ACTIONS[number] for number in np.unique(examples.actions)],
        items=items,
        ratings=_fit_ratings(plain),
        centre=centre.tolist(),
        stretch=stretch.tolist(),
        actions=[],
        stops=recipe.stops,
        guidance=guidance,
    )
    loss = cross_entropy(examples.actions)
    for_stopping = range(examples.moments.shape[1] + 2, len(centre) - examples.aims.shape[1])
    inputs = (moments - centre) * stretch
    return untrained, Batch(inputs, offsets, loss, weight, recipe.stops, for_stopping)


def _fit_items(
    examples: Examples, words: Vocabulary, steps: Array, on_feed: Array, weight: float
) -> Linear:
    """A conditional logit over the items shown, against clicking none of them."""
    count = len(on_feed)
    picked = np.bincount(steps, examples.chosen, count) > 0
    usable = on_feed & (picked | (examples.actions != CLICK))
    if not (rows := usable[steps]).any():
        view = View("", "", {}, LongTerm(), 0, item="any")
        return Linear(weights=[0.0] * len(of_items(view, words)[0] + of_item_aims(view, None)[0]))
    steps, chosen = steps[rows], examples.chosen[rows]
    names, columns = np.unique(examples.names[rows], return_inverse=True)
    centre, stretch = examples.items[rows].mean(axis=0), _stretch(examples.items[rows])
    inputs, width = (examples.items[rows] - centre) * stretch, len(stretch)
    penalty = np.array([0.01] + [_WEIGHT_PENALTY] * width + [_ITEM_PENALTY] * len(names)) / weight

    def objective(flat: Array) -> tuple[float, Array]:
        utilities = flat[0] + inputs @ flat[1 : 1 + width] + flat[1 + width :][columns]
        totals = np.logaddexp(0, _log_sums(utilities, steps, count))
        slope = np.exp(utilities - totals[steps]) - chosen
        loss = totals[usable].sum() - utilities[chosen].sum() + 0.5 * penalty @ flat**2
        parts = [slope.sum()], inputs.T @ slope, np.bincount(columns, slope, len(names))
        return loss, np.concatenate(parts) + penalty * flat

    flat = minimized(objective, np.zeros(len(penalty)), 150)
    biases = dict(zip(names, flat[1 + width :].tolist(), strict=True))
    return Linear(weights=(flat[1 : 1 + width] * stretch).tolist(), biases=biases)


def _fit_ratings(examples: Examples) -> Ratings:
    """Ridge regression, with a bias for each item."""
    if not len(stars := examples.stars):
        return Ratings()
    names, columns = np.unique(examples.rated, return_inverse=True)
    items = sparse.csr_matrix((np.ones(len(stars)), (np.arange(len(stars)), columns)))
    inputs, width = sparse.hstack([examples.raters, items]).tocsr(), examples.raters.shape[1]
    weights = lsqr(inputs, stars - stars.mean(), damp=_RATING_PENALTY**0.5)[0]
    weights[0] += stars.mean()
    if len(scale := np.unique(stars)) > _MOST_STARS:
        scale = np.linspace(scale[0], scale[-1], _MOST_STARS)
    return Ratings(
        weights=weights[:width].tolist(),
        biases=dict(zip(names, weights[width:].tolist(), strict=True)),
        scale=scale.tolist(),
        spread=max(float(np.std(stars - inputs @ weights)), 0.1),
    )


def _log_sums(utilities: Array, steps: Array, count: int) -> Array:
    """For each step, the log of the summed weights of its items; 0 where it has none."""
    top = np.full(count, -np.inf)
    np.maximum.at(top, steps, utilities)
    sums = np.bincount(steps, np.exp(utilities - top[steps]), count)
    return np.where(sums > 0, top + np.log(np.maximum(sums, 1)), 0)


def _stretch(rows: Array) -> Array:
    spread = rows.std(axis=0)
    return np.where(spread > 1e-9, 1 / np.maximum(spread, 1e-9), 0)
