"""Gives the chance that a question is about each subject, or is each act."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from harness.user.keywords.features import Question, features
from harness.user.keywords.library import ACTS, Library
from harness.user.keywords.vectors import Vector, encode, unit
from harness.user.matcher import Subject

WEIGHTS = Path(__file__).with_name("weights.npz")
"""The library and the networks, written by scripts/user_training/fit_keywords.py."""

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


def library_of(stored: Mapping[str, Any]) -> Library:
    texts = (stored[name].item().decode().split("\n") for name in ("questions", "abouts"))
    questions, abouts = (unit(np.array(list(map(encode, some)))) for some in texts)
    return Library(questions, stored["kinds"], stored["about"], abouts)


@cache
def _stored() -> tuple[Library, list[Network]]:
    """Read on first use: the reference agents' questions never need it."""
    with np.load(WEIGHTS) as stored:
        parts = [stored[f"keywords.{part}"].astype(np.float32) for part in range(3)]
        return library_of(stored), list(zip(*parts, strict=True))


def classify(
    question: Question, subjects: Sequence[Subject], request: str
) -> tuple[dict[str, float], dict[str, float]]:
    library, networks = _stored()
    return chances_of(networks, features(question, subjects, request, library), subjects)
