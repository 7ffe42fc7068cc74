import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.cli import main
from tests.docs.pages import blocks

QUICK = """
matcher = "keywords"
[eval]
device = "text"
limit = 1
[lab]
visits = 1
warm-up = 1
[verify]
tasks = "food.usual_dinner"
"""
"""Defaults only: whatever a page's command says itself still holds."""


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("docs") / "run"
    call = "eval --agent noop --tasks food.usual_dinner --device text --matcher keywords --out"
    assert main([*call.split(), str(out)]) == 0
    return out


class Reader:
    """Somebody who has saved the README's agent, and follows a page."""

    def __init__(self, sample_run):
        self._sample_run = sample_run
        Path("myagent.py").write_text(blocks("python")[0].text)
        Path("harness.toml").write_text(QUICK)

    def make_runs_named_in(self, text):
        for name in re.findall(r"(?<!--out )\bruns/\w+", text):
            if not Path(name).exists():
                shutil.copytree(self._sample_run, name)

    def call(self, *words):
        self.make_runs_named_in(" ".join(words))
        if "--pack" in words:  # its tables would stay declared in this process
            status = subprocess.run([sys.executable, "-m", "harness", *words]).returncode
        else:
            status = main(words)
        assert status == 0, f"harness {' '.join(words)}"


@pytest.fixture
def reader(sample_run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HARNESS_URL", raising=False)
    return Reader(sample_run)
