"""The Python, persona files and settings that the docs show all work."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.docs.pages import blocks


def each(language):
    return pytest.mark.parametrize("block", blocks(language), ids=lambda block: block.place)


@each("python")
def test_python(block, reader):
    compile(block.text, block.place, "exec")
    if not block.runs:
        return
    Path("example.py").write_text(block.text)
    if task_ids := re.findall(r'^@task\(\s*"([^"]+)"', block.text, re.MULTILINE):
        reader.call("verify", "--pack", "example.py", "--tasks", ",".join(task_ids))
    elif "def act(" in block.text:
        sessions = ("--sessions", "2") * ("def reflect(" in block.text)
        study = ("--study", "30") * ("obs.studying" in block.text)
        reader.call("eval", "--agent", "example", "--tasks", "food.usual_dinner", *sessions, *study)
        (summary,) = Path("runs").glob("*/summary.json")
        summary = json.loads(summary.read_text())
        assert summary["endings"]["done"] == summary["planned"]
    else:
        reader.make_runs_named_in(block.text)
        subprocess.run([sys.executable, "example.py"], check=True)


@each("yaml")
def test_persona_files(block, reader):
    Path("example.yaml").write_text(block.text)
    reader.call("persona", "example.yaml")


@each("toml")
def test_settings(block, reader):
    assert tomllib.loads(block.text)
    if "harness.toml" in block.lead:
        Path("harness.toml").write_text(block.text)
        reader.call("apps")  # every command refuses a key that none of them has
