"""An A/B test: people are dealt to arms at random, and each arm is compared with the first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from statistics import NormalDist

from harness.errors import UsageError
from harness.scoring.metrics import Estimate
from harness.scoring.paired import Difference
from harness_lab import rates, recommenders
from harness_lab.catalogue import ITEMS
from harness_lab.people import Person
from harness_lab.simulation import Arm, Venue, simulate, visitors
from harness_lab.simulator import Odds, Simulator, View, odds_of
from harness_lab.steps import WARM_UP, Interaction, Visit, interactions

APP_RATES = {"shop": tuple(rates.RATES)[:3], "video": tuple(rates.RATES)}
_TRIES_TO_PLANT = 10
_DETECTABLE = 1 + NormalDist().inv_cdf(0.8) / NormalDist().inv_cdf(0.975)
"""The effect that is found four times in five, over half the width of its interval."""


@dataclass(frozen=True)
class Design:
    recommenders: Sequence[str]
    visits: int
    warm_up: int = 0
    plant: float = 0

    @property
    def arms(self) -> list[str]:
        names, seen = [], Counter[str]()
        for name in self.recommenders:
            seen[name] += 1
            names.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
        if self.plant:
            names[-1] += f" {self.plant:+.0%} planted"
        return names


@dataclass(frozen=True)
class Outcome:
    app: str
    rate: str
    arm: str
    people: int
    estimate: Estimate
    difference: Difference | None
    """From the first arm."""

    @property
    def detectable(self) -> float | None:
        """The smallest true difference that this test finds four times in five."""
        gap = self.difference
        if gap is None or gap.low is None or gap.high is None:
            return None
        return (gap.high - gap.low) / 2 * _DETECTABLE


async def run(
    design: Design,
    venue: Venue,
    people: Sequence[Person],
    simulator: Simulator,
    record: Callable[[Visit], None],
) -> None:
    """Recommenders learn once, before the arms part, so that no arm affects another."""
    crowd, history = visitors(people), [entry for person in people for entry in person.history()]

    def arm(name: str, recommender: str, lift: float = 0) -> Arm:
        feeds = {
            a: recommenders.feed(recommender, ITEMS[a], history, venue.seed) for a in venue.apps
        }
        return Arm(name, feeds, planted(simulator, lift) if lift else simulator)

    if design.warm_up:
        warming, learnt = arm(WARM_UP, "random"), list[Interaction]()

        def learn(visit: Visit) -> None:
            learnt.extend(interactions([visit]))
            record(visit)

        await simulate(venue, [(visitor, warming) for visitor in crowd], design.warm_up, learn)
        history += sorted(learnt, key=lambda entry: entry.person)  # whatever the workers' order
    lifts = [0] * (len(design.recommenders) - 1) + [design.plant]
    arms = list(map(arm, design.arms, design.recommenders, lifts))
    dealt = [arms[number % len(arms)] for number in range(len(crowd))]
    Random(f"arms/{venue.seed}").shuffle(dealt)
    # Arm by arm, because a log's first arm is read as its control.
    plan = sorted(zip(crowd, dealt, strict=True), key=lambda pair: design.arms.index(pair[1].name))
    await simulate(venue, plan, design.visits, record)


def planted(simulator: Simulator, lift: float) -> Simulator:
    tries, took = count(1), False

    async def keener(view: View) -> Odds:
        nonlocal took
        odds = await odds_of(simulator, view)
        took = took or len({move.action == "click" for move in odds}) > 1
        if not took and next(tries) > _TRIES_TO_PLANT:
            raise UsageError("--plant needs a simulator that gives chances, and not single moves.")
        return {move: p * (1 + lift * (move.action == "click")) for move, p in odds.items()}

    return keener


def outcomes(
    visits: Sequence[Visit], apps: Sequence[str], arms: Sequence[str]
) -> Iterator[Outcome]:
    for app in apps:
        counts = [rates.count(v for v in visits if (v.app, v.arm) == (app, arm)) for arm in arms]
        for key in APP_RATES[app]:
            first = rates.shares(counts[0], key)
            for arm, own in zip(arms, counts, strict=True):
                shares = rates.shares(own, key)
                gap = None if arm == arms[0] else rates.difference(first, shares)
                estimate = rates.estimate(shares, rates.RATES[key].bounds)
                yield Outcome(app, key, arm, len(own), estimate, gap)
