from pathlib import Path

import pytest

from harness.cli import main
from harness.run import runner
from harness.run.folder import RunFolder


@pytest.fixture
def live(tmp_path, monkeypatch, capsys):
    """Runs `harness eval --sessions`, and gives each episode's result and session record."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runner, "RETRY_PAUSE", 0)

    def run(agent, sessions, *more, out="run", status=0):
        quick = ["--device", "text", "--matcher", "keywords", "--out", out]
        call = ["eval", "--agent", agent, "--sessions", sessions, *quick, *more]
        assert main(list(map(str, call))) == status
        if status == 2:
            return capsys.readouterr().err
        return [(episode.result, episode.session()) for episode in RunFolder(out).episodes()]

    return run


@pytest.fixture
def files():
    def read(out):
        found = (path for path in Path(out, "episodes").rglob("*") if path.is_file())
        return {str(path.relative_to(out)): path.read_bytes() for path in found}

    return read
