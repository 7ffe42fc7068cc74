import select
import shlex
import socket
from pathlib import Path

import pytest

from tests.emulator.adb_server.rig import free_port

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


def test_a_worker_keeps_its_address_and_no_option_leads_elsewhere(workspace):
    """The other server is a socket of ours, at which nobody may knock."""
    workspace.write(
        "run.sh",
        """
        set -e
        echo "$ANDROID_ADB_SERVER_PORT $ANDROID_SERIAL" >> addresses
        adb -P $1 -s $ANDROID_SERIAL shell echo -P kept > said
        "$ANDROID_HOME/platform-tools/adb" -H 127.0.0.1 -P$1 shell input keyevent HOME
        env -i PATH="$PATH" adb -L tcp:$1 get-serialno >> said
        adb connect 127.0.0.1:$1 >> said 2>&1 || true
        env -i PATH="$PATH" python3 -Sc 'import subprocess as s
        print(s.Popen(["sleep", "600"], start_new_session=True).pid)' >> daemons
        """,
    )
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert workspace.eval(f"cmd:sh run.sh {other.getsockname()[1]}", "--trials", 2).status == 0
        assert not select.select([other], [], [], 0)[0]
    first, second = Path("addresses").read_text().splitlines()
    echoed, serial, refusal = Path("said").read_text().splitlines()
    assert first == second and (echoed, serial) == ("-P kept", first.split()[1])
    assert "only phone" in refusal
    assert not any(workspace.is_running(int(pid)) for pid in Path("daemons").read_text().split())


def test_a_client_that_opens_a_fixed_port_itself(workspace, program):
    port = free_port()
    agent = program(
        f"""
        import socket
        server = socket.create_connection(("127.0.0.1", {port}))
        for request in (b"host:transport-any", b"shell:input keyevent HOME"):
            server.sendall(b"%04x%b" % (len(request), request))
            assert server.recv(4) == b"OKAY"
        server.recv(1)
        """
    )
    assert (
        "--workers 1"
        in workspace.eval(agent, "--adb-port", port, "--workers", 2, "--trials", 2).err
    )
    with socket.create_server(("127.0.0.1", port)):
        call = workspace.eval(agent, "--adb-port", port, out="taken")
    assert call.status == 2 and "adb kill-server" in call.err
    assert workspace.eval(agent, "--adb-port", port).status == 0
    assert [result.steps for result in workspace.results()] == [2]


def test_what_the_phone_lacks_is_in_the_report(workspace, kept):
    workspace.eval("cmd:adb shell 'screenrecord \"<b>\"; input keyevent HOME; dumpsys wifi; true'")
    lacking = ["screenrecord '<b>'", "dumpsys wifi"]
    assert kept("steps.jsonl")[0]["notes"]["unsupported"] == lacking
    overview = Path("run/report.html").read_text().partition("What the phone lacks")[2]
    assert "<code>dumpsys wifi</code>" in overview and "&lt;b&gt;" in overview
    assert "The phone lacks: dumpsys wifi" in next(Path("run/report").glob("*.js")).read_text()
