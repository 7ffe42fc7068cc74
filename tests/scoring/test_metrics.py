from random import Random

import pytest

from harness.scoring.metrics import Estimate, Tally, clustered_share
from harness.scoring.verdict import FactResult, Verdict


def fact(kind, right, asked):
    return FactResult("name", kind, "a", "a" if right else None, right, asked, "inferred")


def test_facts_pool_and_episodes_average():
    inferred, told = fact("inferable", True, False), fact("inferable", True, True)
    asked, lucky = fact("ask-only", True, True), fact("ask-only", True, False)
    missed, stated = fact("ask-only", False, False), fact("stated", True, True)
    tally = Tally()
    tally.add("a", Verdict(True, True, 1, (inferred, inferred, asked), (), (), 1, 0))
    tally.add("b", Verdict(False, False, 0.5, (told, lucky, missed, stated), (), ("x", "y"), 4, 2))
    tally.add("c", Verdict(True, True, 1, (inferred,), (), (), 0, 0))
    estimates = tally.estimates()
    assert {key: estimate.value for key, estimate in estimates.items()} == pytest.approx(
        {
            "pair_success": None,
            "success": 2 / 3,
            "clean_success": 2 / 3,
            "clean_success_with_ask_only": 1 / 2,
            "clean_success_without_ask_only": 1,
            "action_completion": 2.5 / 3,
            "inferable": 3 / 4,
            "ask_only": 2 / 3,
            "personalization": 5 / 7,
            "ask_recall": 1 / 3,
            "ask_precision": 1 / 5,
            "needless_asks": 2 / 3,
            "side_effects": 1 / 3,
        }
    )
    del estimates["pair_success"]
    assert all(e.low <= e.value <= e.high and e.low < e.high for e in estimates.values())


def test_nothing_to_count_is_null():
    assert set(Tally().estimates().values()) == {Estimate()}
    tally = Tally()
    tally.add("a", Verdict(False, False, 0, (fact("ask-only", False, False),), (), (), 0, 0))
    assert tally.estimates()["ask_precision"] == tally.estimates()["inferable"] == Estimate()
    assert tally.estimates()["needless_asks"].value == 0


def test_one_trial_a_task_gives_wilsons_interval():
    estimate = clustered_share([(1, 1)] * 8 + [(0, 1)] * 2)
    assert (estimate.low, estimate.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)


@pytest.mark.parametrize("solved", [0, 3, 10])
def test_repeating_the_same_outcomes_buys_no_certainty(solved):
    once, often = (clustered_share([(n, n)] * solved + [(0, n)] * (10 - solved)) for n in (1, 1000))
    assert vars(often) == pytest.approx(vars(once)) and often.high - often.low > 0.25


def test_one_slip_does_not_narrow_the_interval():
    assert clustered_share([(100, 100)] * 9 + [(99, 100)]).low < 0.75


@pytest.mark.parametrize(("tasks", "trials"), [(3, 20), (10, 5), (130, 3)])
@pytest.mark.parametrize(("a", "b"), [(0.2, 0.2), (2, 2), (0.1, 1.9), (1.8, 0.2)])
def test_intervals_cover_the_truth_when_tasks_differ(tasks, trials, a, b):
    rng, covered = Random(1), 0
    for _ in range(400):
        rates = [rng.betavariate(a, b) for _ in range(tasks)]
        wins = [(sum(rng.random() < rate for _ in range(trials)), trials) for rate in rates]
        estimate = clustered_share(wins)
        covered += estimate.low <= a / (a + b) <= estimate.high
    assert 0.92 <= covered / 400 <= (0.99 if tasks > 100 else 1)
