"""--ray, on a real cluster of several nodes."""

import io
import os
import socket
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import httpx2
import pytest

from harness.errors import UsageError
from harness.run import shipping
from harness.run.folder import RunFolder

pytest.importorskip("ray")


@pytest.fixture(autouse=True)
def ray_stays_on_this_machine(monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as home:  # short, for the paths of Ray's sockets
        # With this file present, Ray does not look for its cloud at metadata addresses.
        Path(home, "ray_bootstrap_config.yaml").write_text("max_workers: 0")
        for name in ("HOME", "RAY_TMPDIR", "TMPDIR"):
            monkeypatch.setenv(name, home)
        monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # loopback, on any system
        monkeypatch.setenv("RAY_AUTH_MODE", "token")
        yield home


@pytest.fixture
def cluster(ray_stays_on_this_machine):
    script = [sys.executable, Path(__file__).with_name("ray_cluster.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(script, cwd=ray_stays_on_this_machine, **pipes) as process:
        process.address = process.stdout.readline().strip()
        assert process.address.startswith("127.0.0.1:")
        yield process


@pytest.mark.skipif("SLOW_TESTS" not in os.environ, reason="slow; set SLOW_TESTS to run it")
def test_a_server_outlives_a_node(workspace, cluster):
    workspace.call("new", "task", "mine.pizza")
    call = "serve --pack my_pack --tasks mine.* --device text --matcher keywords --port 0 --ray"
    command = [sys.executable, "-m", "harness", *call.split(), cluster.address]
    workspace.started.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    url = server.stdout.readline().split()[3].rstrip(",")
    with httpx2.Client(base_url=url, timeout=None) as http:

        def step(episode, name):
            action = {"type": "open_app", "name": name}
            return http.post("step", json={"episode": episode, "action": action}).json()

        people = ({"options": {"persona": name}} for name in ("maya", "seed:1"))
        episodes = [http.post("reset", json=body).json()["episode"] for body in people]
        assert [step(episode, "food")["info"]["task"] for episode in episodes] == ["mine.pizza"] * 2
        print("kill", file=cluster.stdin, flush=True)
        steps = 1
        while not any(own["lost"] for own in http.get("status").json()["workers"]):
            steps += 1
            assert [step(own, "mail")["observation"]["step"] for own in episodes] == [steps] * 2
            time.sleep(0.5)
    server.terminate()
    assert server.wait() == 130


def test_losing_a_node_midway_changes_no_record(workspace, cluster, tmp_path_factory):
    signs = tmp_path_factory.mktemp("signs")
    workspace.write("lib/words.txt", "What time?")
    workspace.agent(f"""
        def act(obs):
            if obs.step:
                return Done(obs.reply)
            open(f"{signs}/{{os.getpid()}}", "w").write(os.getcwd())
            while not os.path.exists("{signs}/go"):
                time.sleep(0.05)
            return Ask(open("lib/words.txt").read())
    """)
    run = workspace.start("myagent", "--trials", 12, "--ray", cluster.address)
    workspace.wait_until(lambda: len(list(signs.iterdir())) == 2 or run.poll() is not None)
    assert run.poll() is None, run.communicate()
    pids = [int(sign.name) for sign in signs.iterdir()]
    print("kill", file=cluster.stdin, flush=True)
    workspace.wait_until(lambda: not all(map(workspace.is_running, pids)))
    folders = {sign.read_text() for sign in signs.iterdir()}
    assert len(folders) >= 2 and str(workspace.path) not in folders
    (signs / "go").touch()
    out, err = run.communicate()
    assert run.returncode == 0 and "Ray cluster of 2 CPUs" in out and "NodeLost" in err, err
    workspace.wait_until(lambda: not any(map(workspace.is_running, pids)))
    workspace.eval("myagent", "--trials", 12, out="local")
    assert workspace.records() == workspace.records(
        "local"
    ) and workspace.summary() == workspace.summary("local")
    assert RunFolder("run").trial(workspace.results()[0]).id == "food.usual_dinner"


def test_an_address_without_a_cluster_is_refused(workspace):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        call = workspace.eval("noop", "--ray", f"127.0.0.1:{unused.getsockname()[1]}")
    assert call.status == 2 and "No Ray cluster answers" in call.err
    assert "HOST:PORT" in workspace.eval("noop", "--ray", "local").err


def test_what_is_sent_to_the_nodes(workspace, monkeypatch):
    left = (".env", ".git/HEAD", "env/pyvenv.cfg", "old/run.json", "old/summary.json")
    for name in ("myagent.py", "prompts/a.txt", *left):
        workspace.write(name, "12345")
    Path("prompts/loop").symlink_to("..")
    sent = zipfile.ZipFile(io.BytesIO(shipping.pack(workspace.path))).namelist()
    assert sent == ["myagent.py", "prompts/a.txt"]
    monkeypatch.setattr(shipping, "MAX_BYTES", 9)
    with pytest.raises(UsageError, match=r"prompts/a\.txt"):
        shipping.pack(workspace.path)
