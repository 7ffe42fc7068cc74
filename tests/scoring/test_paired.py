from random import Random

import pytest

from harness.scoring.paired import paired_difference, pass_every_time


def simulate(rng, tasks, trials, *, gain=0.0, own_strengths=False):
    """Tasks vary in difficulty. With `own_strengths`, each agent finds other tasks hard."""
    pairs = {}
    for task in range(tasks):
        a = rng.betavariate(1, 1.5)
        b = rng.betavariate(1, 1.5) if own_strengths else a + gain
        pairs[task] = [((rng.random() < a, 1), (rng.random() < b, 1)) for _ in range(trials)]
    return paired_difference(pairs)


@pytest.mark.parametrize(
    ("tasks", "trials", "own_strengths"), [(100, 1, False), (20, 3, False), (20, 5, True)]
)
def test_equal_agents_rarely_get_a_winner(tasks, trials, own_strengths):
    rng = Random(1)
    runs = [simulate(rng, tasks, trials, own_strengths=own_strengths) for _ in range(600)]
    assert 0.02 <= sum(not run.is_noise for run in runs) / len(runs) <= 0.08


def test_the_advised_number_of_trials_settles_a_real_gap():
    rng = Random(2)
    runs = (simulate(rng, 50, 1, gain=0.1) for _ in range(200))
    advised = next(run.repeats for run in runs if run.value == pytest.approx(0.1) and run.is_noise)
    settled = [simulate(rng, 50, advised, gain=0.1) for _ in range(100)]
    assert 0.65 <= sum(not run.is_noise for run in settled) / len(settled) <= 0.97


def test_many_trials_of_few_tasks_prove_nothing():
    win, tie = [((0, 1), (1, 1))] * 100, [((1, 1), (1, 1))] * 100
    assert paired_difference({"a": win}).low is None
    assert paired_difference({"a": win, "b": win}).is_noise
    mixed = paired_difference({"a": win, "b": tie, "c": tie, "d": tie})
    assert mixed.is_noise and mixed.repeats is None
    assert not paired_difference(dict.fromkeys("abcdefgh", win)).is_noise


def test_pass_k():
    outcomes = [("a", True)] * 3 + [("b", True), ("b", True), ("b", False)]
    assert pass_every_time(outcomes) == pytest.approx({1: 5 / 6, 2: 2 / 3, 3: 1 / 2})
