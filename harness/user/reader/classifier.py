"""Gives the chance that a question is about each subject, or is each act."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from harness.user.matcher import Subject
from harness.user.reader.encoders import Encode, Vector, unit
from harness.user.reader.features import Question, features
from harness.user.reader.library import ACTS, Library

WEIGHTS = Path(__file__).with_name("weights.npz")
"""The library and each matcher's networks, written by scripts/fit_user.py."""

Network = Sequence[Vector]
"""The weights and biases of a hidden layer, and the weights that make a score of it."""


def scores(network: Network, rows: Vector) -> Vector:
    weights, biases, out = network
    return np.asarray(np.maximum(rows @ weights + biases, 0) @ out, np.float32)


def chances_of(
    networks: Sequence[Network], rows: Vector, subjects: Sequence[Subject]
) -> tuple[dict[str, float], dict[str, float]]:
    """The chances of the subjects and those of the acts, which together make 1.

    The networks were trained from different starts. Where they disagree, their mean shows doubt.
    """
    each = np.array([scores(network, rows) for network in networks])
    each = np.exp(each - each.max(axis=1, keepdims=True))
    chances = (each / each.sum(axis=1, keepdims=True)).mean(axis=0).round(3).tolist()
    own, acts = chances[: len(subjects)], chances[len(subjects) :]
    names = (subject.name for subject in subjects)
    return dict(zip(names, own, strict=True)), dict(zip(ACTS, acts, strict=True))


@dataclass(frozen=True)
class Classifier:
    matcher: str
    encode: Encode

    @cached_property
    def _stored(self) -> tuple[Library, list[Network]]:
        """Read on first use: the reference agents' questions never need it."""
        with np.load(WEIGHTS) as stored:
            if self.matcher == "embeddings":  # the model would take many seconds to make them
                vectors = [stored[f"{name}.vectors"] for name in ("questions", "abouts")]
            else:
                texts = (stored[name].item().decode() for name in ("questions", "abouts"))
                vectors = [np.array(list(map(self.encode, text.split("\n")))) for text in texts]
            questions, abouts = (unit(matrix.astype(np.float32)) for matrix in vectors)
            parts = [stored[f"{self.matcher}.{part}"].astype(np.float32) for part in range(3)]
            library = Library(questions, stored["kinds"], stored["about"], abouts)
        return library, list(zip(*parts, strict=True))

    def __call__(
        self, question: Question, subjects: Sequence[Subject], request: str
    ) -> tuple[dict[str, float], dict[str, float]]:
        library, networks = self._stored
        rows = features(question, subjects, request, library, self.encode)
        return chances_of(networks, rows, subjects)
