import json
import os
import subprocess
import sys
import textwrap
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.cli import main
from harness.run import runner
from harness.run.folder import RunFolder

QUICK = ("--device", "text", "--matcher", "keywords")


@dataclass
class Call:
    status: int
    out: str
    err: str


class Workspace:
    """A user's folder, from which the command is called."""

    def __init__(self, path, capsys):
        self.path, self._capsys, self.started = path, capsys, []

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(textwrap.dedent(text))

    def agent(self, text):
        self.write("myagent.py", "import os, time\nfrom harness import *\n" + textwrap.dedent(text))

    def call(self, *arguments):
        status = main([str(argument) for argument in arguments])
        return Call(status, *self._capsys.readouterr())

    def eval(self, agent, *more, tasks="food.usual_dinner", out="run"):
        return self.call("eval", *QUICK, "--agent", agent, "--tasks", tasks, "--out", out, *more)

    def start(self, agent, *more, tasks="food.usual_dinner", out="run", **how):
        """The same as `eval`, in a process of its own."""
        call = ["eval", *QUICK, "--agent", agent, "--tasks", tasks, "--out", out, *map(str, more)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self.started.append(
            subprocess.Popen([sys.executable, "-m", "harness", *call], **pipes, **how)
        )
        return self.started[-1]

    def episodes(self, out="run"):
        return list(RunFolder(out).episodes())

    def results(self, out="run"):
        return [episode.result for episode in self.episodes(out)]

    def summary(self, out="run"):
        return json.loads(Path(out, "summary.json").read_text())

    def records(self, out="run"):
        files = (path for path in Path(out, "episodes").rglob("*") if path.is_file())
        return {str(path.relative_to(out)): path.read_bytes() for path in files}

    @staticmethod
    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)

    @staticmethod
    def is_running(pid):
        try:
            os.kill(pid, 0)
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except ProcessLookupError:
            return False
        except FileNotFoundError:
            return not Path("/proc").exists()


@pytest.fixture
def workspace(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HARNESS_URL", raising=False)
    monkeypatch.setattr(runner, "RETRY_PAUSE", 0)
    yield (workspace := Workspace(tmp_path, capsys))
    for process in workspace.started:
        process.kill()
        process.communicate()


@pytest.fixture
def playing(monkeypatch):
    """Makes `--agent scripted` play with the given function."""
    from contextlib import asynccontextmanager
    from types import SimpleNamespace

    from harness.agents.base import Agent, shared
    from harness.run.kinds import AGENT_KINDS

    def install(play, **about):
        @asynccontextmanager
        async def opened(*_):
            yield Agent(shared(SimpleNamespace(play=play)), **about)

        monkeypatch.setitem(AGENT_KINDS, "scripted", SimpleNamespace(open=opened, flags=None))

    return install
