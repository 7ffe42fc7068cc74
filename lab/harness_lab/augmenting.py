"""Simulated ratings for a recommender to learn from, by a simulator that knows what the items are.

A rating is the person's mean, the item's quality, and the person's taste for its content. An item's
quality is shrunk towards what its content foretells, so an item that nobody has rated gets one too.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from harness_lab.embeddings import Embedder
from harness_lab.fitting.network import Array
from harness_lab.steps import Interaction, Tags

_PERSON_PENALTY, _ITEM_PENALTY = 5.0, 5.0
_QUALITY_PENALTY, _TASTE_PENALTY = 15.0, 6.0
_ROUNDS, _COMMON_TAGS = 3, 50


def read_items(tags: Tags, advance: Callable[[], None] = lambda: None) -> Array:
    """A row for each item: its name and categories through the embedding model, and the categories."""
    embedder, words = Embedder(), []
    for item, own in tags.items():
        words.append(embedder.embed(f"{item}. {', '.join(own)}"))
        advance()
    common = Counter(tag for own in tags.values() for tag in own).most_common(_COMMON_TAGS)
    marks = [[tag in own for tag, _ in common] for own in tags.values()]
    return content_of(np.array(words), np.array(marks, float))


def content_of(*blocks: Array) -> Array:
    """Joins blocks of vectors, a row for each item, so that each weighs the same."""
    centred = [block - block.mean(axis=0) for block in blocks]
    return np.hstack([own / (np.sqrt((own**2).sum(axis=1).mean()) or 1) for own in centred])


class Rater:
    def __init__(
        self, history: Sequence[Interaction], items: Sequence[str], content: Array
    ) -> None:
        self._items, self._content = items, content
        columns, rows = {item: n for n, item in enumerate(items)}, defaultdict[str, list[int]](list)
        for number, entry in enumerate(history):
            rows[entry.person].append(number)
        rated = np.array([columns[entry.item] for entry in history])
        stars = np.array([entry.stars for entry in history], float)
        self._scale, self._mean = (stars.min(), stars.max()), stars.mean()
        self._counts = np.bincount(rated, minlength=len(items))
        left, own = stars - self._mean, np.zeros(len(stars))
        self._people: dict[str, tuple[float, Array, Array]] = {}
        self._quality = np.zeros(len(items))
        for round in range(_ROUNDS + 1):
            if round:
                self._quality = self._qualities(np.bincount(rated, left - own, len(items)))
            for person, mine in rows.items():
                gaps, vectors = left[mine] - self._quality[rated[mine]], content[rated[mine]]
                level = gaps.sum() / (len(mine) + _PERSON_PENALTY)
                taste = np.zeros(content.shape[1])
                if round == _ROUNDS:
                    taste = _ridge(vectors, gaps - level, _TASTE_PENALTY)
                own[mine], self._people[person] = level, (level, taste, rated[mine])

    def _qualities(self, sums: Array) -> Array:
        counts = self._counts
        trust = np.sqrt(counts * _ITEM_PENALTY / (counts + _ITEM_PENALTY))
        # Beside the content, a constant and how often it was rated: little-known items rate lower.
        known = np.column_stack([self._content, np.full(len(counts), 3), np.log1p(counts)])
        weights = _ridge(
            known * trust[:, None], sums / np.maximum(counts, 1) * trust, _QUALITY_PENALTY
        )
        return np.asarray((sums + _ITEM_PENALTY * known @ weights) / (counts + _ITEM_PENALTY))

    def scores(self, person: str) -> Array:
        """The stars that it expects for each item."""
        level, taste, _ = self._people[person]
        return np.asarray(self._mean + level + self._quality + self._content @ taste)

    def ratings(self, each: int, seed: int) -> Iterator[Interaction]:
        """That many for each person, of items that they have not rated."""
        rng = np.random.default_rng(seed % 2**32)
        for person, (_, _, rated) in self._people.items():
            stars = np.clip(self.scores(person), *self._scale).round(2)
            unrated = np.delete(np.arange(len(self._items)), rated)
            for column in rng.choice(unrated, min(each, len(unrated)), replace=False).tolist():
                yield Interaction(person, self._items[column], "rate", float(stars[column]))


def _ridge(inputs: Array, wanted: Array, penalty: float) -> Array:
    if len(inputs) < inputs.shape[1]:
        gram = inputs @ inputs.T + penalty * np.eye(len(inputs))
        return np.asarray(inputs.T @ np.linalg.solve(gram, wanted))
    return np.linalg.solve(inputs.T @ inputs + penalty * np.eye(inputs.shape[1]), inputs.T @ wanted)
