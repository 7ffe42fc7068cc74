"""`harness phone`, as a user runs it."""

import base64
import os
import signal
import subprocess
import sys

import pytest

from harness import plugins
from harness.actions import Ask, Done, Key, LongPress, OpenApp, Swipe, Tap, Type
from harness.agents.reference import REFERENCE_AGENTS
from harness.cli import main
from harness.episode import Episode
from harness.phone.base import DeviceOptions
from harness.run.users import open_users
from tests.emulator.adb_server.rig import adb, connected

TASK = "food.drop_a_lunch"


async def solution():
    """The oracle's actions on a virtual phone of its own."""
    source, steps = plugins.persona_source(), []
    scenario = plugins.tasks()[TASK].build(source.load(source.default))
    async with (
        open_users("offline", "keywords", {}) as users,
        plugins.open_device("virtual", DeviceOptions(pixels=False)) as device,
    ):
        phone = await device.new_phone()
        episode = Episode(scenario, phone, users.for_scenario(scenario), on_step=steps.append)
        await episode.start()
        await REFERENCE_AGENTS["oracle"].play(episode)
    return [step.action for step in steps if not isinstance(step.action, Done)]


def as_command(action):
    match action:
        case OpenApp(name):
            return f"monkey -p dev.usual.{name} 1"
        case Tap(x, y):
            return f"input tap {x} {y}"
        case LongPress(x, y):
            return f"input swipe {x} {y} {x} {y} 1000"
        case Swipe(x1, y1, x2, y2):
            return f"input swipe {x1} {y1} {x2} {y2}"
        case Key(name):
            return f"input keyevent {name.upper()}"
        case Type(text):
            return (
                f"am broadcast -a ADB_INPUT_B64 --es msg {base64.b64encode(text.encode()).decode()}"
            )


async def test_a_task_is_passed_with_adb_and_a_typed_question(adb_port):
    arguments = ["phone", "--adb", "0", "--task", TASK, "--matcher", "keywords"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "harness", *arguments]
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as phone:
        try:
            actions = await solution()
            ready = next(line for line in phone.stdout if line.startswith("Ready"))
            with connected(ready.split()[-1]):
                for action in actions:
                    if isinstance(action, Ask):
                        print(action.question, file=phone.stdin, flush=True)
                        assert phone.stdout.readline().startswith("User: ")
                    else:
                        adb("shell", as_command(action))
        finally:
            os.killpg(phone.pid, signal.SIGINT)  # as Ctrl-C does
        assert (phone.wait(60), phone.stderr.read()) == (0, "")
        assert "Verdict: clean success" in phone.stdout.read()


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["--bare", "--task", TASK], "Leave out --task"),
        (["--task", "food.drop_lunch"], TASK),
        (["--persona", "nobody"], "nobody"),
    ],
)
def test_a_wrong_call_names_its_fix(arguments, fix, capsys):
    assert main(["phone", "--adb", "0", *arguments]) == 2
    assert fix in capsys.readouterr().err
