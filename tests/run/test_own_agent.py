"""A user's agent, in its own process."""

import json
from pathlib import Path

import pytest

DONE = "from harness import Done\n"

FAULTS = {
    "raise ValueError('no idea')": ("crash", "ValueError: no idea (myagent.py, line"),
    "raise SystemExit(3)": ("crash", "SystemExit: 3"),
    "os._exit(7)": ("crash", "exited with status 7"),
    "import ctypes; ctypes.string_at(0)": ("crash", "signal 11"),
    "os.kill(os.getpid(), 9)": ("crash", "signal 9"),
    "return 'tap it'": ("crash", "returned 'tap it'"),
    "return None": ("crash", "returned None"),
    "input()": ("crash", "EOFError"),
    "os.closerange(3, 200); time.sleep(600)": ("crash", "broke its connection"),
    "return Tap(float('nan'), 3)": ("invalid-actions", "must be a number"),
    "return Wait()": ("budget", "steps were spent"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_loses_one_episode_and_the_run_goes_on(workspace, fault):
    workspace.agent(f"""
        def act(obs):
            if "Schedule" in obs.instruction:
                {fault}
            return Done("fine")
    """)
    call = workspace.eval("myagent", "--trials", 2, tasks="food.usual_dinner,food.work_lunch")
    assert call.status == 0
    ending, reason = FAULTS[fault]
    for result in workspace.results():
        expected = (ending, reason) if result.task == "food.usual_dinner" else ("done", "fine")
        assert result.ending == expected[0] and expected[1] in result.reason
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (4, 0)


def test_a_hang_times_out_and_its_children_end(workspace):
    workspace.agent("""
        import subprocess
        def act(obs):
            print(os.getpid(), subprocess.Popen(["sleep", "600"]).pid)
            time.sleep(600)
    """)
    assert workspace.eval("myagent", "--step-timeout", 3).status == 0
    (episode,) = workspace.episodes()
    assert episode.result.ending == "timeout"
    pids = [int(pid) for pid in episode.output().split()]
    assert len(pids) == 2
    workspace.wait_until(lambda: not any(map(workspace.is_running, pids)))


def test_a_kill_from_outside_is_not_held_against_the_agent(workspace):
    workspace.agent("""
        def act(obs):
            if not os.path.exists("killed"):
                open("killed", "w").close()
                os.kill(os.getpid(), 9)
            return Done()
    """)
    assert "Retrying" in workspace.eval("myagent").err
    assert [result.ending for result in workspace.results()] == ["done"]


def test_an_agent_can_report_an_outage(workspace):
    workspace.agent("""
        from harness.errors import EndpointError
        def act(obs):
            raise EndpointError("my model is down")
    """)
    call = workspace.eval("myagent")
    assert call.status == 1 and "my model is down" in call.err
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (0, 1)


@pytest.mark.parametrize(
    ("source", "spec", "message"),
    [
        ("import not_installed_anywhere", "myagent", "No module named 'not_installed_anywhere'"),
        ("def act(obs:\n", "myagent.py", "SyntaxError"),
        ("print('usage: x'); os._exit(4)", "myagent", "status 4.\nusage: x"),
        ("", "myagent", "has no agent"),
        ("", "myagnet", "Did you mean 'myagent'?"),
        ("", "orcale", "Did you mean 'oracle'?"),
        ("", "agents/none.py", "There is no agent"),
        ("", "", "There is no agent"),
        ("def act(obs): pass", "myagent:Act", "Did you mean 'act'?"),
        ("def act(): pass", "myagent", "called with one observation"),
        ("class A:\n def __init__(s, model): pass\n act = 1 .__add__", "myagent", "'model'"),
        ("class A: act = print\nclass B: act = print", "myagent", "myagent:A or --agent myagent:B"),
        ("class A: act = print\na = A()", "myagent:a", "fresh instance"),
    ],
)
def test_an_agent_that_cannot_be_loaded_stops_the_run_with_its_error(
    workspace, source, spec, message
):
    workspace.agent(source)
    call = workspace.eval(spec)
    assert call.status == 2 and message in call.err
    assert "Traceback" not in call.err and "host.py" not in call.err
    assert not Path("run").exists()


@pytest.mark.parametrize(
    ("spec", "who"),
    [
        ("agents/my-agent.py", "Mine"),
        ("agents/my-agent.py:Base", "Base"),
        ("pkg.mine", "async"),
        ("pkg/mine.py", "async"),
        ("pkg.mine:other", "other"),
    ],
)
def test_ways_to_name_an_agent(workspace, spec, who):
    workspace.write(
        "agents/helper.py", DONE + "class Base:\n def act(s, o): return Done(type(s).__name__)"
    )
    workspace.write("agents/my-agent.py", "from helper import Base\nclass Mine(Base): pass")
    workspace.write("pkg/__init__.py", DONE)
    workspace.write(
        "pkg/mine.py",
        """
        import argparse, asyncio
        from . import Done
        argparse.ArgumentParser().parse_args()
        async def act(obs):
            await asyncio.sleep(0)
            return Done("async")
        other = lambda obs: Done("other")
        """,
    )
    assert workspace.eval(spec).status == 0
    assert [result.reason for result in workspace.results()] == [who]


def test_one_process_a_worker_and_one_instance_an_episode(workspace):
    workspace.agent("""
        print("loading")
        class Agent:
            calls = 0
            def act(self, obs):
                self.calls += 1
                os.write(1, b'{"action": {"type": "done"}}\\xff\\n')
                return Wait() if obs.step < 2 else Done(f"{self.calls} {os.getpid()}")
    """)
    workspace.eval("myagent", "--trials", 3)
    (reason,) = {result.reason for result in workspace.results()}
    assert reason.startswith("3 ")
    outputs = [episode.output() for episode in workspace.episodes()]
    assert [(o.count("loading"), o.count('"done"')) for o in outputs] == [(1, 3), (0, 3), (0, 3)]


def test_a_flood_of_output_keeps_its_start_and_its_end(workspace):
    workspace.agent("def act(obs):\n print('first', 'x' * 5_000_000, 'last'); return Done()")
    workspace.eval("myagent")
    output = workspace.episodes()[0].output()
    assert output.startswith("first") and output.endswith("last\n") and len(output) < 1_001_000


def test_what_the_agent_is_given(workspace, maya):
    workspace.agent("""
        import json, sys
        import numpy as np
        def act(obs):
            if obs.step < 3:
                return [
                    Tap(np.float32(5.5), np.int64(7), thought="a\\u2028b\\ud800"),
                    Tap(element=np.argmax([0, 1])),
                    Ask("What time should it arrive?"),
                ][obs.step]
            private = ("harness_", "harness.scenario", "harness.world")
            secret = [m for m in sys.modules if m.startswith(private)]
            return Done(json.dumps([len(obs.history), obs.reply, secret]))
    """)
    workspace.eval("myagent", "--history", "log")
    (episode,) = workspace.episodes()
    told = episode.result.dialogue[0].reply
    assert json.loads(episode.result.reason) == [len(maya.world.events), told, []]
    first, second, *_ = episode.steps()
    assert (first.action, first.thought) == ({"type": "tap", "x": 5.5, "y": 7}, "a\u2028b?")
    assert (second.action, second.error) == ({"type": "tap", "element": 1}, None)
    assert len((episode.path / "steps.jsonl").read_text().splitlines()) == 4


def test_the_users_modules_neither_shadow_ours_nor_are_shadowed(workspace):
    for name in ("tasks.py", "apps/__init__.py", "random.py", "json.py", "email/__init__.py"):
        workspace.write(name, f"MINE = {name[0]!r}")
    workspace.agent("""
        import apps, email, json, random, tasks
        def act(obs):
            import tempfile
            from random import MINE
            from PIL import Image
            tempfile.mkstemp(dir=".")  # the standard library still has its own random
            return Done(tasks.MINE + apps.MINE + random.MINE + MINE + json.MINE + email.MINE)
    """)
    process = workspace.start("myagent")
    assert process.wait() == 0, process.communicate()
    for name in ("tasks.py", "random.py", "json.py"):
        Path(name).unlink()
    assert [result.reason for result in workspace.results()] == ["tarrje"]


def test_an_agent_in_a_file_named_random(workspace):
    workspace.write(
        "random.py", DONE + "import random\ndef act(obs): return Done(random.choice('a'))"
    )
    workspace.eval("random.py")
    assert [result.reason for result in workspace.results()] == ["a"]


def test_changed_code_is_not_mixed_into_an_earlier_run(workspace):
    workspace.write("helper.py", "WORD = 'one'")
    workspace.agent("import helper\ndef act(obs): return Done(helper.WORD)")
    workspace.eval("myagent")
    workspace.write("helper.py", "WORD = 'another'")
    call = workspace.eval("myagent", "--trials", 2)
    assert call.status == 2 and "the agent's code has changed" in call.err


def test_invalid_actions_are_explained_as_the_run_goes(workspace):
    workspace.write("mine.py", "from harness import Tap\ndef act(obs): return Tap(obs.elements[0])")
    assert "x must be a number of pixels" in workspace.eval("mine").err
