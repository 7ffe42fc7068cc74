"""Turns a text into a vector of length 1, by its letters and words."""

from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from harness.user.keywords.words import all_words, content_words, stem

Vector: TypeAlias = NDArray[np.float32]

_SIZE = 1024


@lru_cache(maxsize=8192)
def encode(text: str) -> Vector:
    """Hashes its words, pairs of words and runs of letters. It needs no model."""
    words = [stem(word) for word in all_words(text)]
    terms = [(term, 0.4) for term in (*words, *map(" ".join, pairwise(["^", *words])))]
    for word in map(stem, content_words(text)):
        terms += [(f"*{word}", 1.0), *((f"<{word}"[:n], 0.4) for n in (4, 6))]
    vector = np.zeros(_SIZE, np.float32)
    for term, weight in terms:
        code = crc32(term.encode())
        vector[code % _SIZE] += weight if code >> 31 else -weight
    return unit(vector)


def unit(vector: Vector) -> Vector:
    return np.asarray(vector / (np.linalg.norm(vector, axis=-1, keepdims=True) + 1e-9), np.float32)
