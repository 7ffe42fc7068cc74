"""Suites as users meet them: listed, played, named in every table, and declared by packs."""

import json
import shutil
from pathlib import Path

import pytest

import harness
from harness import plugins
from harness.results import RunFolder
from harness.run import versions
from tests.run.conftest import workspace  # noqa: F401

PACK = """
    from harness.sdk import Case, Suite
    from harness_tasks.clock import oven_timer
    from harness_tasks.food import usual_dinner

    TINY = Suite("tiny", [oven_timer], version=3, personas=["omar"], trials=2)

    def twins(seed):
        for task in (oven_timer, usual_dinner):
            for number in (seed + 1, seed + 2):
                yield Case(task.id, f"seed:{number}", cluster="all", pair=task.name)

    TWINS = Suite("twins", [oven_timer, usual_dinner], draw=twins)
"""


@pytest.fixture
def call(workspace):  # noqa: F811
    workspace.write("mine.py", PACK)

    def call(line, status=0):
        done = workspace.call(*line.split(), "--pack", "mine.py")
        assert done.status == status, done.err
        return done.err if status else done.out

    yield call
    plugins.use_packs([])


def test_core_is_the_default_and_holds_every_task(workspace):  # noqa: F811
    listed = {row["name"]: row for row in json.loads(workspace.call("suites", "--json").out)}
    assert list(listed["core"]) == ["name", "version", "episodes", "fingerprint"]
    assert listed["core"]["episodes"] == 130
    assert plugins.suites()["core"].definitions == plugins.tasks()
    assert "Did you mean 'core'?" in workspace.call("tasks", "--suite", "cor").err


def test_a_run_says_whether_it_is_standard_and_every_table_follows(call):
    play = "eval --suite tiny --agent noop"
    assert "tiny v3, standard" in call(f"{play} --out a")
    stamp = json.loads(Path("a/run.json").read_text())["suite"]
    assert (stamp["name"], stamp["version"], stamp["standard"]) == ("tiny", 3, True)
    assert [episode.result.id for episode in RunFolder("a").episodes()] == [
        f"clock.oven_timer--omar--{trial}" for trial in (0, 1)
    ]
    call(f"{play} --out b --trials 1 --max-steps 20 --device text")
    how = "other trials, --max-steps 20, --device text"
    assert ", ".join(RunFolder("b").info.suite.departures) == how
    assert how in Path("b/report.html").read_text() and how in call("compare a b")
    for form in ("md", "latex", "csv", "json"):
        table = call(f"report a b --format {form}")
        assert table.count("tiny v3") == 2 and table.count(f"Not standard: {how}") == 1
    assert "Give --suite tiny" in call("eval --agent noop --tasks clock --out a", status=2)


def test_a_drawn_suite_is_a_list_of_pairs_with_their_clusters(call):
    play = "eval --suite twins --agent oracle --device text --matcher keywords"
    call(f"{play} --limit 1 --seed 4 --out run")
    run = RunFolder("run")
    assert [episode[:2] for episode in run.info.plan.episodes] == [
        ("clock.oven_timer", "seed:5"),
        ("clock.oven_timer", "seed:6"),
    ]
    assert {"2 of its 4 cases", "--seed 4"} <= set(run.info.suite.departures)
    call(f"{play} --seed 4 --out run")
    results = [episode.result for episode in RunFolder("run").episodes()]
    assert [result.pair for result in results] == ["oven_timer", "usual_dinner"] * 2
    # One cluster is one observation; the two tasks would have counted as two.
    low = json.loads(Path("run/summary.json").read_text())["metrics"]["success"]["low"]
    assert low == pytest.approx(1 / (1 + 1.96**2), abs=0.001)
    assert "4 of 4 proofs hold" in call("verify --suite twins --matcher keywords")
    assert "does not take --sessions" in call(f"{play} --sessions 2", status=2)


def test_a_change_to_a_task_moves_the_fingerprint(call, monkeypatch):
    (row,) = json.loads(call("suites --suite tiny --json"))
    suite = plugins.suites()["tiny"]
    monkeypatch.setitem(vars(suite), "fingerprint", row["fingerprint"])
    call("suites --suite tiny --check")
    monkeypatch.setitem(vars(suite.definitions["clock.oven_timer"]), "max_steps", 59)
    assert "declare version 4" in call("suites --suite tiny --check", status=1)


def test_the_reports_style_is_no_part_of_a_runs_versions(tmp_path, monkeypatch):
    copy = shutil.copytree(Path(harness.__file__).parent, tmp_path / "harness")
    monkeypatch.setattr(harness, "__file__", str(copy / "__init__.py"))
    before = versions.versions()
    (copy / "report/static/report.css").write_text("p { color: red }")
    assert versions.versions() == before
    (copy / "phone/static/page.css").write_text("p { color: red }")
    assert versions.versions() != before
