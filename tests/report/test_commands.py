import csv
import json
import shutil
from dataclasses import replace

import pytest

from harness import plugins
from harness.run.folder import RunFolder


@pytest.fixture(scope="module")
def runs(evaluate):
    return evaluate("noop", "--tasks", "rides"), evaluate("oracle", "--tasks", "rides")


def edit(folder, **settings):
    info = json.loads((folder / "run.json").read_text())
    info["settings"] |= settings
    (folder / "run.json").write_text(json.dumps(info))
    return folder


def test_compare_names_the_winner_and_the_tasks(runs, harness):
    weak, strong = (run.path for run in runs)
    found = json.loads(harness("compare", weak, strong, "--json").out)
    assert found["winner"] == "B" and found["metrics"]["success"]["value"] == 1
    assert {change["task"] for change in found["fixed"]} == set(runs[0].info.plan.tasks)
    backwards = harness("compare", strong, weak).out
    assert "Broken in B" in backwards and "A is ahead" in backwards and "privileged" in backwards
    assert "No winner" in harness("compare", weak, weak).out


def test_another_protocol_and_missing_episodes_are_marked(runs, harness, copy):
    capped = edit(copy(runs[0]), max_steps=20)
    shutil.rmtree(next((capped / "episodes").iterdir()))
    compared = harness("compare", runs[0].path, capped).out
    assert "max_steps is 20" in compared and "B is incomplete" in compared
    for form in ("md", "csv", "latex", "json"):
        table = harness("report", runs[0].path, capped, "--format", form).out.replace("\\", "")
        assert "max_steps is 20" in table and "Incomplete" in table
        assert "comparable" not in harness("report", *(r.path for r in runs), "--format", form).out


def test_a_name_stays_text_in_every_table(varied, harness, copy):
    folder = edit(copy(varied), agent="=a|b_c & \\input{x}")
    assert r"| =a\|b\_c \& \\input{x} (1) | 12 |" in harness("report", folder).out
    latex = harness("report", folder, "--format", "latex").out
    assert r"=a\textbar{}b\_c \& \textbackslash{}input\{x\}$^{(1)}$ & 12 &" in latex
    assert r"\resizebox{\linewidth}" in latex  # at full size it is twice a page's width
    (row,) = csv.DictReader(harness("report", folder, "--format", "csv").out.splitlines())
    assert row["agent"].startswith("'=") and row["pass^12"] == "0.0"
    assert float(row["clean_success"]) == float(row["cost"]) == pytest.approx(1 / 12)


def test_an_agents_format_in_the_config_file_is_no_table_format(
    varied, harness, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "harness.toml").write_text('format = "ui-tars"')
    assert harness("report", varied.path).status == 0


def change_task(monkeypatch, change):
    tasks = plugins.suites()["core"].definitions
    old = tasks["food.usual_dinner"]
    monkeypatch.setitem(tasks, old.id, replace(old, write=lambda scene: change(old.write(scene))))


def test_a_fixed_checker_gives_new_scores_and_keeps_the_old(varied, harness, monkeypatch, tmp_path):
    assert "0 verdicts changed" in harness("rescore", varied.path).out
    change_task(monkeypatch, lambda task: replace(task, allow=task.expect))
    done = harness("rescore", varied.path, "--out", tmp_path / "new")
    assert done.status == 0 and "1 verdict changed" in done.out
    new, twice = RunFolder(tmp_path / "new"), varied.by["side_effect"].result.id
    assert new.episode(twice).result.success and not varied.episode(twice).result.success
    assert "rescored_tasks" in new.info.versions and (new.path / "report.html").exists()
    assert harness("rescore", varied.path, "--out", varied.path).status == 2


def test_an_episode_is_not_judged_by_an_instruction_it_never_had(varied, harness, monkeypatch):
    change_task(monkeypatch, lambda task: replace(task, instruction="Order lunch."))
    done = harness("rescore", varied.path)
    assert done.status == 1 and "0 scored, 12 errors" in done.out and "instruction" in done.err


def test_export_pairs_each_action_with_what_came_before_it(varied, harness, tmp_path):
    harness("export", varied.path, "--only", "clean_success", "--out", tmp_path / "a.jsonl")
    (line,) = map(json.loads, (tmp_path / "a.jsonl").read_text().splitlines())
    episode, steps = varied.by["clean"], line["steps"]
    assert [step["action"] for step in steps] == [step.action for step in episode.steps()]
    assert steps[0]["observation"]["elements"][0]["label"] == episode.start().view.elements[0].label
    ask = next(step["step"] for step in steps if step["action"]["type"] == "ask")
    replies = [step["observation"]["reply"] for step in steps[ask : ask + 2]]
    assert replies == [None, episode.result.dialogue[0].reply]
