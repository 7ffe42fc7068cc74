import json
import shlex
import shutil
import sys
import textwrap
from pathlib import Path

import pytest

from harness import plugins
from harness.agents.program import player
from harness.llm import endpoint
from tests.emulator.adb_server.rig import _require
from tests.run.conftest import workspace  # noqa: F401

CLIENT = """
import json, os, sys, time, urllib.error, urllib.request

def call(path, body=None, url=os.environ["HARNESS_URL"]):
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        with urllib.request.urlopen(url + path, data) as response:
            text = response.read().decode()
            return json.loads(text) if text.startswith("{") else text
    except urllib.error.HTTPError as refusal:
        return refusal.code
"""


@pytest.fixture(autouse=True)
def _stay_on_loopback(request, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(endpoint, "FIRST_PAUSE", 0)
    if "adb" not in request.fixturenames:
        monkeypatch.setattr(player, "entry_points", lambda group: [])


@pytest.fixture
def adb():
    _require(shutil.which("adb"), "adb")


@pytest.fixture
def program(workspace):  # noqa: F811
    """Writes a Python program that has `call(path, body)`, and gives its `--agent`."""

    def write(text, arguments=""):
        workspace.write("program.py", CLIENT + textwrap.dedent(text))
        return f"cmd:{shlex.quote(sys.executable)} -S program.py {arguments}"

    return write


@pytest.fixture
def usual(maya):
    """The restaurant, the dish and the tip."""
    facts = plugins.tasks()["food.usual_dinner"].build(maya).facts
    return [fact.type.label(fact.value) for fact in facts if fact.kind == "inferable"]


@pytest.fixture
def kept():
    """A file of the run's only episode; steps are decoded."""

    def read(name):
        (path,) = Path("run/episodes").glob(f"*/{name}")
        text = path.read_text()
        return list(map(json.loads, text.splitlines())) if name.endswith(".jsonl") else text

    return read
