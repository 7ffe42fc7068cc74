"""Puts a simulator in the place of a log's people, and counts what it and they did."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log
from random import Random

from harness.errors import InvalidAction
from harness_lab.fidelity.whole_visits import Tally, add_visits
from harness_lab.fitting.fitted import Fitted
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.simulator import Odds, Simulator, View, check, odds_of, step_of
from harness_lab.steps import WARM_UP, Move, Step, Visit

_LEAST_CHANCE = 1e-3
"""Bounds the log loss of a simulator that gives single moves."""


@dataclass(frozen=True)
class FidelityTest:
    replay: Replay
    warm_up: int
    seed: int
    draws: int = 2
    """How often each visit is made anew. The energy scores need two."""

    async def tally(
        self, simulator: Simulator, visits: Sequence[Visit], taken_for: Sequence[Visit]
    ) -> Tally:
        """The simulator gets the name and the real past of whoever made the visits `taken_for`."""
        tally: Tally = defaultdict(float)
        who, past = taken_for[0].person, LongTerm()
        # An intent is drawn for a visit of its own making. The real visit had another.
        predictor = simulator.told if isinstance(simulator, Fitted) else simulator
        for number, visit in enumerate(visits):
            if number >= self.warm_up:
                rng = Random(f"replay/{self.seed}/{visit.person}/{number}")
                for view, step in self.replay.moments(visit, who, past, rng.getrandbits(32)):
                    odds = await _valid_odds(predictor, view)
                    _add_prediction(tally, odds, view, step)
                    if not self.replay.has_visits:
                        _add_decision(tally, odds, view, step)
                if self.replay.has_visits:
                    made = [
                        await self.replay.roll_out(simulator, visit, who, past, rng)
                        for _ in range(self.draws)
                    ]
                    add_visits(tally, visit, made, self.replay)
            if number < len(taken_for):
                past.absorb(taken_for[number].steps, self.replay.tags)
        return tally

    async def unaided(
        self, simulator: Simulator, visits: Sequence[Visit]
    ) -> list[tuple[Visit, float]]:
        """The visits that it makes in the arms, with their weights, remembering only its own.

        A person's real past in an arm would give that arm's effect away.
        """
        past, made = LongTerm(), list[tuple[Visit, float]]()
        for number, visit in enumerate(visits):
            rng, steps = Random(f"arms/{self.seed}/{visit.person}/{number}"), visit.steps
            if self.is_tested(number, visit):
                if self.replay.has_visits:
                    own = [
                        (await self.replay.roll_out(simulator, visit, visit.person, past, rng), 1.0)
                    ]
                else:
                    view, _ = next(
                        self.replay.moments(visit, visit.person, past, rng.getrandbits(32))
                    )
                    own = list(_each_outcome(await _valid_odds(simulator, view), view, visit))
                made += own
                steps = rng.choices(own, [p for _, p in own])[0][0].steps if own else []
            past.absorb(steps, self.replay.tags)
        return made

    def is_tested(self, number: int, visit: Visit) -> bool:
        return number >= self.warm_up and visit.arm not in ("", WARM_UP)


def _each_outcome(odds: Odds, view: View, visit: Visit) -> Iterator[tuple[Visit, float]]:
    """Where clicks are rare, a draw would add as much noise as the real data have."""
    for move, chance in odds.items():
        yield Visit(visit.person, visit.id, visit.app, visit.arm, [step_of(move, view)]), chance


async def _valid_odds(simulator: Simulator, view: View) -> Odds:
    try:
        odds = await odds_of(simulator, view)
    except InvalidAction:
        return {}
    return {move: chance for move, chance in odds.items() if chance and _is_valid(move, view)}


def _is_valid(move: Move, view: View) -> bool:
    try:
        check(move, view)
    except InvalidAction:
        return False
    return True


def _add_prediction(tally: Tally, odds: Odds, view: View, step: Step) -> None:
    actions = defaultdict[str, float](float)
    for move, chance in odds.items():
        actions[move.action] += chance
    tally["moves",] += 1
    tally["valid",] += sum(odds.values())
    if len(view.actions) > 1:
        tally["predicted", step.action, max(actions, key=actions.__getitem__, default="")] += 1
        tally["surprise",] -= log(max(actions.get(step.action, 0), _LEAST_CHANCE))
    if step.action == "click" and len(view.shown) > 1:
        clicks = {move.item: chance for move, chance in odds.items() if move.action == "click"}
        tally["choices",] += 1
        tally["right choices",] += max(clicks, key=clicks.__getitem__, default="") == step.item
    if step.stars is not None and (chance := actions.get("rate", 0)):
        expected = sum((m.stars or 0) * p for m, p in odds.items() if m.action == "rate") / chance
        tally["ratings",] += 1
        tally["stars off",] += abs(expected - step.stars)


def _add_decision(tally: Tally, odds: Odds, view: View, step: Step) -> None:
    """A log of single decisions needs no roll-out: the odds are what one would average."""
    real = {Move(step.action, step.item, step.stars): 1.0}
    for side, moves in (("real", real), ("simulated", odds)):
        tally[side, "visits"] += 1
        for move, chance in moves.items():
            if len(view.actions) > 1:
                tally[side, "action", move.action] += chance
            else:
                outcome = move.item if move.action == "click" else f"{move.stars or 0:g}"
                tally[side, "outcome", outcome] += chance
