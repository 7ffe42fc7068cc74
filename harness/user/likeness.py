"""How much a question is like each group of example questions, in words and in meaning."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from harness.user.lexicon import all_words, keywords, stem, wanted_by

Vector: TypeAlias = NDArray[np.float32]
Embed: TypeAlias = Callable[[str], Vector]
"""A text's meaning, as a vector of length 1."""

_MEANING = 0.8
"""The share of meaning in a likeness, where there is a model. The rest is shared words."""
_RIDGE = 0.05


@dataclass(frozen=True)
class Likeness:
    vote: float
    """About 1 for a question of the group, and 0 for one of another subject."""
    open_vote: float
    """The same, where it may also be about no subject."""
    nearest: float
    """The likeness to the group's nearest example."""
    next_nearest: float


@lru_cache(maxsize=16384)
def _terms(text: str) -> tuple[str, ...]:
    """Its words and pairs of words, and once more those that carry meaning."""
    words = ["^", *map(stem, all_words(text)), "$"]
    pairs = map(" ".join, pairwise(words))
    marked = (f"*{word}" for word in (*keywords(text), *wanted_by(text)[:1]))
    return tuple(dict.fromkeys([*words[1:-1], *pairs, *marked]))


class Examples:
    """Kernel ridge regression on each subject's examples, and on questions that ask for none.

    Unlike the nearest example, it discounts what the subjects share, such as the errand's words.
    """

    def __init__(
        self, groups: Sequence[Sequence[str]], idle: Sequence[str], embed: Embed | None
    ) -> None:
        sizes = [*map(len, groups), len(idle)]
        texts = [text for group in (*groups, idle) for text in group]
        self._embed, self._size, self._ends = embed, len(texts), np.cumsum(sizes[:-1])
        counts = Counter(term for text in texts for term in _terms(text))
        self._rarity = {term: log(1 + len(texts) / count) for term, count in counts.items()}
        self._holders: dict[str, dict[int, float]] = defaultdict(dict)
        for row, text in enumerate(texts):
            for term, weight in self._weighted(text).items():
                self._holders[term][row] = weight
        alike = np.eye(len(texts))
        for holders in self._holders.values():
            if len(holders) > 1:
                rows, weights = list(holders), list(holders.values())
                alike[np.ix_(rows, rows)] += np.outer(weights, weights)
        np.fill_diagonal(alike, 1)
        if embed:
            self._vectors = np.array([embed(text) for text in texts])
            alike = (1 - _MEANING) * alike + _MEANING * (self._vectors @ self._vectors.T)
        kernel = _kernel(alike) + _RIDGE * np.eye(len(texts))
        members, own = np.repeat(np.eye(len(sizes)), sizes, axis=0), slice(sum(sizes[:-1]))
        self._open_votes = np.linalg.solve(kernel, members)
        self._votes = np.zeros_like(members)
        self._votes[own] = np.linalg.solve(kernel[own, own], members[own])

    def _weighted(self, text: str) -> dict[str, float]:
        unseen = log(1 + self._size)
        weights = {term: self._rarity.get(term, unseen) for term in _terms(text)}
        length = sum(weight**2 for weight in weights.values()) ** 0.5
        return {term: weight / length for term, weight in weights.items()}

    def compare(self, text: str) -> list[Likeness]:
        """The text's likeness to each subject, and last to the questions that ask for none."""
        alike = np.zeros(self._size)
        for term, weight in self._weighted(text).items():
            for row, theirs in self._holders.get(term, {}).items():
                alike[row] += weight * theirs
        if self._embed:
            alike = (1 - _MEANING) * alike + _MEANING * (self._vectors @ self._embed(text))
        ranked = [np.sort(part)[-2:] for part in np.split(alike, self._ends)]
        votes, open_votes = _kernel(alike) @ self._votes, _kernel(alike) @ self._open_votes
        return [
            Likeness(float(vote), float(open_vote), float(near[-1]), float(near[0]))
            for vote, open_vote, near in zip(votes, open_votes, ranked, strict=True)
        ]


def _kernel(alike: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.exp(alike - 1)


@lru_cache(maxsize=32)
def examples_of(
    groups: tuple[tuple[str, ...], ...], idle: tuple[str, ...], embed: Embed | None
) -> Examples:
    return Examples(groups, idle, embed)
