import json
from pathlib import Path

import pytest

from harness.agents.program.command import Command

WAIT = 'call("/act", {"type": "wait"})\n'


def test_the_api_plays_an_episode(workspace, program, kept):
    agent = program(
        """
        seen = call("/observe")
        assert sys.argv[1:] == [f"--task={seen['instruction']}", '{"a": 1}'] and not sys.stdin.read()
        assert seen["now"] == os.environ["HARNESS_NOW"] == os.environ["NOW"] and seen["step"] == 0
        assert call("/observe", url=os.environ["HARNESS_URL"][:-1]) == 404
        assert call("/act", b"tap") == 400
        assert call("/act", {"type": "tap", "x": "="})["error"]
        assert call("/ask", {"question": " "}) == 400
        assert "PM" in call("/ask", {"question": "What time should it arrive?"})["reply"]
        opened = call("/act", {"type": "open_app", "name": seen["packages"][seen["apps"][0]]})
        assert opened["error"] is None and opened["elements"] != seen["elements"]
        call("/done", {"message": "Bye"})
        assert call("/act", {"type": "wait"}) == call("/error", {}) == 409
        print("all held")
        """,
        """--task={instruction} '{"a": 1}'""",
    )
    assert workspace.eval(agent.replace("cmd:", "cmd:env NOW={now} ")).status == 0
    assert kept("agent.log") == "all held\n"
    assert [(r.ending, r.reason, r.steps) for r in workspace.results()] == [("done", "Bye", 5)]


@pytest.mark.usefixtures("adb")
def test_nothing_leads_the_program_to_the_answers(workspace, program):
    workspace.eval(program('json.dump(dict(os.environ), open("env.json", "w"))'), out="the-folder")
    given = Path("env.json").read_text()
    assert "HARNESS_URL" in given
    assert not any(word in given for word in ("usual_dinner", "the-folder", "maya"))


def test_a_failing_exit_loses_the_episode(workspace, program):
    assert workspace.eval(program(WAIT + "sys.exit(3)")).status == 0
    assert [(r.ending, r.reason[-9:]) for r in workspace.results()] == [("crash", "status 3.")]


@pytest.mark.parametrize("limit", ["--episode-timeout", "--step-timeout"])
def test_time_runs_out_for_the_whole_tree(workspace, program, limit):
    agent = program(
        """
        import subprocess
        for alone in (False, True):
            child = subprocess.Popen(["sleep", "600"], start_new_session=alone)
            print(child.pid, file=open("pids", "a"), flush=True)
        call("/act", {"type": "wait"})
        time.sleep(600)
        """
    )
    assert workspace.eval(agent, limit, 2 if "episode" in limit else 0.2).status == 0
    assert [result.ending for result in workspace.results()] == ["timeout"]
    pids = list(map(int, Path("pids").read_text().split()))
    assert len(pids) == 2
    workspace.wait_until(lambda: not any(map(workspace.is_running, pids)))


def test_a_program_that_cannot_start_scores_nothing(workspace, program):
    call = workspace.eval(program("import no_such_module"), "--trials", 9)
    assert (call.status, workspace.results()) == (2, [])
    assert "3 times in a row" in call.err and "No module named 'no_such_module'" in call.err


def test_a_program_that_stops_acting_stops_the_run(workspace, program):
    first = f'assert not os.path.exists("ran")\nopen("ran", "w")\n{WAIT}'
    call = workspace.eval(program(first), "--trials", 9)
    assert call.status == 1 and "AssertionError" in call.err
    assert [result.ending for result in workspace.results()] == ["done"]


def test_a_program_that_never_saw_the_phone_is_not_scored(workspace, program):
    agent = program(
        """
        print(file=open("calls", "a"))
        if len(open("calls").read()) > 1:
            call("/observe")
        """
    )
    call = workspace.eval(agent)
    assert call.status == 0 and "Retrying" in call.err
    assert Path("calls").read_text() == "\n\n", "having looked, it may decide to do nothing"
    call = workspace.eval(program("time.sleep(600)"), "--episode-timeout", 0.2, out="late")
    assert (call.status, workspace.results("late")) == (2, []) and "--adb-port 5037" in call.err


def test_a_daemon_ends_with_its_episode(workspace, program):
    agent = program(
        """
        import subprocess
        call("/act", {"type": "wait"})
        subprocess.run("sleep 600 & echo $! > pid", shell=True, start_new_session=True)
        """
    )
    assert workspace.eval(agent).status == 0
    assert not workspace.is_running(int(Path("pid").read_text()))


def test_a_reported_error_is_never_scored(workspace, program):
    assert workspace.eval(program(WAIT + 'call("/error", {"message": "GPU lost"})')).status == 1
    assert (workspace.summary()["scored"], workspace.summary()["errors"]) == (0, 1)
    assert "GPU lost" in next(Path("run/errors").iterdir()).read_text()


def test_keys_on_the_command_line_are_not_stored(workspace, program):
    workspace.eval(program("print(sys.argv)", "--apikey sk-first-123 --hf-token=hf_second_456"))
    stored = b"".join(path.read_bytes() for path in Path("run").rglob("*") if path.is_file())
    assert b"--apikey" in stored and b"sk-first" not in stored and b"hf_second" not in stored


def test_a_changed_script_is_not_resumed(workspace, program):
    workspace.eval(program(WAIT))
    assert json.loads(Path("run/run.json").read_text())["settings"]["agent_source"]
    assert "the agent's code has changed" in workspace.eval(program(WAIT * 2)).err


@pytest.mark.parametrize(
    ("command", "counts"),
    [
        ("echo my.yaml", True),
        ("echo --config=my.yaml", True),
        ("env PROMPT=my.yaml echo", True),
        ("sh -c 'echo \"my.yaml\"; true'", True),
        ("echo --output my.yaml", False),
        ("sh -c 'echo > my.yaml'", False),
        ("echo --log-file=my.yaml", False),
    ],
)
def test_any_file_that_it_reads_is_part_of_the_agent(workspace, command, counts):
    sources = set()
    for text in ("model: a", "model: b"):
        workspace.write("my.yaml", text)
        sources.add(Command.parse(command).source)
    assert len(sources) == 1 + counts


def test_an_instruction_stays_one_word():
    hostile = """it's "$(x)"; {model_url}"""
    values = {"instruction": hostile, "model_url": "url"}
    assert Command.parse("echo {instruction}").filled(values) == ["echo", hostile]


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("", "Give a command"),
        ("echo 'open", "quotes"),
        ("no-such-program", "There is no program"),
        ("A=1 echo", "`env`"),
        ("echo a | cat", "without a shell"),
        ("echo {instructions}", "Did you mean 'instruction'"),
        ("sh -c 'echo {instruction}'", "$HARNESS_INSTRUCTION"),
        ("echo {model_url}", "--base-url"),
    ],
)
def test_a_wrong_command_is_explained(workspace, command, hint):
    call = workspace.eval(f"cmd:{command}")
    assert call.status == 2 and hint in call.err
