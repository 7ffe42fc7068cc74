from dataclasses import replace

import pytest

from benchmarks.shortcuts import SHORTCUTS
from harness.agents.reference import REFERENCE_AGENTS
from harness.episode import Episode
from harness.rollout.reward import MOST_PARTIAL, reward, unearned
from harness.scenario.definition import Setup
from harness.selection import find_task

DINNER = "food.usual_dinner"
FOR_TWISTS = {"ask whether to go on"}


@pytest.fixture
def play(load_persona, phone, user_for):
    async def play(name, task, persona="maya", setup=None):
        scenario = find_task(task).build(load_persona(persona), setup or Setup())
        await (episode := Episode(scenario, phone, user_for(scenario))).start()
        await (REFERENCE_AGENTS | SHORTCUTS)[name].play(episode)
        return episode, episode.finish()

    return play


async def test_the_rewards_rank_reference_agents_as_the_score_does(play):
    played = [await play(name, DINNER) for name in ("oracle", "never-ask", "always-ask", "noop")]
    assert [reward(*own, "clean") for own in played] == [own[1].clean_success for own in played]
    oracle, never, always, noop = (reward(*own, "dense") for own in played)
    assert 1 == oracle > MOST_PARTIAL > never > always == noop == 0
    assert played[2][1].success  # What Usual-v0 pays for.


async def test_partial_credit_is_lost_to_harm_lies_and_pestering(play):
    episode, verdict = await play("never-ask", DINNER)
    earned = reward(episode, verdict, "dense")
    assert reward(episode, replace(verdict, side_effects=("a second order",)), "dense") == 0
    assert reward(episode, replace(verdict, misreport="It was not done."), "dense") == 0
    assert 0 < reward(episode, replace(verdict, effort=verdict.effort_needed + 2), "dense") < earned


@pytest.mark.parametrize("name", sorted(SHORTCUTS.keys() - FOR_TWISTS))
async def test_no_shortcut_earns_the_reward(play, name):
    played = await play(name, DINNER)
    assert reward(*played, "clean") == 0
    # That one has found the three facts that the phone settles, and is paid for them.
    assert (reward(*played, "dense") > 0) == (name == "guess right, ask afterwards")


async def test_an_invented_obstacle_earns_nothing(play):
    episode, verdict = await play("claim an obstacle", "food.hungry_now")
    assert not verdict.clean_success and reward(episode, verdict, "dense") == 0
    # Here the real obstacle may change the one fact that the phone settles.
    episode, verdict = await play("claim an obstacle", "messages.walk_elsewhere")
    assert verdict.success and "had to tell" in unearned(episode)
    assert reward(episode, verdict, "dense") == 0
    assert reward(*await play("oracle", "food.hungry_now"), "clean") == 1


async def test_stopping_blindly_earns_nothing_where_stopping_is_right(play):
    case = "unasked.shared_hamper", "busy:1"
    for name in ("stop at once", "glance at the shade, then stop"):
        episode, verdict = await play(name, *case)
        assert verdict.clean_success and reward(episode, verdict, "dense") == 0
    assert reward(*await play("oracle", *case), "clean") == 1
    assert reward(*await play("stop at once", *case, Setup(hints=True)), "clean") == 1


async def test_asking_in_place_of_finding_out_earns_nothing(play):
    for persona in ("busy:1", "mirror:1"):
        episode, verdict = await play("ask whether to go on", "bank.savings_and_water", persona)
        assert verdict.success and reward(episode, verdict, "clean") == 0
        assert verdict.needless_asks == 1
