"""What the docs show must run, and what they count must be so."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness import plugins
from harness.task.definition import TaskDefinition
from harness.verify import prove

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def first_block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_counts_right(maya):
    text = " ".join(PAGES[0].read_text().split())
    assert set(re.findall(r"(\d+) apps", text)) == {str(len(plugins.apps()))}
    assert f"one of {len(plugins.tasks())} vague requests" in text
    assert f"history of {len(maya.world.events):,} events" in text


def test_the_readmes_agent_runs(tmp_path):
    (tmp_path / "myagent.py").write_text(first_block("README.md", "python"))
    call = (
        "eval --agent myagent --tasks food.usual_dinner --device text --matcher keywords --out run"
    )
    subprocess.run([sys.executable, "-m", "harness", *call.split()], cwd=tmp_path, check=True)
    (result,) = (tmp_path / "run").glob("episodes/*/result.json")
    assert '"ending": "done"' in result.read_text()


async def test_the_example_task_is_proven(maya, phone, user_for):
    names = {}
    exec(first_block("docs/writing-tasks.md", "python"), names)
    (example,) = (value for value in names.values() if isinstance(value, TaskDefinition))
    assert (await prove(example, maya, phone, user_for)).flaws == ()


def test_the_example_persona_loads(tmp_path):
    (tmp_path / "ada.yaml").write_text(first_block("docs/apps-and-personas.md", "yaml"))
    assert plugins.persona_source().load(str(tmp_path / "ada.yaml")).name == "Ada Brennan"
