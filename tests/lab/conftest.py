import json
from pathlib import Path

import pytest

from harness.cli import main
from harness_lab.logs.reading import read_logs


@pytest.fixture
def lab(tmp_path, monkeypatch, capsys):
    """Calls `harness lab` in an empty folder. Gives what it printed, as JSON after --json."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)

    def call(line, status=0, **files):
        for name, text in files.items():
            Path(".".join(name.rsplit("_", 1))).write_text(text)
        assert main(["lab", *line.split()]) == status, capsys.readouterr().err
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in line else out

    return call


@pytest.fixture(scope="session")
def simulated(tmp_path_factory):
    """The folder of one small simulation."""
    out = tmp_path_factory.mktemp("lab") / "run"
    call = "lab simulate --persona seed:1-20 --visits 8 --recommender random --out"
    assert main([*call.split(), str(out)]) == 0
    return out


@pytest.fixture(scope="session")
def log(simulated):
    return read_logs([str(simulated)])
