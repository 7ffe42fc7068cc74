"""Resuming, and what must never cost a finished episode or bend a score."""

import errno
import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from harness import Done, OpenApp
from harness.agents.base import StopRun
from harness.agents.reference import ORACLE
from harness.errors import DeviceError, EndpointError
from harness.run import runner
from harness.run.folder import RunFolder

GATED = """
    import subprocess
    def act(obs):
        if os.path.exists("gate") and len(os.listdir("run/episodes")) >= 4:
            child = subprocess.Popen(["sleep", "600"])
            with open("pids.tmp", "w") as file:
                print(os.getpid(), child.pid, file=file)
            os.rename("pids.tmp", "pids")
            sum(range(10**15))  # never lets go of the interpreter
        return Ask("What time?") if obs.step == 0 else Done(obs.reply)
"""


def stall_at_four_of_ten(workspace):
    workspace.agent(GATED)
    workspace.write("harness.toml", "trials = 10")
    workspace.eval("myagent", "--trials", 1)
    workspace.write("gate", "")
    process = workspace.start("myagent")
    workspace.wait_until(Path("pids").exists)
    Path("gate").unlink()
    return process, [int(pid) for pid in Path("pids").read_text().split()]


def test_kills_and_a_truncated_record_leave_each_episode_exactly_once(workspace):
    process, pids = stall_at_four_of_ten(workspace)
    second = workspace.eval("myagent")
    assert second.status == 2 and "Another run is writing" in second.err
    process.kill()
    workspace.wait_until(lambda: not any(map(workspace.is_running, pids)))
    first, *_, third, last = workspace.episodes()
    kept = (first.path / "result.json").stat().st_ino
    os.truncate(last.path / "result.json", 40)
    os.truncate(third.path / "steps.jsonl", 40)
    call = workspace.eval("myagent")
    assert call.status == 0 and "2 already scored" in call.out
    assert (first.path / "result.json").stat().st_ino == kept
    workspace.eval("myagent", out="undisturbed")
    assert workspace.records() == workspace.records("undisturbed")
    assert workspace.summary() == workspace.summary("undisturbed")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_reports_what_it_has(workspace, stop):
    process, pids = stall_at_four_of_ten(workspace)
    process.send_signal(stop)
    out, err = process.communicate()
    assert process.returncode == 1 and "Traceback" not in err
    assert "4 scored, 0 errors, of 10" in out and "--out run" in err
    assert workspace.summary()["scored"] == 4 and not workspace.summary()["complete"]
    workspace.wait_until(lambda: not any(map(workspace.is_running, pids)))


def test_lost_devices_are_errors_and_only_they_are_played_again(workspace, playing):
    played, phones = [], []

    async def play(episode):
        played.append(episode.scenario.setup.trial)
        phones.append(episode.phone)
        if broken and played[-1] > 0:
            raise DeviceError("unplugged")
        await ORACLE.play(episode)

    playing(play)
    broken = True
    call = workspace.eval("scripted", "--trials", 10)
    assert call.status == 1 and "1 scored, 9 errors, of 10" in call.out and "incomplete" in call.out
    assert workspace.summary()["metrics"]["success"]["value"] == 1
    assert played.count(9) == 3 and phones[-1] is not phones[-2]
    assert [len(record.attempts) for record in RunFolder("run").errors()] == [3] * 9
    broken, played[:] = False, []
    assert workspace.eval("scripted", "--trials", 10).status == 0
    assert played == list(range(1, 10)) and workspace.summary()["errors"] == 0


def test_a_lasting_outage_stops_the_run(workspace, playing):
    async def play(episode):
        raise EndpointError("down")

    playing(play)
    call = workspace.eval("scripted", "--trials", 1000)
    assert "in a row" in call.err and workspace.summary()["errors"] == runner.ERRORS_IN_A_ROW
    assert workspace.summary()["metrics"]["success"] == {"value": None, "low": None, "high": None}


def test_a_bug_of_ours_is_an_error_and_a_stop_is_neither(workspace, playing):
    async def play(episode):
        if (scenario := episode.scenario.setup.trial) != 1:
            raise StopRun("enough") if scenario else KeyError("oops")
        await episode.act(Done())

    playing(play)
    call = workspace.eval("scripted", "--trials", 5)
    assert "1 scored, 1 error, of 5" in call.out and "Stopped: enough" in call.err
    assert "test_faults.py" in next(RunFolder("run").errors()).attempts[0].message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--agent", "random"), 'agent was "noop" and is now "random"'),
        (("--max-steps", 20), "max_steps was null and is now 20"),
        (("--seed", 1), "seed was 0"),
        (("--history", "log"), "history was"),
        (("--screen", "720"), "screen_size was"),
        (("--trials", 1), "can only grow"),
    ],
)
def test_other_settings_are_refused_with_the_difference(workspace, arguments, message):
    workspace.eval("noop", "--trials", 2)
    before = {path: path.read_bytes() for path in Path("run").rglob("*.json*")}
    call = workspace.eval("noop", "--trials", 2, *arguments)
    assert call.status == 2 and message in call.err
    assert before == {path: path.read_bytes() for path in Path("run").rglob("*.json*")}


def test_changed_sources_and_an_edited_persona_are_refused(workspace, monkeypatch):
    from harness import plugins
    from harness.selection import load_persona

    workspace.write("me.yaml", text := plugins.persona_source().file_text("seed:1"))
    assert workspace.eval("noop", "--persona", "me.yaml").status == 0
    workspace.write(
        "me.yaml", text.replace("seed: 1\n", "seed: 2\n")
    )  # the same profile, lived anew
    load_persona.cache_clear()
    monkeypatch.setattr(runner, "versions", lambda real=runner.versions: real() | {"tasks": "new"})
    call = workspace.eval("noop", "--persona", "me.yaml")
    load_persona.cache_clear()
    assert call.status == 2 and "history of me has changed" in call.err
    assert "versions.tasks was" in call.err


@pytest.mark.parametrize("name", ["run/thesis.tex", "run/run.json", "run/.drafts/mine", "run"])
def test_a_folder_that_is_not_ours_is_left_alone(workspace, name):
    workspace.write(name, '{"precious": true}')
    before = sorted(workspace.path.rglob("*"))
    assert workspace.eval("noop").status == 2
    assert sorted(workspace.path.rglob("*")) == before and "precious" in Path(name).read_text()


def test_a_full_disk_stops_the_run_and_loses_nothing(workspace, monkeypatch):
    real = Path.open

    def filling(path, mode="r", *arguments, **more):
        if "r" not in mode and len(list(Path("run").glob("episodes/*"))) == 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(path, mode, *arguments, **more)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", filling)
        call = workspace.eval("oracle", "--trials", 4)
    assert call.status == 1 and "Free some disk space" in call.err
    assert "2 scored, 0 errors, of 4" in call.out
    assert "2 already scored" in workspace.eval("oracle", "--trials", 4).out
    assert workspace.summary()["complete"]


def test_a_write_that_the_system_cuts_short_leaves_no_record(workspace):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000))

    process = workspace.start("oracle", preexec_fn=limit)
    assert "Cannot write to run" in process.communicate()[1] and process.returncode == 1
    assert workspace.records() == {}
    assert workspace.eval("oracle").status == 0


def test_keys_reach_no_file_and_no_output(workspace, playing, monkeypatch):
    declared, inherited = "sk-declared-0123456789", "sk-inherited-0123456789"
    monkeypatch.setenv("SOME_API_KEY", inherited)

    async def play(episode):
        if episode.scenario.setup.trial:
            raise EndpointError(f"401: bad key {declared}")
        await episode.act(Done(inherited), {"reply": declared})

    playing(play, secrets=(declared,), settings={"url": f"http://x/?key={declared}"})
    for _ in range(2):
        call = workspace.eval("scripted", "--trials", 2, "--device-setting", "access_key=sk-device")
        files = "".join(
            path.read_text() for path in Path("run").rglob("*.json*") if path.suffix != ".gz"
        )
        assert call.status == 1 and "bad key [secret]" in call.err
        assert not any(
            key in files + call.out + call.err for key in (declared, inherited, "sk-device")
        )


def test_a_few_random_kills():
    script = Path(__file__).parents[2] / "benchmarks" / "kills.py"
    call = [sys.executable, script, "--kills", "4", "--device", "text"]
    done = subprocess.run(call, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert sum(json.loads(done.stdout)["killed"].values()) == 4


def test_the_browser_comes_back_after_it_is_killed(workspace, playing):
    async def play(episode):
        if not killed:
            killed.extend(
                p
                for p in psutil.Process().children()
                if p not in others and "--remote-debugging-pipe" in p.cmdline()
            )
            killed[0].kill()
        await episode.act(OpenApp("food"))

    killed, others = [], psutil.Process().children()
    playing(play)
    call = workspace.eval("scripted", "--device", "virtual", "--screen", 360)
    assert killed and call.status == 0 and "Retrying" not in call.err
