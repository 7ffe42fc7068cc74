"""OPTD-style training: the student rolls out, and learns what a teacher who knows the intent would do.

The original trains a language model. Here the student is the fitted simulator's linear policy, and
the teacher a wider network, trained on the logged steps both with and without their intents.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from harness_lab.fitting.examples import Array, Corpus
from harness_lab.fitting.fitted import Fitted
from harness_lab.fitting.network import Batch, Network, chances, divergence, jensen_shannon
from harness_lab.fitting.training import prepare
from harness_lab.intents import Intent
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.simulator import Odds, View

KL_BUDGET = 0.02
CLONING_WEIGHT = 0.1
_SCALE = 1 / (0.25 + CLONING_WEIGHT)
"""Jensen-Shannon is a quarter as steep as cross-entropy. This keeps the weights' penalty in step."""
_TEACHER_WIDTH, _ROUNDS, _ITERATIONS = 24, 3, 30
_MOST_ROLL_OUTS = 2000
"""In a round."""


def targets(base: Array, informed: Array, budget: float = KL_BUDGET) -> Array:
    """softmax(base + λ(informed − base)), with each row's largest λ ≤ 1 that stays in the budget."""
    plain, shift = chances(base), informed - base
    low, high = np.zeros((len(base), 1)), np.ones((len(base), 1))
    low[divergence(chances(informed), plain) <= budget] = 1
    for _ in range(20):  # the divergence grows with λ
        middle = (low + high) / 2
        within = divergence(chances(base + middle * shift), plain)[:, None] <= budget
        low, high = np.where(within, middle, low), np.where(within, high, middle)
    return chances(base + low * shift)


class School:
    """The people who are learnt from, a frozen teacher, and the student as cloning leaves it."""

    def __init__(
        self, corpus: Corpus, replay: Replay, intents: Sequence[Intent], people: set[str], seed: int
    ) -> None:
        self._corpus, self._replay, self._people, self._seed = corpus, replay, people, seed
        self._intents = np.array([intent.features for intent in intents], float)
        examples = corpus.of(people)
        self._untrained, self._logged = prepare(examples, corpus.words)
        inputs, known = self._logged.inputs, self._intents[examples.visits]
        self._start = Network.fresh(inputs.shape[1]).trained([self._logged])
        lessons = [
            replace(self._logged, inputs=np.hstack([inputs, own])) for own in (known, 0 * known)
        ]
        teacher = Network.fresh(lessons[0].inputs.shape[1], _TEACHER_WIDTH, seed % 2**32)
        self._teacher = teacher.trained([replace(lesson, weight=0.5) for lesson in lessons], 80)

    def cloned(self) -> Fitted:
        """With as many further iterations as a distilled student gets."""
        student = self._start.trained([self._logged], _ROUNDS * _ITERATIONS)
        return self._untrained.with_actions(student.direct)

    async def distilled(self, budget: float = KL_BUDGET) -> Fitted:
        """With no budget the intents have no say."""
        student, logged = self._start, replace(self._logged, weight=_SCALE * CLONING_WEIGHT)
        for round in range(_ROUNDS):
            rng = Random(f"optd/{self._seed}/{round}")
            inputs, offsets, known = await self._roll_out(student, rng)
            base, informed = (
                self._teacher.logits(np.hstack([inputs, own])) + offsets
                for own in (0 * known, known)
            )
            loss = jensen_shannon(targets(base, informed, budget))
            own = Batch(inputs, offsets, loss, _SCALE * len(logged.inputs) / len(inputs))
            student = student.trained([own, logged], _ITERATIONS)
        return self._untrained.with_actions(student.direct)

    async def _roll_out(self, student: Network, rng: Random) -> tuple[Array, Array, Array]:
        """The states that the student gets itself into, each with the intent of the real visit."""
        policy, states = self._untrained.with_actions(student.direct), list[tuple[Array, Array]]()

        def watched(view: View) -> Odds:
            inputs, offsets, shares = policy.read(view)
            states.append((inputs, offsets))
            return policy.decide(view, inputs, offsets, shares)

        visits = {n: v for n, v in enumerate(self._corpus.visits) if v.person in self._people}
        drawn, numbers = (
            set(rng.sample(list(visits), min(len(visits), _MOST_ROLL_OUTS))),
            list[int](),
        )
        pasts: Mapping[str, LongTerm] = {person: LongTerm() for person in self._people}
        for number, visit in visits.items():
            if number in drawn:
                await self._replay.roll_out(watched, visit, visit.person, pasts[visit.person], rng)
                numbers += [number] * (len(states) - len(numbers))
            pasts[visit.person].absorb(visit.steps, self._replay.tags)
        inputs, offsets = map(np.array, zip(*states, strict=True))
        return inputs, offsets, self._intents[numbers]
