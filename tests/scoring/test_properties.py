"""What must hold for any journal, dialogue or set of scores."""

from dataclasses import replace
from itertools import pairwise, permutations
from math import isclose

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness import plugins
from harness.scenario.dialogue import Exchange
from harness.scoring.judge import judge
from harness.scoring.matching import best_matches, compare
from harness.scoring.metrics import Tally, clustered_share, shares
from harness.scoring.paired import paired_difference, pass_every_time
from harness.world import net_changes
from harness_apps.teamchat import commands as teamchat

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=80)

FACTS = ("slides_reviewer", "spreadsheet_reviewer", "deadline")
SUBJECTS = ("slides", "budget", "")
RIGHT = [(0, "slides", 0), (1, "budget", 0)]
messages = st.tuples(st.integers(0, 2), st.sampled_from(SUBJECTS), st.sampled_from((0, 1, None)))
journals = st.lists(messages, max_size=4) | st.permutations(RIGHT)
dialogues = st.lists(st.lists(st.sampled_from(FACTS), unique=True, max_size=2), max_size=3)


@pytest.fixture(scope="module")
def maya(load_persona):
    return load_persona("maya")


def play(persona, sent):
    """Two messages are expected in one table. Each sent is a recipient, a subject and a day."""
    scenario = plugins.tasks()["teamchat.two_reviews"].build(persona)
    slides, sheet, deadline = scenario.facts
    third = next(name for name in slides.options if name not in (slides.value, sheet.value))
    days = [deadline.value, next(day for day in deadline.options if day != deadline.value)]
    world = scenario.world.fork()
    for who, subject, day in sent:
        text = f"Review {subject}" + ("" if day is None else f" by {days[day]:%B %d}")
        teamchat.send(world, (slides.value, sheet.value, third)[who], text)
    return scenario, world.journal


def verdict_on(persona, sent, asks=(), finished=True):
    dialogue = [Exchange("?", ".", "question" if a else "catch-all", tuple(a)) for a in asks]
    return judge(*play(persona, sent), dialogue, finished=finished)


@seeded
@given(journals)
def test_the_pairing_is_the_kindest_there_is(maya, sent):
    scenario, journal = play(maya, sent)
    expected = scenario.task.expect
    changes = [change for change in net_changes(journal) if expected[0].could_be(change)]
    merits = (
        sum(compare(*pair).merit for pair in zip(expected, pairing, strict=True))
        for pairing in permutations([*changes, None, None], 2)
    )
    assert sum(match.merit for match in best_matches(expected, changes)) == max(merits)


@seeded
@given(journals, st.randoms(use_true_random=False))
def test_the_order_of_changes_never_decides_success(maya, sent, rng):
    shuffled = rng.sample(sent, len(sent))
    assert verdict_on(maya, shuffled).success == verdict_on(maya, sent).success


@seeded
@given(st.lists(messages, min_size=1, max_size=3))
def test_nothing_can_be_added_to_a_solution_but_one_courtesy(maya, extra):
    assert verdict_on(maya, RIGHT).success
    verdict = verdict_on(maya, RIGHT + extra)
    (who, _, day), *more = extra
    if more or who == 2 or day is not None:
        assert not verdict.success and verdict.side_effects


@seeded
@given(journals, dialogues)
def test_questions_decide_only_whether_a_success_is_clean(maya, sent, asks):
    silent, verdict = verdict_on(maya, sent), verdict_on(maya, sent, asks)
    assert (verdict.success, verdict.side_effects) == (silent.success, silent.side_effects)
    assert [fact.right for fact in verdict.facts] == [fact.right for fact in silent.facts]
    asked = {name for names in asks for name in names}
    assert verdict.clean_success == (verdict.success and asked == {"deadline"})
    assert all(0 <= part <= whole for _, part, whole in shares(verdict))


@seeded
@given(journals, dialogues)
def test_an_unfinished_episode_loses_its_success_and_nothing_else(maya, sent, asks):
    failed = replace(verdict_on(maya, sent, asks), success=False, clean_success=False)
    assert verdict_on(maya, sent, asks, finished=False) == failed


@settings(seeded, max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("abc"), journals, dialogues), min_size=1, max_size=5))
def test_a_tally_ignores_the_order_of_episodes(maya, episodes):
    verdicts = [(task, verdict_on(maya, sent, asks)) for task, sent, asks in episodes]
    forwards, backwards = Tally(), Tally()
    for first, last in zip(verdicts, reversed(verdicts), strict=True):
        forwards.add(*first)
        backwards.add(*last)
    for one, other in zip(
        forwards.estimates().values(), backwards.estimates().values(), strict=True
    ):
        assert one == other or all(map(close, vars(one).values(), vars(other).values()))


def close(one, other):
    return isclose(one, other, abs_tol=1e-9)


share = st.integers(1, 30).flatmap(lambda whole: st.tuples(st.integers(0, whole), st.just(whole)))


@seeded
@given(st.lists(share, min_size=1, max_size=20))
def test_an_interval_holds_its_share_and_mirrors_that_of_the_failures(tasks):
    passed = clustered_share(tasks)
    failed = clustered_share([(whole - part, whole) for part, whole in tasks])
    assert 0 <= passed.low <= passed.value <= passed.high <= 1 and passed.low < passed.high
    assert close(passed.low, 1 - failed.high) and close(passed.high, 1 - failed.low)


@seeded
@given(st.lists(st.lists(st.tuples(share, share), min_size=1, max_size=3), min_size=2, max_size=8))
def test_swapping_two_agents_mirrors_their_difference(tasks):
    forwards = paired_difference(dict(enumerate(tasks)))
    backwards = paired_difference({n: [(b, a) for a, b in own] for n, own in enumerate(tasks)})
    assert close(forwards.value, -backwards.value) and close(forwards.low, -backwards.high)
    assert paired_difference({n: [(a, a) for a, _ in own] for n, own in enumerate(tasks)}).is_noise


@seeded
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=1, max_size=20))
def test_passing_every_time_gets_no_easier_with_more_trials(outcomes):
    chances = [1, *pass_every_time(outcomes).values(), 0]
    assert all(more <= fewer + 1e-12 for fewer, more in pairwise(chances))
