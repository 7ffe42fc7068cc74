from collections import defaultdict
from random import Random

import pytest

from harness_lab.fidelity.levels import score
from harness_lab.fidelity.whole_visits import add_visits
from harness_lab.replay import Replay
from harness_lab.steps import Log, Step, Visit

TAGS = {"a": ["Toys"], "b": ["Books"]}


def visit(items):
    steps = [step for item in items for step in (Step("click", item), Step("back", item))]
    return Visit("ann", "", steps=[*steps, Step("end")])


def measures(real, make):
    visits, tally = [visit(real()) for _ in range(300)], defaultdict(float)
    replay = Replay(Log(visits, TAGS))
    for own in visits:
        add_visits(tally, own, [visit(make()), visit(make())], replay)
    return score({"ann": tally}, {"ann": visits}, resamples=0).values


def test_always_making_the_average_visit_scores_worse_than_varying_as_people_do():
    rng = Random(0)

    def real():
        return "a" * rng.choice((1, 9))

    true, dull = measures(real, real), measures(real, lambda: "a" * 5)
    assert dull["length_error"] < 0.1
    assert all(true[key] < 0.8 * dull[key] for key in ("length_score", "visit_score"))


def test_visits_that_wander_are_told_from_visits_that_keep_to_a_category():
    rng = Random(0)

    def real():
        return rng.choice("ab") * 4

    true, wandering = measures(real, real), measures(real, lambda: "abab")
    assert wandering["focus_error"] == pytest.approx(1 - 2 / 6) and true["focus_error"] == 0
    assert wandering["intent_divergence"] == 1 and true["intent_divergence"] == 0
    assert wandering["visit_score"] > true["visit_score"]
