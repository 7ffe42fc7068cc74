"""Trains the keyword matcher's classifier, and writes harness/user/keywords/weights.npz.

    python scripts/user_training/fit_keywords.py

The default matcher learns when to believe this one, so run fit_reader.py after it.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from keyword_samples import Entry, Sample, library_entries, samples
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from harness.user import labelled
from harness.user.keywords.classifier import WEIGHTS, Network, library_of
from harness.user.keywords.features import features
from harness.user.keywords.library import ACTS, Library
from harness.user.keywords.vectors import Vector

HIDDEN, NETWORKS, EPOCHS, BATCH = 64, 3, 8, 64
Rows = tuple[Vector, NDArray[np.bool_]]
"""One sample's features, and which of its rows are right."""


def stored_library(entries: Sequence[Entry]) -> dict[str, Any]:
    abouts = list(dict.fromkeys(["", *(entry.about for entry in entries)]))
    return {
        "kinds": np.array([entry.kind for entry in entries]),
        "about": np.array([abouts.index(entry.about) for entry in entries], np.int16),
        "questions": np.array("\n".join(entry.text for entry in entries).encode()),
        "abouts": np.array("\n".join(abouts).encode()),
    }


def measure(some: Sequence[Sample], entries: Sequence[Entry], library: Library) -> list[Rows]:
    """Each sample as a new task would be: the library lacks its task, and most examples are gone."""
    random, found = Random(0), []
    tasks, texts = (np.array([hash(getattr(e, key)) for e in entries]) for key in ("task", "text"))
    apps = np.array([hash(entry.task.partition(".")[0]) for entry in entries])
    general = np.array([not entry.task for entry in entries])
    halves = np.random.default_rng(0).random((16, len(entries))) < 0.5
    for sample in some:
        hidden = (tasks == hash(sample.task)) | (texts == hash(sample.question.text))
        if sample.is_example or random.random() < 0.5:  # an app's tasks share their examples
            hidden |= apps == hash(sample.task.partition(".")[0])
            hidden |= general & random.choice(halves)
        kept = random.choice((0, 0, 0, 1, 2, 12))
        subjects = [
            replace(s, questions=tuple(q for q in s.questions if q != sample.message)[:kept])
            for s in sample.subjects
        ]
        rows = features(sample.question, subjects, sample.request, library.without(hidden))
        right = [name in sample.right for name in (*(s.name for s in subjects), *ACTS)]
        found.append((rows.astype(np.float16), np.array(right)))
    return found


def train(data: Sequence[Rows], seed: int) -> Network:
    """Maximises the chance of the right rows, with Adam, dropout and weight decay."""
    random = np.random.default_rng(seed)
    some = np.vstack([rows for rows, _ in data[::7]]).astype(np.float32)
    mean, spread = some.mean(axis=0), some.std(axis=0) + 0.1
    shapes = (len(mean), HIDDEN), (HIDDEN,), (HIDDEN,)
    network = [random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
    first, second = ([np.zeros_like(part) for part in network] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(random.permutation(len(data)), len(data) // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        rows = (np.vstack([data[n][0] for n in batch]).astype(np.float32) - mean) / spread
        right = np.concatenate([data[n][1] for n in batch])
        sizes = [len(data[n][1]) for n in batch]
        starts = np.cumsum([0, *sizes[:-1]])
        kept = np.repeat(random.random((len(batch), HIDDEN), np.float32) > 0.15, sizes, axis=0)
        hidden = np.maximum(rows @ network[0] + network[1], 0) * kept / np.float32(0.85)
        score = hidden @ network[2]
        odds = np.exp(score - np.repeat(np.maximum.reduceat(score, starts), sizes)) + 1e-12
        now, wanted = (
            o / np.repeat(np.add.reduceat(o, starts), sizes) for o in (odds, odds * right)
        )
        error = (now - wanted) / len(batch)
        inner = np.outer(error, network[2]) * (hidden > 0) / np.float32(0.85)
        rate = 0.004 * (1 - step / len(batches))
        for at, slope in enumerate((rows.T @ inner, inner.sum(axis=0), hidden.T @ error)):
            first[at] = 0.9 * first[at] + 0.1 * slope
            second[at] = 0.99 * second[at] + 0.01 * slope**2
            pace = np.sqrt(second[at] / (1 - 0.99**step)) + 1e-8
            network[at] -= rate * (first[at] / (1 - 0.9**step) / pace + 0.3 * network[at])
    weights = network[0] / spread[:, None]
    return weights, network[1] - mean @ weights, network[2]


def main() -> None:
    some = samples(labelled.load("tuning"))
    entries = library_entries(some)
    print(f"{len(some)} samples, and {len(entries)} questions in the library", flush=True)
    stored = stored_library(entries)
    data = measure(some, entries, library_of(stored))
    parts = zip(*(train(data, seed) for seed in range(NETWORKS)), strict=True)
    stored |= {f"keywords.{at}": np.array(part, np.float16) for at, part in enumerate(parts)}
    np.savez_compressed(WEIGHTS, **stored)


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
