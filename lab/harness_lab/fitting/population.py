"""The baseline: everyone does what the population does, whoever they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from harness_lab.simulator import Odds, View
from harness_lab.steps import Move, Visit


class Population:
    def __init__(self, visits: Iterable[Visit]) -> None:
        self._actions = defaultdict[str, Counter[str]](Counter)
        self._clicks, self._stars = Counter[str](), Counter[float]()
        for visit in visits:
            for step in visit.steps:
                self._actions[visit.app][step.action] += 1
                self._clicks[step.item] += step.action == "click"
                if step.stars is not None:
                    self._stars[step.stars] += 1

    def __call__(self, view: View) -> Odds:
        counts = {action: self._actions[view.app][action] + 0.5 for action in view.actions}
        odds, total = dict[Move, float](), sum(counts.values())
        for action, count in counts.items():
            weights: dict[Move, float] = {Move(action): 1}
            if action == "click":
                weights = {Move(action, item): self._clicks[item] + 0.5 for item in view.shown}
            elif action == "rate":
                weights = {Move(action, stars=stars): n for stars, n in self._stars.items()}
            share = count / total / (sum(weights.values()) or 1)
            odds |= {move: share * weight for move, weight in weights.items()}
        return odds
