import math
import pickle

import pytest

from harness import Done, Observation, OpenApp
from harness.errors import DeviceError, UsageError
from harness.formats import InvalidAction, Prompter
from harness.phone.local import LocalPhone
from harness.rollout.drawing import Drawer
from harness.rollout.settings import Settings
from harness.suite.cases import select_cases
from tests.serve.conftest import DINNER, QUICK

gymnasium = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env  # noqa: E402

ID = "harness.gym:Usual-v1"


@pytest.fixture
def env():
    with gymnasium.make(ID, **QUICK) as made:
        yield made


def test_check_env():
    with gymnasium.make(ID, **QUICK) as env:
        check_env(env.unwrapped, skip_close_check=True)


def test_a_pickled_snapshot_goes_on_in_another_environment(env, solution):
    env.reset(options=DINNER)
    before = [env.step(action) for action in solution[:-3]]
    assert {outcome[1:4] for outcome in before} == {(0, False, False)}
    saved = pickle.loads(pickle.dumps(env.unwrapped.snapshot()))
    assert env.step(Done())[1:3] == (0, True)
    with gymnasium.make(ID, **QUICK) as other:
        for place in (other, env):
            assert place.unwrapped.restore(saved) == before[-1][0]
            *_, (_, reward, terminated, _, info) = map(place.step, solution[-3:])
            assert (reward, terminated, info["clean_success"]) == (1, True, True)


def test_a_prompter_works_on_it_with_the_whole_log():
    with gymnasium.make(ID, **QUICK, history="log") as env:
        prompter, seen = Prompter(), env.reset(options=DINNER)[1]["observation"]
        assert isinstance(seen, Observation) and seen is env.unwrapped.observation
        assert seen.history[-1] in prompter.messages(seen)[-1]["content"]
        with pytest.raises(InvalidAction) as refused:
            prompter.actions("Hmm.")
        seen = env.step(refused.value)[4]["observation"]
        assert seen.step == 1 and str(refused.value) in prompter.messages(seen)[-1]["content"]


def test_a_user_of_ones_own(tmp_path):
    (user := tmp_path / "curt_user.py").write_text(
        "from harness.scenario.dialogue import Exchange\n"
        "class Curt:\n"
        "    def __init__(self, scenario): pass\n"
        "    def answer(self, question, progress): return Exchange(question, 'No.', 'unrelated')\n"
    )
    with gymnasium.make(ID, **QUICK, user=str(user)) as env:
        env.reset(seed=0)
        assert env.step({"type": "ask", "question": "When?"})[0]["reply"] == "No."


def test_a_fault_is_masked(env, monkeypatch):
    async def unplugged(*_):
        raise DeviceError("unplugged")

    env.reset(seed=1)
    monkeypatch.setattr(LocalPhone, "perform", unplugged)
    _, reward, terminated, truncated, info = env.step(OpenApp("food"))
    assert math.isnan(reward) and truncated and not terminated and info["masked"]


def test_a_vector_shares_one_browser_and_resets_what_has_ended():
    pixels = QUICK | {"device": "virtual", "screen": "360x800"}
    many = gymnasium.make_vec(ID, 3, **pixels)
    try:
        first, info = many.reset(seed=0)
        assert first in many.observation_space and len(set(info["task"])) == 3
        assert len({id(env._episode.phone.display.pages) for env in many.envs}) == 1
        saved = many.snapshot()
        seen, _, terminated, _, _ = many.step([OpenApp("food"), Done(), "nonsense"])
        assert list(terminated) == [False, True, False] and "JSON" in seen["error"][2]
        assert (seen["screenshot"][0] != first["screenshot"][0]).any()
        later = many.step([OpenApp("mail")] * 3)[4]
        assert [obs.step for obs in later["observation"]] == [2, 0, 2]
        assert later["task"][1] not in info["task"]
        group = many.restore([saved[1]] * 3)
        assert group["instruction"] == (first["instruction"][1],) * 3
    finally:
        many.close()


def test_numbers_name_the_episodes_that_eval_plays():
    cases, drawer = select_cases("core"), Drawer(Settings(suite="core"))
    assert [drawer.draw(n).task for n in range(len(cases))] == [case.task for case in cases]
    assert (drawer.draw(len(cases)).trial, drawer.draw(10**6, DINNER).trial) == (1, 0)
    endless = Drawer(Settings(phone_size="small"))
    assert endless.draw(0).suite == "train" and endless.draw(0).persona.startswith("seed:")
    assert len({endless.draw(n * 1000).persona for n in range(20)}) == 20


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"suit": "core"}, "An argument of Usual-v1"),
        ({"suite": "cor"}, "Did you mean 'core'"),
        ({"reward": "sparse"}, "'clean', 'dense'"),
        ({"max_steps": 0}, "from 1 to"),
        ({"render_mode": "rgb_array"}, "render_mode must be"),
    ],
)
@pytest.mark.filterwarnings("ignore:.*render_mode")
def test_wrong_settings_are_explained(given, told):
    with pytest.raises(UsageError, match=told):
        gymnasium.make(ID, **QUICK | given)
