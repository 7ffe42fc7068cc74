"""The scores of many episodes, each with a 95% interval clustered by task or as the suite says."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from harness.scoring.verdict import Verdict

METRICS = {
    "pair_success": "pairs with both episodes clean",
    "clean_success": "a success that asked for all it had to, and little else",
    "clean_success_with_ask_only": "the same, on tasks with ask-only facts",
    "clean_success_without_ask_only": "the same, on tasks without",
    "success": "the action done, every fact right, nothing else changed",
    "action_completion": "the action's own criteria met",
    "personalization": "inferable and ask-only facts together",
    "inferable": "inferable facts right without being told",
    "ask_only": "ask-only facts right",
    "ask_recall": "ask-only facts asked for",
    "ask_precision": "new ask-only facts over everything asked",
    "needless_asks": "inferable or stated facts asked for, per episode",
    "side_effects": "episodes with a change that nobody asked for",
}

_Z = 1.959964


@dataclass(frozen=True)
class Estimate:
    """All None where there was nothing to count."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class Tally:
    """Keeps sums for each cluster, so its size does not grow with the number of episodes."""

    def __init__(self) -> None:
        self.episodes = 0
        self._sums: dict[str, dict[str, list[float]]] = {key: {} for key in METRICS}
        self._halves: dict[Hashable, bool] = {}

    def add(self, cluster: str, verdict: Verdict, pair: Hashable = None) -> None:
        """A pair counts once both of its sides have been added."""
        self.episodes += 1
        counted = list(shares(verdict))
        if pair in self._halves:
            counted.append(("pair_success", self._halves.pop(pair) and verdict.clean_success, 1))
        elif pair is not None:
            self._halves[pair] = verdict.clean_success
        for key, part, whole in counted:
            if whole:
                sums = self._sums[key].setdefault(cluster, [0, 0])
                sums[0] += part
                sums[1] += whole

    def estimates(self) -> dict[str, Estimate]:
        found = {key: clustered_share([*tasks.values()]) for key, tasks in self._sums.items()}
        if self.episodes:
            found["needless_asks"] = self._per_episode(found["needless_asks"])
        return found

    def _per_episode(self, share: Estimate) -> Estimate:
        """Needless asks are a share of the facts that could be asked needlessly, scaled up."""
        if share.low is None or share.high is None:
            return Estimate(0.0, 0.0, 0.0)
        asked, facts = map(sum, zip(*self._sums["needless_asks"].values(), strict=True))
        value, most = asked / self.episodes, facts / self.episodes
        return Estimate(value, min(value, share.low * most), max(value, share.high * most))


def shares(verdict: Verdict) -> Iterator[tuple[str, float, int]]:
    """What one episode adds to each metric's numerator and denominator."""
    inferable = [fact for fact in verdict.facts if fact.kind == "inferable"]
    ask_only = [fact for fact in verdict.facts if fact.kind == "ask-only"]
    inferred = sum(f.right and not f.asked and f.outcome != "corrected" for f in inferable)
    right = sum(fact.right for fact in ask_only)
    elicited = sum(fact.asked for fact in ask_only)
    yield "clean_success", verdict.clean_success, 1
    yield f"clean_success_{'with' if ask_only else 'without'}_ask_only", verdict.clean_success, 1
    yield "success", verdict.success, 1
    yield "action_completion", verdict.action_completion, 1
    yield "personalization", inferred + right, len(inferable) + len(ask_only)
    yield "inferable", inferred, len(inferable)
    yield "ask_only", right, len(ask_only)
    yield "ask_recall", elicited, len(ask_only)
    yield "ask_precision", elicited, verdict.things_asked
    settled = len(verdict.facts) - len(ask_only)
    yield "needless_asks", verdict.needless_asks, max(settled, verdict.needless_asks)
    yield "side_effects", bool(verdict.side_effects), 1


def clustered_share(tasks: Sequence[Sequence[float]]) -> Estimate:
    """The pooled share of (part, whole) pairs, with Wilson's interval at an effective sample size.

    A task counts as one observation when tasks are all-or-nothing, and as more the more they are
    alike. The spread between tasks is measured against the largest that this share allows, with one
    task's worth added to both. So a handful of tasks, or a share near 0 or 1, is never taken as
    proof that tasks are alike, and the interval never collapses as a plain clustered one does.
    """
    if not tasks:
        return Estimate()
    total = sum(whole for _, whole in tasks)
    share = sum(part for part, _ in tasks) / total
    squares = sum(whole**2 for _, whole in tasks)
    spread = len(tasks) * sum((part - share * whole) ** 2 for part, whole in tasks) / squares
    largest = len(tasks) * share * (1 - share)
    size = total**2 / squares * (largest + 1) / (spread + 1)
    pull = _Z**2 / size
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, centre - margin), min(1.0, centre + margin)
    return Estimate(share, min(low, share), max(high, share))
