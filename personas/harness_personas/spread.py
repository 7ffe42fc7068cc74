"""Spreads values over the occasions of a habit."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

V = TypeVar("V")

_GAP = 3
"""Exceptions lie at least this far apart, so that no run of them looks like a new habit."""


def mostly(rng: Random, usual: V, options: Iterable[V], count: int) -> list[V]:
    """The usual value at least 80% of the time. Every position is as likely to be an exception."""
    return with_exceptions(rng, usual, options, count, count // 5)


def with_exceptions(
    rng: Random, usual: V, options: Iterable[V], count: int, exceptions: int
) -> list[V]:
    """The exceptions differ as far as they can, so that none looks like a second favorite."""
    others, values = [option for option in options if option != usual], [usual] * count
    if others and exceptions:
        # Laid out round a ring, which is then turned: that leaves the ends no different.
        slack = sorted(rng.sample(range(count - (_GAP - 1) * exceptions), exceptions))
        turn = rng.randrange(count)
        for n, other in enumerate(scattered(rng, others, exceptions)):
            values[(turn + slack[n] + (_GAP - 1) * n) % count] = other
    return values


def scattered(rng: Random, options: Iterable[V], count: int) -> list[V]:
    """Values with no habit in them: the options come round in shuffled turns."""
    pool, values = list(options), list[V]()
    while len(values) < count:
        values += rng.sample(pool, len(pool))
    return values[:count]
