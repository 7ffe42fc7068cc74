"""Runs and persona files of format 1 keep opening whole. format_1/README.md describes them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import av
import pytest
import yaml
from starlette.testclient import TestClient

from harness.cli import main
from harness.report.viewer import viewer
from harness.results import RunFolder

STORED = Path(__file__).with_name("format_1")
each_run = pytest.mark.parametrize("name", ["run", "sessions"])


@pytest.fixture
def harness(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path.resolve() / "copy"))

    def call(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        return err if status else out

    return call


def cut_down(new, old):
    """The new value without the keys that have been added since the old."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: cut_down(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [cut_down(*pair) for pair in zip(new, old, strict=True)]
    return new


def test_python_reads_it():
    run = RunFolder(STORED / "run")
    clean, failed = run.episodes()
    assert clean.result.clean_success and clean.result.dialogue[0].asked == ("counter",)
    assert (failed.result.facts[0].expected, failed.result.facts[0].got) == ("Jasmine", "Chai")
    assert [step.step for step in failed.steps() if step.error] == [2]
    assert all((clean.path / view.frame).is_file() for view in clean.views())
    assert clean.output() == "Starting.\n"
    assert run.error(failed.result.id).attempts[0].kind == "EndpointError"


@each_run
def test_the_report_has_every_step(harness, name):
    harness(f"report {name} --format html")
    for episode in RunFolder(name).episodes():
        assert episode.result.id in Path(name, "report.html").read_text()
        page = Path(name, "report", f"{episode.result.id}.js").read_text()
        assert "Ordered one Jasmine for the Harbor counter" in page and "Next is New order." in page


def test_the_viewer_serves_it():
    client, episode = TestClient(viewer(STORED / "run")), "tea.usual--maya--1"
    assert episode in client.get("/").text
    assert "Chai" in client.get(f"/report/{episode}.js").text
    assert client.get(f"/episodes/{episode}/frames/006.png").content.startswith(b"\x89PNG")


@each_run
def test_tables_and_comparisons_give_the_stored_scores(harness, name):
    stored = json.loads(Path(name, "summary.json").read_text())["metrics"]
    compared = json.loads(harness(f"compare {name} {name} --json"))["metrics"]
    assert {key: compared[key]["a"] for key in stored} == {k: m["value"] for k, m in stored.items()}
    assert "| myagent | 2 |" in harness(f"report {name}")


def test_the_video_has_every_step(harness):
    (path,) = harness("replay run --failed").splitlines()
    with av.open(path) as video:
        assert (
            len(list(video.decode(video=0)))
            > RunFolder("run").episode(Path(path).stem).result.steps
        )


def test_the_export_keeps_its_keys_and_values(harness):
    text = (harness("export run") + harness("export sessions")).replace(f"{Path.cwd()}/", "")
    new, old = (
        [*map(json.loads, t.splitlines())] for t in (text, Path("export.jsonl").read_text())
    )
    assert cut_down(new, old) == old


@each_run
def test_its_pack_scores_it_the_same(harness, name):
    assert "--pack" in harness(f"rescore {name}", status=2)
    # In another process, since the pack's tables would stay declared in this one.
    call = [sys.executable, "-m", "harness", "rescore", name, "--pack", "tea.py", "--out", "again"]
    done = subprocess.run(call, capture_output=True, text=True)
    assert done.returncode == 0 and "0 verdicts changed" in done.stdout, done.stderr
    assert len(list(RunFolder("again").episodes())) == 2


def test_the_persona_file_loads_with_every_entry_as_written(harness):
    written = yaml.safe_load(Path("persona.yaml").read_text("utf-8"))
    assert written.pop("format") == 1
    assert cut_down(yaml.safe_load(harness("persona persona.yaml --yaml")), written) == written
    assert json.loads(harness("persona persona.yaml --json"))["name"] == written["identity"]["name"]


def test_a_persona_files_added_history_is_lived(harness):
    written = yaml.safe_load(Path("shopper.yaml").read_text("utf-8"))["history"]
    assert yaml.safe_load(harness("persona shopper.yaml --yaml"))["history"] == written
    plain, shopper = (
        json.loads(harness(f"persona {who} --json"))["events"] for who in ("seed:7", "shopper.yaml")
    )
    assert shopper >= plain + len(written)
