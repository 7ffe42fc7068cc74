"""What a run scores and stores."""

import asyncio
import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from harness import Done, Wait
from harness.agents.reference import ORACLE
from harness.run.folder import RunFolder
from harness.run.records import Usage
from harness.scoring.judge import judge
from harness.selection import spread_over_apps

THREE = "food.usual_dinner,food.hungry_now,food.work_lunch"


def values(workspace, out="run"):
    return {key: metric["value"] for key, metric in workspace.summary(out)["metrics"].items()}


def test_the_oracle_on_the_virtual_phone(workspace):
    call = workspace.eval("oracle", "--device", "virtual", "--screen", "360x800", "--trials", 2)
    assert call.status == 0
    assert "virtual phone, 360x800" in call.out.splitlines()[0] and "privileged" in call.out
    assert values(workspace)["clean_success"] == 1 and workspace.summary()["privileged"]
    first, second = workspace.episodes()
    frames = [first.path / view.frame for view in first.views()]
    assert len(frames) == first.result.steps + 1
    assert {Image.open(frame).size for frame in frames} == {(360, 800)}
    assert frames[0].samefile(second.path / "frames/000.png")
    assert frames[0].read_bytes() != frames[-1].read_bytes()


def test_the_documented_files_and_keys(workspace):
    workspace.eval("always-ask", "--persona", "seed:1-2", tasks="food.usual_dinner,food.work_lunch")
    summary = workspace.summary()
    assert (summary["planned"], summary["scored"], summary["errors"]) == (4, 4, 0)
    assert (values(workspace)["success"], values(workspace)["clean_success"]) == (1, 0)
    assert (values(workspace)["inferable"], values(workspace)["needless_asks"]) == (0, 3)
    assert summary["outcomes"]["asked needlessly"] == 12
    assert {name: group["scored"] for name, group in summary["by_persona"].items()} == {
        "seed:1": 2,
        "seed:2": 2,
    }
    assert summary["by_app"]["food"]["scored"] == 4 and summary["by_tag"]["override"]["scored"] == 2
    result = json.loads(Path("run/episodes/food.usual_dinner--seed-2--0/result.json").read_text())
    assert (result["task"], result["persona"], result["trial"]) == (
        "food.usual_dinner",
        "seed:2",
        0,
    )
    assert len(list(Path("run/personas").iterdir())) == 2
    assert {"apps", "tasks", "personas"} < set(RunFolder("run").info.versions)


@pytest.mark.parametrize("more", [(), ("--history", "none"), ("--instructions", "explicit")])
@pytest.mark.parametrize("agent", ["oracle", "defaults"])
def test_a_run_is_scored_again_from_its_folder_alone(workspace, agent, more):
    workspace.eval(agent, "--seed", 5, "--trials", 2, *more, tasks="food.*")
    run = RunFolder(Path("run").rename("moved"))
    episodes = list(run.episodes())
    assert len(episodes) >= 8
    for episode in episodes:
        result, scenario = episode.result, run.scenario(episode.result)
        again = judge(
            scenario, run.journal(episode), result.dialogue, finished=result.ending == "done"
        )
        assert vars(again).items() <= vars(result).items()
        assert len(episode.start().changes) == len(scenario.world.journal)


def test_32_workers_give_the_records_of_one(workspace, playing):
    class Slow:
        """Yields before every action, as an agent that waits for a model does."""

        def __init__(self, episode):
            self._episode = episode

        def __getattr__(self, name):
            return getattr(self._episode, name)

        async def act(self, action):
            await asyncio.sleep(0)
            return await self._episode.act(action)

    at_once = Counter()

    async def play(episode):
        at_once["now"] += 1
        at_once["most"] = max(at_once.values())
        await ORACLE.play(Slow(episode))
        at_once["now"] -= 1

    playing(play)
    for workers in (1, 32):
        workspace.eval(
            "scripted", "--trials", 11, "--workers", workers, tasks=THREE, out=f"w{workers}"
        )
    assert at_once["most"] == 32
    assert workspace.records("w1") == workspace.records("w32")
    assert (
        workspace.summary("w1") == workspace.summary("w32")
        and values(workspace, "w32")["success"] == 1
    )


def test_shuffled_tasks_on_one_phone_score_as_on_fresh_phones(workspace):
    workspace.eval("random", "--max-steps", 25, tasks="food.*", out="reused")
    fresh = {}
    for result in workspace.results("reused"):
        workspace.eval("random", "--max-steps", 25, tasks=result.task, out=result.task)
        fresh |= workspace.records(result.task)
    assert fresh == workspace.records("reused") != {}


def test_the_hosts_time_zone_and_hash_seed_change_nothing(workspace, monkeypatch):
    for number, zone in enumerate(("AAA11", "BBB-14")):
        monkeypatch.setenv("TZ", zone)
        monkeypatch.setenv("PYTHONHASHSEED", str(number))
        assert workspace.start("never-ask", tasks="food.*", out=zone).wait() == 0
    assert workspace.records("AAA11") == workspace.records("BBB-14") != {}


def test_a_limit_takes_one_task_of_each_app_before_a_second():
    ids = [f"{app}.task_{number}" for app in "abcde" for number in range(4)]
    order = spread_over_apps(ids)
    assert sorted(order) == ids and order == spread_over_apps(reversed(ids))
    assert Counter(name[0] for name in order[:10]) == dict.fromkeys("abcde", 2)


def test_max_cost_stops_cleanly_and_counts_earlier_sittings(workspace, playing):
    async def play(episode):
        await episode.act(Wait(), {"cost": 0.25, "input_tokens": 10})
        await episode.act(Done(), {"cost": 0.25, "input_tokens": None})

    playing(play)
    call = workspace.eval("scripted", "--trials", 6, "--max-cost", 0.9)
    assert call.status == 1 and "--max-cost" in call.err and "$0.50" in call.err
    assert workspace.summary()["usage"] == vars(Usage(cost=1, input_tokens=20))
    workspace.eval("scripted", "--trials", 6, "--max-cost", 1.5)
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (3, 0)


def test_a_default_folder_is_new_each_time(workspace):
    workspace.write("harness.toml", 'device = "text"\nmatcher = "keywords"\nlimit = 1')
    outputs = [workspace.call("eval", "--agent", "noop").out for _ in range(2)]
    folders = sorted(Path("runs").iterdir())
    assert len(folders) == 2
    assert all(str(folder) in output for folder, output in zip(folders, outputs, strict=True))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--trials", 2_000_000), "at most 1,000,000"),
        (("--persona", "seed:1-99999999999"), "the limit is 10,000"),
        (("--persona", "seed:9-2"), "seed:2-9"),
        (("--persona", "maay"), "Did you mean 'maya'?"),
        (("--persona", "seed:x"), "whole number"),
        (("--tasks", "food.usual_diner"), "Did you mean 'food.usual_dinner'?"),
        (("--workers", 5000), "--workers"),
        (("--limit", 0), "--limit"),
        (("--step-timeout", "nan"), "--step-timeout"),
        (("--screen", "1080x1920"), "1080x2400"),
        (("--device", "virtaul"), "Did you mean 'virtual'?"),
        (("--device", "virtual", "--browser", "/no/such/browser"), "--device text"),
        (("--format", "ui-tars"), "only applies with --agent openai"),
        (("--user", "nobody"), "--user offline"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_written(workspace, arguments, message):
    call = workspace.eval("noop", *arguments)
    assert call.status == 2 and message in call.err
    assert not Path("run").exists()
