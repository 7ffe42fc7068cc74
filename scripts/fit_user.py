"""Fits the offline user's weights to the tuning questions: python scripts/fit_user.py

Run it after changing harness/user/evidence.py. It never reads the held-out questions.
"""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from harness.user import benchmark
from harness.user.benchmark import Labelled
from harness.user.embeddings import Embedder
from harness.user.evidence import Signs, Similarity
from harness.user.matcher import Subject
from harness.user.odds import WEIGHTS
from harness.user.rules import RuleMatcher

PENALTY = 0.1
"""On the square of each weight."""


@dataclass(frozen=True)
class Case:
    question: str
    subjects: Sequence[Subject]
    instruction: str
    meant: frozenset[str]
    weight: float


@dataclass(frozen=True)
class Lesson:
    evidence: Mapping[str, Signs]
    meant: str | None
    weight: float


def cases(questions: Sequence[Labelled]) -> Iterator[Case]:
    """Each question, and variants that keep the weights from trusting the examples too much."""
    random, examples = Random(0), set()
    lead_ins = {
        q.task: q.question.rpartition(". ")[0] + "." for q in questions if ". " in q.question
    }
    for one in questions:
        subjects = [Subject.of(topic) for topic in one.trial.topics]
        case = Case(one.question, subjects, one.trial.instruction, one.topics, 0.5)
        yield case
        yield replace(case, subjects=[replace(s, questions=s.questions[:2]) for s in subjects])
        if one.style == "direct":  # a fair question, about something that the task does not have
            rest = [s for s in subjects if s.name not in one.topics]
            yield replace(case, subjects=rest, meant=frozenset(), weight=0.3)
        if one.style == "unrelated":
            yield replace(case, question=f"{lead_ins.get(one.task, '')} {one.question}", weight=0.3)
            other = random.choice(questions).trial
            theirs = [Subject.of(topic) for topic in other.topics]
            yield Case(one.question, theirs, other.instruction, frozenset(), 0.3)
        for subject in subjects:  # each example in turn, as if the task did not give it
            for example in subject.questions:
                if example not in examples:
                    examples.add(example)
                    kept = tuple(q for q in subject.questions if q != example)
                    rest = [replace(s, questions=kept) if s is subject else s for s in subjects]
                    yield Case(example, rest, case.instruction, frozenset([subject.name]), 0.3)


async def lessons(case: Case, similarity: Similarity | None) -> list[Lesson]:
    """The choices that the rules leave to the weights, where the label says which is right."""
    seen: list[Mapping[str, Signs]] = []

    def record(evidence: Mapping[str, Signs]) -> dict[str | None, float]:
        seen.append(evidence)
        return {None: 1.0, **dict.fromkeys(evidence, 0.0)}

    reading = await RuleMatcher({}, record, similarity).match(
        case.question, case.subjects, case.instruction
    )
    left = case.meant.difference(reading.asked, reading.proposed)
    seen = [evidence for evidence in seen if evidence]
    if not case.meant:
        return [Lesson(evidence, None, case.weight) for evidence in seen]
    if len(seen) != len(left):
        return []

    def claim(evidence: Mapping[str, Signs], name: str) -> float:
        return evidence[name]["cue"] + evidence[name]["fit"] if name in evidence else -1

    meant = [max(sorted(left), key=lambda name: claim(evidence, name)) for evidence in seen]
    pairs = zip(seen, meant, strict=True) if set(meant) == left else ()
    return [Lesson(evidence, name, case.weight) for evidence, name in pairs if name in evidence]


def fit(taught: Sequence[Lesson]) -> dict[str, float]:
    """Newton's method on the penalised likelihood."""
    signs = list(next(iter(taught[0].evidence.values())))
    width = 1 + max(len(lesson.evidence) for lesson in taught)
    x = np.zeros((len(taught), width, len(signs)))  # the first row of each stands for no subject
    present, right = np.zeros(x.shape[:2]), np.zeros(x.shape[:2])
    for i, lesson in enumerate(taught):
        names = [None, *lesson.evidence]
        x[i, 1 : len(names)] = [[row[sign] for sign in signs] for row in lesson.evidence.values()]
        present[i, : len(names)] = right[i, names.index(lesson.meant)] = 1
    share, w = np.array([[lesson.weight] for lesson in taught]), np.zeros(len(signs))
    for step in range(20):
        p = np.exp(x @ w) * present
        p /= p.sum(1, keepdims=True)
        centred = (x - np.einsum("ij,ijk->ik", p, x)[:, None]).reshape(-1, len(signs))
        slope = (share * right).ravel() @ centred - PENALTY * w
        curve = (centred.T * (share * p).ravel()) @ centred + PENALTY * np.eye(len(signs))
        w += np.linalg.solve(curve, slope) * min(1, 0.25 * (step + 1))
    return {sign: round(float(value), 2) for sign, value in zip(signs, w, strict=True)}


async def main() -> None:
    weights, every = {}, list(cases(benchmark.load("tuning")))
    for name, similarity in (("keywords", None), ("embeddings", Embedder().similarity)):
        weights[name] = fit([one for case in every for one in await lessons(case, similarity)])
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
