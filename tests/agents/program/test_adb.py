import shlex
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("adb")
EXAMPLE = Path(__file__).parents[3] / "examples/order_dinner.sh"


def test_a_shell_script_passes_a_task(workspace, usual, kept):
    assert workspace.eval(f"cmd:{shlex.join(['sh', str(EXAMPLE), *usual])}").status == 0
    (result,) = workspace.results()
    assert result.clean_success, kept("agent.log")
    assert result.steps > 10, "dumps divide the steps of a program that takes no screenshots"


def test_the_input_between_two_screenshots_is_one_step(workspace, kept):
    workspace.write(
        "run.sh",
        """
        adb kill-server; adb disconnect; adb start-server; adb devices
        adb exec-out screencap -p > 0.png
        adb exec-out screencap -p > 0.png
        adb shell input keyevent HOME
        adb shell 'monkey -p dev.usual.food 1; uiautomator dump; dumpsys window; input text lost'
        adb exec-out screencap -p > 1.png
        adb shell input text lost
        """,
    )
    assert workspace.eval("cmd:sh run.sh", "--device", "virtual", "--screen", "360x800").status == 0
    opened, refused, done = kept("steps.jsonl")
    assert opened["action"] == {"type": "open_app", "name": "dev.usual.food"}
    inputs = [(given["type"], "error" in given) for given in opened["notes"]["inputs"]]
    assert inputs == [("key", False), ("open_app", False), ("type", True)]
    assert opened["error"] is None and refused["error"] and done["action"]["type"] == "done"
    (frame,) = Path("run/episodes").glob("*/frames/001.png")
    assert frame.read_bytes() == Path("1.png").read_bytes() != Path("0.png").read_bytes()
    assert kept("agent.log").count("\tdevice") == 1


def test_a_program_that_never_looks_still_has_a_budget(workspace):
    agent = f"cmd:sh -c 'adb shell input keyevent {'HOME ' * 250}; sleep 600'"
    workspace.eval(agent, "--max-steps", 2)
    assert [(result.ending, result.steps) for result in workspace.results()] == [("budget", 2)]


def test_a_screenshot_of_the_text_phone_stops_the_run(workspace):
    call = workspace.eval("cmd:adb exec-out screencap -p")
    assert (call.status, workspace.results()) == (2, [])
    assert "--device" in call.err
