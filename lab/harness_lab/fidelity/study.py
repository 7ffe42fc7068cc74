"""Scores a simulator, its controls and the baseline. Every person is held out once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from harness.errors import UsageError
from harness_lab.fidelity.effects import Effect, effects
from harness_lab.fidelity.levels import Scores, score
from harness_lab.fidelity.trials import FidelityTest
from harness_lab.fidelity.whole_visits import Tally
from harness_lab.fitting.examples import Corpus
from harness_lab.fitting.fitted import Fitted
from harness_lab.fitting.population import Population
from harness_lab.fitting.training import USUAL, Recipe, fit
from harness_lab.replay import Replay
from harness_lab.simulator import Simulator
from harness_lab.steps import Log, Visit

FOLDS = 5
_FEWEST_PEOPLE = 2 * FOLDS


@dataclass(frozen=True)
class Findings:
    scores: Mapping[str, Scores]
    """Under simulator, shuffled, no_fatigue (where it applies) and population."""
    effects: Sequence[Effect]


class Study:
    def __init__(self, log: Log, warm_up: int = 0, seed: int = 0, draws: int = 2) -> None:
        self.log, self.people = log, log.by_person()
        self.scored = [person for person, own in self.people.items() if len(own) > warm_up]
        if len(self.scored) < _FEWEST_PEOPLE:
            who = f"people with over {warm_up} visits" if warm_up else "people"
            fix = "Lower --warm-up" if warm_up else "Check --column person=COLUMN"
            raise UsageError(
                f"Holding people out takes {_FEWEST_PEOPLE} {who}, and the log has "
                f"{len(self.scored)}. {fix}, or give a longer log."
            )
        self.test = FidelityTest(Replay(log), warm_up, seed, draws)
        dealt = Random(f"folds/{seed}").sample(sorted(self.scored), len(self.scored))
        self.folds = [dealt[start::FOLDS] for start in range(FOLDS)]

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus(self.log, self.test.replay)

    def fitted(self, held_out: Sequence[str] = (), recipe: Recipe = USUAL) -> Fitted:
        return fit(self.corpus, self.people.keys() - set(held_out), recipe)

    async def run(
        self,
        given: Simulator | None = None,
        untiring: Simulator | None = None,
        advance: Callable[[], None] = lambda: None,
    ) -> Findings:
        """With no simulator given, one is fitted for each fold, on everyone else."""
        tallies: dict[str, dict[str, Tally]] = {}
        made: list[tuple[Visit, float]] = []
        for fold in self.folds:
            simulator, held_out = given or self.fitted(fold), set(fold)
            rivals: dict[str, Simulator | None] = {
                "simulator": simulator,
                "shuffled": simulator,
                "no_fatigue": None,
                "population": Population(v for v in self.log.visits if v.person not in held_out),
            }
            if self.test.replay.has_visits:
                rivals["no_fatigue"] = (
                    untiring if given else self.fitted(fold, Recipe(fatigue=False))
                )
            for person, other in zip(fold, [*fold[1:], fold[0]], strict=True):
                visits = self.people[person]
                for name, rival in rivals.items():
                    if rival is not None:
                        past = self.people[other] if name == "shuffled" else visits
                        tally = await self.test.tally(rival, visits, past)
                        tallies.setdefault(name, {})[person] = tally
                if len(self.log.arms) > 1:
                    made += await self.test.unaided(simulator, visits)
                advance()
        real = [
            (visit, 1.0)
            for person in self.scored
            for number, visit in enumerate(self.people[person])
            if self.test.is_tested(number, visit)
        ]
        scores = {name: score(own, self.people) for name, own in tallies.items()}
        return Findings(scores, list(effects(real, made, self.log.arms)))
