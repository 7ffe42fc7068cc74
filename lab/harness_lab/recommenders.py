"""What fills the feeds. The neighbour and factorization models are those of `implicit`."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Protocol

import numpy as np
from scipy.sparse import csr_matrix

from harness.errors import UsageError, did_you_mean
from harness.extras import require_extra
from harness_lab import own
from harness_lab.steps import Interaction

BUILT_IN = ("random", "popular", "neighbours", "factorization", "deepfm")
_WEIGHTS = {"click": 1.0, "add_to_cart": 2.0, "watch": 2.0, "buy": 3.0}
_HAD = ("buy", "watch", "rate")
_NEUTRAL = 3
"""A rating weighs its stars less this."""


class Feed(Protocol):
    def picks(self, person: str, rng: Random) -> Sequence[str]: ...


def check_name(name: str) -> None:
    if name == "deepfm":
        require_extra("deepfm", "torch", "torch_rechub")
    if name not in BUILT_IN:
        hint = (
            f"{did_you_mean(name, BUILT_IN)} Give one of {', '.join(BUILT_IN)}, or a Python file."
        )
        own.load(name, "rank", f"There is no recommender {name!r}.{hint}")


def feed(name: str, items: Sequence[str], history: Iterable[Interaction], seed: int = 0) -> Feed:
    """Learns from the part of the history that is about these items."""
    known = set(items)
    history = [entry for entry in history if entry.item in known]
    if name == "random":
        return _Shuffled(items)
    return Scored(name, items, history, seed) if name in BUILT_IN else _Own(name, items, history)


class _Shuffled:
    def __init__(self, items: Sequence[str]) -> None:
        self._items = items

    def picks(self, person: str, rng: Random) -> Sequence[str]:
        return rng.sample(self._items, len(self._items))


class Scored:
    """Ties, and people with no history, go by popularity.

    The personal models put last what the person has already bought, watched or rated.
    """

    def __init__(
        self, name: str, items: Sequence[str], history: Sequence[Interaction], seed: int
    ) -> None:
        self._items, columns = items, {item: column for column, item in enumerate(items)}
        self._rows = {p: row for row, p in enumerate(dict.fromkeys(e.person for e in history))}
        weights: dict[tuple[int, int], float] = Counter()  # type: ignore[assignment]
        for person, item, action, stars in history:
            weight = _WEIGHTS[action] if stars is None else stars - _NEUTRAL
            weights[self._rows[person], columns[item]] += weight
        cells = np.array(list(weights), dtype=np.int32).reshape(-1, 2).T
        values = np.array(list(weights.values()))
        signed = np.sign(values) * np.log1p(np.abs(values))
        self._matrix = csr_matrix((signed, tuple(cells)), (len(self._rows), len(items)))
        self._matrix.eliminate_zeros()
        self._popularity = np.asarray(self._matrix.sum(axis=0)).ravel()
        self._scores: Callable[[int], Any] | None = None
        self._had = {(e.person, e.item) for e in history if e.action in _HAD and name != "popular"}
        if name == "deepfm" and self._matrix.nnz:
            from harness_lab import deepfm

            self._scores = deepfm.learn(self._matrix.shape, cells, values > 0, seed)
        elif name != "popular" and self._matrix.nnz:
            people, by_item = _learn(name, self._matrix, seed)
            self._scores = lambda row: people[row] @ by_item

    def scores(self, person: str) -> Any:
        if self._scores is None or person not in self._rows:
            return self._popularity
        scores = self._scores(self._rows[person])
        return scores if isinstance(scores, np.ndarray) else scores.toarray().ravel()

    def picks(self, person: str, rng: Random) -> Sequence[str]:
        had = np.array([(person, item) in self._had for item in self._items])
        return [self._items[n] for n in np.lexsort((-self._popularity, -self.scores(person), had))]


def _learn(name: str, matrix: Any, seed: int) -> tuple[Any, Any]:
    """Two matrices whose product is every person's score for every item."""
    from implicit.als import AlternatingLeastSquares
    from implicit.nearest_neighbours import CosineRecommender
    from implicit.utils import ParameterWarning
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1, "blas"), warnings.catch_warnings():
        # It warns of a conversion that it causes itself.
        warnings.simplefilter("ignore", ParameterWarning)
        if name == "neighbours":
            model = CosineRecommender(K=20, num_threads=1)
            model.fit(matrix.maximum(0), show_progress=False)
            return matrix, model.similarity
        model = AlternatingLeastSquares(
            factors=16,
            regularization=10,
            alpha=5,
            use_gpu=False,
            num_threads=1,
            random_state=seed % 2**32,
        )
        model.fit(matrix, show_progress=False)
        return model.user_factors, model.item_factors.T


class _Own:
    def __init__(self, spec: str, items: Sequence[str], history: list[Interaction]) -> None:
        self._spec, self._items = spec, tuple(items)
        recommender = own.fresh(own.load(spec, "rank"), spec)
        self._rank = getattr(recommender, "rank", recommender)
        if hasattr(recommender, "fit"):
            with own.blame(spec):
                recommender.fit(history)

    def picks(self, person: str, rng: Random) -> Sequence[str]:
        with own.blame(self._spec):
            answer = self._rank(person, list(self._items))
            listed = isinstance(answer, Iterable) and not isinstance(answer, str | set)
            picks = list(answer) if listed else []
        if not picks:
            raise UsageError(
                f"rank() in {self._spec} returned {answer!r:.60}. Return a list of items, best first."
            )
        if unknown := [item for item in picks if item not in self._items]:
            raise UsageError(
                f"rank() in {self._spec} returned {unknown[0]!r:.60}, which it was not given. "
                "Return only names from its `items`."
            )
        return list(dict.fromkeys(map(str, picks)))
