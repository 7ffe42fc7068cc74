"""A pack's tables stay declared once it is imported, so apps are loaded in other processes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness import plugins
from harness.errors import UsageError
from harness.run.folder import RunFolder
from harness.run.shipping import shipped_packs

KEYWORDS = ("--matcher", "keywords")


@pytest.fixture(autouse=True)
def _no_pack_stays():
    yield
    plugins.use_packs(())


def test_a_new_app_and_task_are_proved_in_worker_processes(workspace):
    assert workspace.call("new", "task", "late-snack", "--pack", "my own").status == 0
    assert workspace.call("new", "app", "Tea Bar", "--pack", "my own").status == 0
    workspace.write("harness.toml", 'pack = "my own"')
    verify = ["verify", "--tasks", "tea_bar.*,food.late_snack", "--workers", "2", *KEYWORDS]
    done = subprocess.run(
        [sys.executable, "-m", "harness", *verify], capture_output=True, text=True
    )
    assert "2 of 2 proofs hold" in done.stdout, done


def test_usual_v1_plays_a_pack(workspace):
    gymnasium = pytest.importorskip("gymnasium")
    workspace.call("new", "task", "mine.pizza")
    quick = {"device": "text", "matcher": "keywords"}
    with gymnasium.make("harness.gym:Usual-v1", packs="my_pack", tasks="mine.*", **quick) as env:
        assert env.reset()[1]["task"] == "mine.pizza"
        with pytest.raises(UsageError, match="other packs"):
            gymnasium.make("harness.gym:Usual-v1", **quick)


def test_a_run_records_its_pack(workspace):
    workspace.call("new", "task", "mine.pizza")
    assert workspace.eval("oracle", "--pack", "my_pack", tasks="mine.*").status == 0
    assert workspace.results()[0].clean_success
    assert json.loads(Path("run/run.json").read_text())["versions"]["pack:my_pack"]
    assert shipped_packs(workspace.path) == ("my_pack",)
    with pytest.raises(UsageError, match="Move the pack"):
        shipped_packs(workspace.path / "run")

    with Path("my_pack/tasks/pizza.py").open("a") as task:
        task.write("# changed\n")
    assert "pack:my_pack" in workspace.eval("oracle", "--pack", "my_pack", tasks="mine.*").err
    assert "No task matches" in workspace.call("tasks", "--tasks", "mine.*").err
    with pytest.raises(UsageError, match="--pack"):
        RunFolder("run").scenario(workspace.results()[0])
    with pytest.raises(UsageError, match="--pack"):
        RunFolder("run").journal(workspace.episodes()[0])


def test_a_new_agent_runs_as_a_new_persona(workspace):
    assert (
        workspace.call("new", "agent").status
        == workspace.call("new", "persona", "Ada Quill").status
        == 0
    )
    assert "name: Ada Quill" in Path("ada_quill.yaml").read_text()
    assert workspace.eval("myagent", "--persona", "ada_quill.yaml").status == 0
    (result,) = workspace.results()
    assert (result.ending, result.steps, len(result.dialogue)) == ("done", 4, 1)


def test_nothing_is_overwritten(workspace):
    workspace.write("myagent.py", "mine")
    assert "exists" in workspace.call("new", "agent").err
    assert Path("myagent.py").read_text() == "mine"


@pytest.mark.parametrize(
    "call",
    [
        "app food",
        "task food.usual_dinner",
        "agent oracle",
        "agent ../up",
        "persona /x",
        "app class",
    ],
)
def test_a_bad_name_writes_nothing(workspace, call):
    assert workspace.call("new", *call.split()).status == 2
    assert not list(workspace.path.iterdir())


@pytest.mark.parametrize("pack", ["json", "json/broken.py"])
def test_a_broken_pack_is_shown_where_it_breaks(workspace, pack):
    workspace.write("json/broken.py", "import json\njson.loads('{}')['absent']\n")
    call = workspace.call("apps", "--pack", pack)
    assert call.status == 2 and 'broken.py", line 2' in call.err and "KeyError" in call.err


def test_a_bug_in_a_packs_solution_is_shown_without_the_engines_frames(workspace):
    workspace.call("new", "task", "mine.slip")
    task = Path("my_pack/tasks/slip.py")
    task.write_text(task.read_text().replace("flows.order(phone,", "phone.order("))
    call = workspace.call("verify", "--pack", "my_pack", "--tasks", "mine.slip", *KEYWORDS)
    assert call.status == 2 and call.err.count('File "') == 1 and "slip.py" in call.err
    assert "no attribute 'order'" in call.err and "proving mine.slip for maya" in call.err


def test_a_bug_in_a_worker_process_is_as_short(workspace):
    workspace.call("new", "task", "mine.slip")
    task = Path("my_pack/tasks/slip.py")
    task.write_text(task.read_text().replace("flows.order(phone,", "phone.order("))
    chosen = ("--tasks", "mine.slip,food.usual_dinner", "--workers", "2")
    call = workspace.call("verify", "--pack", "my_pack", *chosen, *KEYWORDS)
    assert call.status == 2 and call.err.count('File "') == 1 and "slip.py" in call.err


def test_a_moment_with_wrong_arguments_names_its_habit(workspace):
    workspace.write(
        "my_pack/habits/slip.py",
        "from harness_apps.contacts.commands import add_contact\n"
        "from harness_personas.kit import Moment, routine\n"
        "from harness_personas.life import NOW\n"
        "@routine\n"
        "def nobody(life, rng): yield Moment(NOW, add_contact)\n",
    )
    call = workspace.call("persona", "maya", "--pack", "my_pack")
    assert call.status == 2 and "The habit slip.nobody failed" in call.err
    assert "add_contact() missing" in call.err and 'File "' not in call.err


def test_a_missing_or_empty_pack_is_refused(workspace):
    assert "no pack at" in workspace.call("apps", "--pack", "absent").err
    assert "holds no Python" in workspace.call("apps", "--pack", ".").err
