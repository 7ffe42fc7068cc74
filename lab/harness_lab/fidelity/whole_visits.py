"""Counts a real visit, and those that a simulator made in its place."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import hypot, log, log1p
from statistics import fmean
from typing import TypeAlias

from harness_lab.intents import Outline
from harness_lab.replay import Replay
from harness_lab.steps import Tags, Visit

Tally: TypeAlias = dict[tuple[str, ...], float]
"""One person's counts. Every measure is a function of their sum over people."""
_Point: TypeAlias = Mapping[str, float]


def add_visits(tally: Tally, real: Visit, made: Sequence[Visit], replay: Replay) -> None:
    _add_visit(tally, "real", real, replay, 1)
    for visit in made:
        _add_visit(tally, "simulated", visit, replay, 1 / len(made))
        tally["moves",] += (len(visit.steps) + visit.invalid) / len(made)
        tally["valid",] += len(visit.steps) / len(made)
    if len(made) > 1:
        lengths = [{"": log(max(len(visit.steps), 1))} for visit in (real, *made)]
        tally["length energy",] += _energy(*lengths)
        tally["visit energy",] += _energy(*(_point(v, replay.tags) for v in (real, *made)))
        tally["redrawn visits",] += 1


def _add_visit(tally: Tally, side: str, visit: Visit, replay: Replay, weight: float) -> None:
    done = [step.action for step in visit.steps]
    for action in done:
        tally[side, "action", action] += weight
    last_item = done[len(done) - done[::-1].index("click") - 1 :] if "click" in done else []
    ending = next((a for a in ("buy", "watch", "add_to_cart", "click") if a in last_item), "none")
    outline = Outline.of(visit.steps, replay.tags)
    goal, focus, lingers = outline.intent(replay.usual_length)
    tally[side, "visits"] += weight
    tally[side, "steps"] += weight * len(done)
    tally[side, "length", str(len(done).bit_length())] += weight
    tally[side, "ending", ending] += weight
    tally[side, "intent", f"{goal} {bool(focus)} {lingers}"] += weight
    clicks = outline.clicks
    if (total := clicks.total()) > 1 and any(clicks):
        alike = sum(count * (count - 1) for name, count in clicks.items() if name)
        tally[side, "focus"] += weight * alike / total / (total - 1)
        tally[side, "visits with clicks"] += weight


def _point(visit: Visit, tags: Tags) -> _Point:
    """How often each action was taken, and each category clicked."""
    counts = Counter(step.action for step in visit.steps)
    counts.update(
        {f"in {name}": n for name, n in Outline.of(visit.steps, tags).clicks.items() if name}
    )
    return {name: log1p(count) for name, count in counts.items()}


def _energy(real: _Point, *made: _Point) -> float:
    """The energy score. Only the true distribution minimizes it: a dull, average visit does not."""

    def distance(a: _Point, b: _Point) -> float:
        return hypot(*(a.get(name, 0) - b.get(name, 0) for name in {**a, **b}))

    spread = fmean(distance(a, b) for a, b in combinations(made, 2))
    return fmean(distance(real, own) for own in made) - spread / 2
