"""Questions from the tuning tasks, each with the description and kind of what it asked for.

A new fact has no examples of its own, but it is described like facts that have many.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from harness.user.keywords.vectors import Vector

ACTS = ("go-ahead", "catch-all", "unrelated", "stuck")
"""What a question can be besides a question about a subject."""
_NEIGHBOURS = 200


@dataclass(frozen=True)
class Library:
    questions: Vector
    """One row for each question."""
    kinds: NDArray[np.str_]
    """For each question, its act or the kind of its answer."""
    about: NDArray[np.int16]
    """For each question, the row of `abouts` that describes what it asked for."""
    abouts: Vector
    """The first row is zero, for questions that asked for no particular thing."""
    hidden: NDArray[np.bool_] | None = None
    """In training, the questions that a new task would not have."""

    def without(self, rows: NDArray[np.bool_]) -> "Library":
        return replace(self, hidden=rows)

    def nearest(self, vector: Vector) -> tuple[NDArray[np.intp], Vector]:
        """The rows of the questions that are most like this one, and how like they are."""
        near = self.questions @ vector
        if self.hidden is not None:
            near[self.hidden] = -1
        rows = np.argpartition(-near, _NEIGHBOURS)[:_NEIGHBOURS]
        return rows, near[rows]
