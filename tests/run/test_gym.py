import json
import math

import pytest

from harness import Ask, Done, OpenApp, plugins
from harness.actions import action_to_json
from harness.agents.reference import ORACLE
from harness.episode import Episode
from harness.errors import DeviceError, UsageError
from harness.phone.local import LocalPhone
from harness.scenario.definition import Setup

gymnasium = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402

from harness.gym import persona_split, task_split  # noqa: E402

ID = "harness.gym:Usual-v0"
QUICK = {"device": "text", "matcher": "keywords", "split": "all", "personas": "maya"}
DINNER = {"task": "food.usual_dinner", "persona": "maya", "seed": 3}


@pytest.fixture
def env():
    with gymnasium.make(ID, **QUICK) as made:
        yield made


@pytest.mark.parametrize("more", [{}, {"device": "virtual", "screen": "360x800"}])
def test_check_env(more):
    with gymnasium.make(ID, **QUICK | more, tasks="food.*") as env:
        check_env(env.unwrapped)
        assert ("screenshot" in env.reset()[0]) == bool(more)


@pytest.mark.parametrize(
    ("questions", "reward"),
    [((), 1), (("How much should I tip?",), 0.9), (("Any preferences?", "What time?"), 0.8)],
)
async def test_the_reward_is_success_less_needless_questions(
    env, maya, phone, user_for, questions, reward
):
    steps, scenario = [], plugins.tasks()[DINNER["task"]].build(maya, Setup(seed=3))
    solution = Episode(scenario, phone, user_for(scenario), on_step=steps.append)
    await solution.start()
    await ORACLE.play(solution)
    env.reset(options=DINNER)
    actions = [*map(Ask, questions), *(json.dumps(action_to_json(step.action)) for step in steps)]
    *before, (_, last, terminated, truncated, info) = [env.step(action) for action in actions]
    assert {outcome[1:4] for outcome in before} == {(0, False, False)}
    assert last == pytest.approx(reward) and terminated and not truncated and info["success"]


def test_nonsense_is_explained_and_failure_earns_nothing(env):
    env.reset(seed=1)
    assert "JSON" in env.step("tap it")[0]["error"]
    _, reward, terminated, _, info = env.step(Done())
    assert (reward, terminated, info["masked"]) == (0, True, False)


def test_a_fault_is_masked_and_not_rewarded(env, monkeypatch):
    async def unplugged(*_):
        raise DeviceError("unplugged")

    env.reset(seed=1)
    with monkeypatch.context() as patch:
        patch.setattr(LocalPhone, "perform", unplugged)
        _, reward, terminated, truncated, info = env.unwrapped.step(OpenApp("food"))
    assert math.isnan(reward) and truncated and not terminated and info["masked"]
    env.reset()
    assert env.step(OpenApp("food"))[1:4] == (0, False, False)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_vectorises(env, mode):
    more = {"vector_kwargs": {"context": "spawn"}} if mode == "async" else {}
    many = gymnasium.make_vec("Usual-v0", 2, mode, **QUICK, **more)
    try:
        first, _ = many.reset(seed=0, options=DINNER)
        seen, _, terminated, _, _ = many.step(
            ('{"type": "open_app", "name": "food"}', '{"type": "done"}')
        )
    finally:
        many.close()
    assert first["instruction"] == (env.reset(options=DINNER)[0]["instruction"],) * 2
    assert seen["elements"][0] == env.step(OpenApp("food"))[0]["elements"] != first["elements"][0]
    assert list(terminated) == [False, True]


def test_the_splits_share_nothing_and_are_enforced():
    for split in (task_split, persona_split):
        assert sorted(split("train") + split("test")) == sorted(set(split("all")))
    assert "maya" in persona_split("test")
    with gymnasium.make(ID, device="text", matcher="keywords") as env:
        _, info = env.reset(seed=0)
        assert info["task"] in task_split("train") and info["persona"] in persona_split("train")
        with pytest.raises(UsageError, match="not in the train split"):
            env.reset(options={"persona": "maya"})
