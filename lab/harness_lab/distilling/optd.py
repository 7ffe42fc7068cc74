"""OPTD-style training: the student rolls out, and learns what a teacher who knows the intent would do.

The original trains a language model. Here the teacher is the guided simulator, frozen, which can
act with and without an intent. The student starts as its copy.
"""

from collections.abc import Collection
from dataclasses import replace
from random import Random

import numpy as np

from harness_lab.fitting.examples import Corpus
from harness_lab.fitting.fitted import Fitted
from harness_lab.fitting.network import Array, Batch, chances, divergence, jensen_shannon
from harness_lab.fitting.training import Recipe, cloned, prepare
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.simulator import Odds, View

KL_BUDGET = 0.02
CLONING_WEIGHT = 0.1
STUDENT = Recipe(hidden=16, guided=True)
_SCALE = 1 / (0.25 + CLONING_WEIGHT)
"""Jensen-Shannon is a quarter as steep as cross-entropy. This keeps the weights' penalty in step."""
_ROUNDS, _ITERATIONS = 2, 30
_MOST_ROLL_OUTS = 1000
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
    """The people who are learnt from, and the teacher that cloning makes of them."""

    def __init__(self, corpus: Corpus, replay: Replay, people: Collection[str], seed: int) -> None:
        self._replay, self._seed, recipe = replay, seed, replace(STUDENT, seed=seed)
        self._visits = [visit for visit in corpus.log.visits if visit.person in people]
        untrained, self._logged = prepare(corpus, people, recipe)
        self.teacher = cloned(untrained, self._logged, recipe)

    async def distilled(self) -> Fitted:
        student, steps = self.teacher, self._logged.weight * len(self._logged.inputs)
        logged = replace(self._logged, weight=self._logged.weight * _SCALE * CLONING_WEIGHT)
        for round in range(_ROUNDS):
            rng = Random(f"optd/{self._seed}/{round}")
            inputs, offsets, *plain = await self._roll_out(student, rng)
            wanted = targets(self.teacher.logits(*plain), self.teacher.logits(inputs, offsets))
            own = Batch(
                inputs, offsets, jensen_shannon(wanted), _SCALE * steps / len(inputs), logged.stops
            )
            student = student.with_network(student.network.trained([own, logged], _ITERATIONS))
        return student

    async def _roll_out(self, student: Fitted, rng: Random) -> list[Array]:
        """The states that the student gets itself into: as read with its intent, and with none."""
        states = list[tuple[Array, ...]]()

        def watched(view: View) -> Odds:
            inputs, offsets, shares = student.read(view, student.intent(view))
            states.append((inputs, offsets, *student.read(view, None)[:2]))
            return student.decide(view, inputs, offsets, shares)

        count = len(self._visits)
        drawn = set(rng.sample(range(count), min(count, _MOST_ROLL_OUTS)))
        pasts = {visit.person: LongTerm() for visit in self._visits}
        for number, visit in enumerate(self._visits):
            if number in drawn:
                await self._replay.roll_out(watched, visit, visit.person, pasts[visit.person], rng)
            pasts[visit.person].absorb(visit.steps, self._replay.tags)
        return list(map(np.array, zip(*states, strict=True)))
