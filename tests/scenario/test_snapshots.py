"""An episode can be saved at any step, and goes on the same wherever it is restored."""

import asyncio
import pickle
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from harness import Done, Key, OpenApp, plugins
from harness.agents.reference import ORACLE, REFERENCE_AGENTS
from harness.errors import UsageError
from harness.phone.base import DeviceOptions
from harness.scoring.judge import judge
from harness.selection import spread_over_apps
from tests.scenario.replayer import new_episode


async def recorded(task, agent, phone, rng):
    """Plays the task, and returns cases to restore beside what each must lead to."""
    steps = []

    def keep(step):
        steps.append((step.action, episode.observation, episode.snapshot()))

    episode = new_episode(task, phone, on_step=keep)
    await episode.start()
    await REFERENCE_AGENTS[agent].play(episode)
    actions, seen, snapshots = zip(*steps, strict=True)
    for at in rng.sample(range(len(steps) - 1), 2):
        yield (task, snapshots[at], actions[at + 1 :]), (list(seen[at:]), episode.finish())


@pytest.mark.parametrize(("device_name", "count"), [("text", 26), ("virtual", 1)])
async def test_another_process_gets_the_same_frames_and_verdict(device_name, count, tmp_path):
    rng, cases = Random(14), []
    tasks = [*spread_over_apps(plugins.tasks())[:count], "small.incoming"]
    agents = ["oracle", "always-ask", "never-ask", *["random"] * (device_name == "text")]
    async with plugins.open_device(device_name, DeviceOptions(width=360)) as device:
        phone = await device.new_phone()
        for task in tasks:
            cases += [case async for case in recorded(task, rng.choice(agents), phone, rng)]
    (path := tmp_path / "cases").write_bytes(pickle.dumps([given for given, _ in cases]))
    call = [sys.executable, Path(__file__).with_name("replayer.py"), device_name, path]
    other = await asyncio.create_subprocess_exec(*call)
    assert await other.wait() == 0
    for (given, wanted), got in zip(cases, pickle.loads(path.read_bytes()), strict=True):
        assert got == wanted, given[0]
    assert {verdict.success for _, (_, verdict) in cases} >= {True}


@pytest.fixture
async def solved(phone):
    await (episode := new_episode("food.usual_dinner", phone)).start()
    await ORACLE.solve(episode)
    return episode


async def test_a_copy_of_a_solved_episode_is_solved(solved):
    for twin in (solved.fork(), deepcopy(solved)):
        await twin.act(Done())
        assert twin.finish().clean_success and not solved.over
    for world in (solved.world.fork(), deepcopy(solved.world)):
        assert judge(solved.scenario, world.journal, solved.dialogue, finished=True).clean_success


async def test_a_fork_goes_its_own_way(solved):
    twin, before = solved.fork(), solved.observation
    await ORACLE.solve(twin)
    await twin.act(OpenApp("clock"))
    assert twin.finish().side_effects and len(twin.dialogue) == 2
    assert solved.observation == before == await solved.restore(solved.snapshot())
    await solved.act(Key("back"))
    assert solved.frame.app != "clock" and solved.finish().clean_success


async def test_a_snapshot_of_another_scenario_is_refused(solved, phone):
    with pytest.raises(UsageError, match=r"snapshot is of food\.usual_dinner"):
        await new_episode("food.work_lunch", phone).restore(solved.snapshot())
