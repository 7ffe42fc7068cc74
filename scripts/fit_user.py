"""Trains the offline user's classifier, and writes harness/user/reader/weights.npz.

    python scripts/fit_user.py            # train on the whole tuning set
    python scripts/fit_user.py --check    # then cross-validate on whole tasks too

It needs numpy and the embedding model, and no other training library.
"""

import argparse
import asyncio
import json
import pickle
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from fit_user_samples import Entry, Sample, library_entries, samples
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from harness.user import benchmark, labelled
from harness.user.matcher import Subject
from harness.user.reader.classifier import WEIGHTS, Network, chances_of
from harness.user.reader.embeddings import Embedder
from harness.user.reader.encoders import Encode, Vector, by_keywords, unit
from harness.user.reader.features import Question, features
from harness.user.reader.library import ACTS, Library
from harness.user.reader.reading import Reader

HIDDEN, NETWORKS, EPOCHS, BATCH, FOLDS = 64, 3, 8, 64, 4
Rows = tuple[Vector, NDArray[np.bool_]]
"""One sample's features, and which of its rows are right."""


def stored_library(entries: Sequence[Entry], encode: Encode) -> dict[str, Any]:
    abouts = list(dict.fromkeys(["", *(entry.about for entry in entries)]))
    stored = {
        "kinds": np.array([entry.kind for entry in entries]),
        "about": np.array([abouts.index(entry.about) for entry in entries], np.int16),
    }
    for name, texts in ("questions", [entry.text for entry in entries]), ("abouts", abouts):
        vectors = np.array([encode(text) * bool(text) for text in texts])
        scale = 127 / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-9)
        stored[f"{name}.vectors"] = (vectors * scale).round().astype(np.int8)
        stored[name] = np.array("\n".join(texts).encode())
    return stored


def library_of(stored: dict[str, Any]) -> Library:
    questions, abouts = (stored[f"{n}.vectors"].astype(np.float32) for n in ("questions", "abouts"))
    return Library(unit(questions), stored["kinds"], stored["about"], unit(abouts))


def measure(
    some: Sequence[Sample], entries: Sequence[Entry], library: Library, encode: Encode
) -> list[Rows]:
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
        rows = features(sample.question, subjects, sample.request, library.without(hidden), encode)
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


def check(
    tuning: Sequence[labelled.Labelled],
    data: Sequence[tuple[str, Rows]],
    entries: Sequence[Entry],
    library: Library,
    encode: Encode,
) -> list[benchmark.Graded]:
    """Grades each task by networks and a library that never saw it, with its examples hidden."""
    tasks, graded = sorted({one.task for one in tuning}), []
    for fold in range(FOLDS):
        out = set(tasks[fold::FOLDS])
        networks = [train([rows for task, rows in data if task not in out], fold)]
        theirs = {entry.text for entry in entries if entry.task in out}
        rest = library.without(np.array([bool(e.task) and e.text in theirs for e in entries]))

        def classify(
            question: Question,
            subjects: Sequence[Subject],
            request: str,
            trained: tuple[list[Network], Library] = (networks, rest),
        ) -> tuple[dict[str, float], dict[str, float]]:
            rows = features(question, subjects, request, trained[1], encode)
            return chances_of(trained[0], rows, subjects)

        for one in (one for one in tuning if one.task in out):
            topics = tuple(replace(topic, questions=()) for topic in one.knowledge.topics)
            bare = replace(one, knowledge=replace(one.knowledge, topics=topics))
            graded += asyncio.run(benchmark.grade(Reader({}, classify), bare))
    return graded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true")
    parser.add_argument("--mistakes", type=Path, help="With --check: a file for what was misread.")
    parser.add_argument("--cache", type=Path, help="A file of yours that keeps the embeddings.")
    given = parser.parse_args()
    kept = pickle.loads(given.cache.read_bytes()) if given.cache and given.cache.exists() else {}
    embedder = Embedder()

    def embed(text: str) -> Vector:
        return kept[text] if text in kept else kept.setdefault(text, embedder.embed(text))

    tuning = labelled.load("tuning")
    some = samples(tuning)
    entries = library_entries(some)
    print(f"{len(some)} samples, and {len(entries)} questions in the library", flush=True)
    written: dict[str, Any] = {}
    encoders: dict[str, Encode] = {"embeddings": embed, "keywords": by_keywords}
    checks = []
    for name, encode in encoders.items():
        stored = stored_library(entries, encode)
        library = library_of(stored)
        data = measure(some, entries, library, encode)
        if given.cache:
            given.cache.write_bytes(pickle.dumps(kept))
        parts = zip(*(train(data, seed) for seed in range(NETWORKS)), strict=True)
        written |= {f"{name}.{at}": np.array(part, np.float16) for at, part in enumerate(parts)}
        written = stored | written  # the keyword vectors are quick to make, and are not stored
        np.savez_compressed(WEIGHTS, **written)
        print(f"Trained {name}.", flush=True)
        by_task = [(sample.task, rows) for sample, rows in zip(some, data, strict=True)]
        checks.append((name, by_task, library, encode))
    for name, by_task, library, encode in checks if given.check else ():
        graded = check(tuning, by_task, entries, library, encode)
        print(name, json.dumps(benchmark.summary(graded)["sources"]), flush=True)
        if given.mistakes and name == "embeddings":
            lines = (json.dumps(benchmark.mistake(one)) for one in graded if not one.right)
            given.mistakes.write_text("\n".join(lines))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
