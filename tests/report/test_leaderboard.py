import csv
import json
import shutil
from pathlib import Path

import pandas
import pytest
from playwright.async_api import expect

from harness.results import episode_rows, fact_rows

TASKS = 40
HOSTILE = "<img src=x> a|b"


@pytest.fixture(scope="module")
def entrants(evaluate, tmp_path_factory):
    """Bundles of runs that are clean on so many of the same tasks."""
    from tests.report.conftest import call

    blank, folder = evaluate("noop", "--tasks", "*", "--limit", TASKS), tmp_path_factory.mktemp("b")

    def bundle(name, clean, *, lose=False, **settings):
        run = shutil.copytree(blank.path, folder / f"run{len([*folder.iterdir()])}")
        for number, path in enumerate(sorted(run.glob("episodes/*/result.json"))):
            scores = {"clean_success": number < clean, "usage": {"cost": clean / 100}}
            path.write_text(json.dumps(json.loads(path.read_text()) | scores))
        if lose:
            shutil.rmtree(path.parent)
        info = json.loads((run / "run.json").read_text())
        info["settings"] |= settings
        (run / "run.json").write_text(json.dumps(info))
        assert call("bundle", run, "--name", name, "--out", f"{run}.gz").status == 0
        return f"{run}.gz"

    return [
        bundle("Weak", 5),
        bundle("Best", 30),
        bundle(HOSTILE, 28),
        bundle("Script", 40, privileged=True),
        bundle("Unfinished", 39, lose=True),
        bundle("Capped", 35, max_steps=20),
    ]


async def test_ranks_tie_on_noise_and_marks_show(entrants, harness, tmp_path, page):
    assert harness("leaderboard", *entrants, entrants[0], "--out", tmp_path).status == 0
    (table,) = tmp_path.glob("core-v*.md")
    rows = [line.strip("| ").split(" | ") for line in table.read_text().splitlines()]
    assert [(row[0], row[1], row[-2]) for row in rows if row[-1].startswith("`")] == [
        ("(1)", "Script", "privileged, not standard"),
        ("1", "Best", "not standard"),
        ("1", r"\<img src=x\> a\|b", "not standard"),
        ("3", "Weak", "not standard"),
        ("–", "Unfinished", "partial, not standard"),
        ("1", "Capped", "not standard"),
    ]
    await page.goto((tmp_path / "index.html").as_uri())
    await expect(page.locator(".ranks")).to_have_count(2)
    await expect(page.locator(".ranks").first).to_contain_text(HOSTILE)
    await expect(page.locator(".notice")).to_contain_text("not replayed")
    await expect(page.locator(".tradeoff circle")).to_have_count(8)
    assert await page.locator("img, script").count() == 0


def test_with_check_an_invented_score_gets_no_board(entrants, harness, tmp_path):
    done = harness("leaderboard", entrants[0], "--check", "--out", tmp_path / "board")
    assert done.status == 1 and "clean_success is true" in done.err
    assert not (tmp_path / "board").exists()


def test_columns_are_chosen_and_rows_named(entrants, harness):
    header, _, row = harness("report", entrants[1], "--columns", "cost, Success").out.split("\n")[
        :3
    ]
    assert (header, row) == ("| Agent | Cost (\\$) | Success |", "| Best (1) | 0.3000 | 0.0 |")
    table = harness("report", entrants[1], "--columns", "clean_success", "--format", "csv").out
    (cells,) = csv.DictReader(table.splitlines())
    assert (cells["name"], cells["clean_success"]) == ("Best", "0.75") and "steps" not in cells
    assert "Did you mean 'steps'" in harness("leaderboard", entrants[1], "--columns", "step").err


def test_pandas_takes_the_rows_as_they_are(varied, paired, entrants):
    episodes = pandas.DataFrame(episode_rows(varied, str(paired.path), Path(entrants[1])))
    assert episodes.groupby("name").size().to_dict() == {"scripted": 12, "defaults": 2, "Best": 40}
    assert episodes[episodes.name == "Best"].clean_success.mean() == 0.75
    assert episodes.pair_success.dropna().tolist() == [False, False]
    facts = pandas.DataFrame(fact_rows(varied))
    summary = json.loads((varied.path / "summary.json").read_text())
    assert facts.outcome.value_counts().to_dict() == {
        k: n for k, n in summary["outcomes"].items() if n
    }
    assert not facts.duplicated().any() and not episodes.duplicated().any()  # Every cell is flat.
