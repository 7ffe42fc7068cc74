"""How long a fitted simulator stays, and what it keeps to."""

from random import Random
from statistics import fmean

import numpy as np
import pytest
from scipy.optimize import approx_fprime

from harness_lab import Move, View
from harness_lab.fitting.examples import Corpus
from harness_lab.fitting.features import Vocabulary
from harness_lab.fitting.fitted import Fitted
from harness_lab.fitting.network import Batch, Network, cross_entropy
from harness_lab.fitting.training import Recipe, fit
from harness_lab.intents import Outline
from harness_lab.memory import LongTerm
from harness_lab.replay import Replay
from harness_lab.steps import ACTIONS, Log, Step, Visit

TAGS = {"kite": ["Toys"], "atlas": ["Books"]}


def fitted(log, **parts):
    return fit(Corpus(log, Replay(log)), log.by_person().keys(), Recipe(**parts))


def past_of(*visits):
    past = LongTerm()
    for steps in visits:
        past.absorb(steps, TAGS)
    return past


def scrolls(count):
    return [*[Step("scroll_down")] * count, Step("end")]


def clicks(item, count):
    return [
        *[Step("click", item, shown=tuple(TAGS)), Step("back", item)] * count,
        Step("end", shown=tuple(TAGS)),
    ]


def test_a_persons_tendency_counts_as_far_as_people_differ():
    rng = Random(0)
    steady = Log(
        [
            Visit(str(n % 20), "", steps=scrolls(rng.randint(1, 3) * (1 + 5 * (n % 2))))
            for n in range(100)
        ]
    )
    alike = Log([Visit(str(n % 20), "", steps=scrolls(rng.randint(1, 18))) for n in range(100)])
    long = [Outline.of(scrolls(18), {})]
    words = Vocabulary.of(steady)
    assert words.tendency([]) == 0 < words.tendency(long) < words.tendency(3 * long)
    assert Vocabulary.of(alike).tendency(long) < words.tendency(long) / 4

    def leaving(simulator, usual):
        view = View("", "", {}, past_of(*[scrolls(usual)] * 3), 0, actions=("scroll_down", "end"))
        for step in scrolls(2)[:-1]:
            view.visit.note(step)
        return simulator(view)[Move("end")]

    simulator = fitted(steady)
    assert leaving(simulator, 2) > 4 * leaving(simulator, 12)


@pytest.mark.parametrize("stops", [True, False])
def test_a_thinner_feed_does_not_end_a_visit_that_decides_on_stopping_first(stops):
    log = Log([Visit(str(n), "", steps=clicks("kite", 1 + n % 4)) for n in range(20)], TAGS)
    simulator = fitted(log, stops=stops)
    full, thin = (
        simulator(View("", "", TAGS, LongTerm(), 0, actions=("click", "end"), shown=shown))
        for shown in (("kite", "atlas"), ("atlas",))
    )
    assert (thin[Move("end")] == pytest.approx(full[Move("end")])) == stops


async def test_a_guided_simulator_draws_from_the_past_and_keeps_to_what_it_drew(tmp_path):
    items = list(TAGS)
    log = Log([Visit(str(n % 20), "", steps=clicks(items[n % 2], 3)) for n in range(80)], TAGS)
    fitted(log, guided=True, hidden=2).save(tmp_path / "s.json")
    simulator, replay = Fitted.load(tmp_path / "s.json"), Replay(log)

    def toys(past):
        views = (View("", "", TAGS, past, seed) for seed in range(100))
        return fmean(simulator.intent(view).focus == "Toys" for view in views)

    assert 0.3 < toys(LongTerm()) < 0.7 and toys(past_of(*[clicks("kite", 3)] * 2)) > 0.9
    for seed in range(10):
        made = await replay.roll_out(simulator, log.visits[0], "", LongTerm(), Random(seed))
        drawn = simulator.intent(View("", "", TAGS, LongTerm(), Random(seed).getrandbits(32)))
        assert Outline.of(made.steps, TAGS).intent(99).focus == drawn.focus
    assert simulator.intent(View("", "another app", TAGS, LongTerm(), 0)) is None


def test_the_gradient_is_right_where_stopping_comes_first():
    rng, shape = np.random.default_rng(0), (3, len(ACTIONS))
    inputs, offsets = rng.normal(size=(6, 3)), rng.normal(size=(6, len(ACTIONS)))
    batch = Batch(inputs, offsets, cross_entropy(np.arange(6)), stops=True)

    def gradient(flat):
        return Network(flat.reshape(shape), np.zeros((3, 0)), np.zeros((0, shape[1])))._gradient(
            batch
        )

    flat = rng.normal(size=shape).ravel()
    assert np.allclose(gradient(flat)[1], approx_fprime(flat, lambda x: gradient(x)[0]), atol=1e-5)
