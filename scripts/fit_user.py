"""Fits the offline user's weights to the tuning questions: python scripts/fit_user.py

Run it after changing the rules or the examples. It never reads the held-out questions.
"""

import asyncio
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from random import Random

import numpy as np

from harness.scenario.values.text import fold
from harness.user import benchmark
from harness.user.bank import Bank, shipped_bank
from harness.user.benchmark import Labelled
from harness.user.embeddings import Embedder
from harness.user.likeness import Embed
from harness.user.matcher import Subject
from harness.user.rules import RuleMatcher
from harness.user.signs import Signs
from harness.user.topic_model import WEIGHTS

_PENALTY = 0.1
"""On the square of each weight."""
_IDLE_WEIGHT = 1.5
"""Of a question that asks for nothing: a leak is worse than a request to rephrase."""


@dataclass(frozen=True)
class Case:
    question: str
    subjects: Sequence[Subject]
    instruction: str
    bank: Bank
    meant: frozenset[str]
    weight: float


@dataclass(frozen=True)
class Lesson:
    evidence: Mapping[str, Signs]
    meant: str | None
    weight: float


def cases(questions: Sequence[Labelled]) -> Iterator[Case]:
    """Each question, and variants that keep the weights from trusting the examples too much."""
    random, bank = Random(0), shipped_bank()
    for _, group in groupby(questions, attrgetter("task")):
        own = list(group)
        scenario = own[0].scenario
        subjects = [bank.extend(Subject.of(topic)) for topic in scenario.topics]
        lead_ins = [q.question.rpartition(". ")[0] + ". " for q in own if ". " in q.question]

        # Some examples stand in as questions, and no question stays among the examples.
        idle = random.sample(bank.idle, 4)
        asked = [(q.question, q.topics, 1.0 if q.topics else _IDLE_WEIGHT) for q in own]
        asked += [(random.choice(["", *lead_ins[:1]]) + q, frozenset(), 0.3) for q in idle]
        for subject in subjects:
            some = random.sample(subject.questions, min(2, len(subject.questions) // 4))
            asked += [(example, frozenset([subject.name]), 0.3) for example in some]
        hidden = {fold(question) for question in (*idle, *(text for text, _, _ in asked))}
        rest = replace(bank, by_about={}, idle=_without(bank.idle, hidden))
        full = [replace(s, questions=_without(s.questions, hidden)) for s in subjects]
        few = [replace(s, questions=s.questions[: random.randint(1, 3)]) for s in full]
        for known, share in ((full, 1.0), (few, 0.5)):
            for question, meant, weight in asked:
                yield Case(question, known, scenario.instruction, rest, meant, weight * share)

        # A fair question, about something that the task does not have.
        one = random.choice([q for q in own if len(q.topics) == 1])
        for known in (full, few):
            others = [s for s in known if s.name not in one.topics]
            yield Case(one.question, others, scenario.instruction, rest, frozenset(), 0.3)


def _without(questions: Sequence[str], hidden: set[str]) -> tuple[str, ...]:
    return tuple(question for question in questions if fold(question) not in hidden)


async def lessons(case: Case, embed: Embed | None) -> list[Lesson]:
    """The choices that the rules leave to the weights, where the label says which is right."""
    seen: list[Mapping[str, Signs]] = []

    def record(evidence: Mapping[str, Signs]) -> dict[str | None, float]:
        seen.append(evidence)
        return {None: 1.0, **dict.fromkeys(evidence, 0.0)}

    reading = await RuleMatcher({}, record, case.bank, embed).match(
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
        slope = (share * right).ravel() @ centred - _PENALTY * w
        curve = (centred.T * (share * p).ravel()) @ centred + _PENALTY * np.eye(len(signs))
        w += np.linalg.solve(curve, slope) * min(1, 0.25 * (step + 1))
    return {sign: round(float(value), 2) for sign, value in zip(signs, w, strict=True)}


async def main() -> None:
    weights, every = {}, list(cases(benchmark.load("tuning")))
    for name, embed in (("keywords", None), ("embeddings", Embedder().embed)):
        weights[name] = fit([one for case in every for one in await lessons(case, embed)])
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
