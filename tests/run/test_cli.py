"""The command line, its listing commands and harness.toml."""

import io
import json
import subprocess
import sys
import sysconfig
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from harness import plugins
from harness.cli import registry
from harness.cli.config import defaults_for
from harness.cli.options import device_options
from harness.run.folder import RunFolder

QUICK = ("--device", "text", "--matcher", "keywords", "--limit", 1)
ASK = ("ask", "--matcher", "keywords", "--json")


def test_help_imports_nothing_heavy_and_lists_other_packages_commands(workspace, monkeypatch):
    workspace.write("site/extra/__init__.py", "print('imported')")
    workspace.write(
        "site/extra/hi.py", '"""Say hello."""\ndef command(name: str = "you"): print(name)'
    )
    workspace.write("site/extra-1.dist-info/METADATA", "Name: extra\nVersion: 1")
    workspace.write(
        "site/extra-1.dist-info/entry_points.txt", "[harness.commands]\nhi = extra.hi:command"
    )
    workspace.write("harness.toml", 'name = "Maya"')
    monkeypatch.setenv("PYTHONPATH", str(workspace.path / "site"), prepend=":")
    harness = [sys.executable, "-X", "importtime", "-m", "harness"]
    shown = subprocess.run([*harness, "--help"], capture_output=True, text=True, check=True)
    assert "Say hello." in shown.stdout and "imported" not in shown.stdout
    imported = {line.rpartition("|")[2].strip() for line in shown.stderr.splitlines()}
    assert "harness.cli" in imported
    assert imported.isdisjoint({"typer", "rich", "pydantic", "asyncio", "numpy", "harness_apps"})
    called = subprocess.run([*harness, "hi"], capture_output=True, text=True)
    assert called.stdout == "imported\nMaya\n"


def test_help_and_errors_show_no_python(workspace):
    page = workspace.call("replay", "--help").out
    assert "EPISODE  An episode's id" in page and "--failed" in page and "<" not in page
    assert "<" not in workspace.call("lab", "history", "--help").out.partition("Options:")[0]
    assert "'--history': 'foo' is not one of" in workspace.call("verify", "--history", "foo").err
    workspace.write("harness.toml", 'history = "foo"')
    assert "cannot be 'foo'. 'foo' is not one of" in workspace.call("verify").err


def test_windows_is_sent_to_wsl(workspace, monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")
    call = workspace.call("eval", "--agent", "oracle")
    assert call.status == 2 and "WSL" in call.err and call.err.count("\n") == 1


def test_an_unknown_command(workspace):
    call = workspace.call("evla")
    assert call.status == 2 and "Did you mean 'eval'?" in call.err


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("harness res", "rescore"),
        ("harness eval --step", "--step-timeout"),
        ("harness eval --history n", "none"),
        ("harness eval --agent my", "myagent"),
        ("harness verify --tasks food.usual_d", "food.usual_dinner"),
        ("harness emulator setup --av", "--avd"),
    ],
)
def test_bash_completes(workspace, monkeypatch, line, offered):
    workspace.agent("")
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=":")
    typed = f"COMP_WORDS=({line}); COMP_CWORD={line.count(' ')}; _harness_completion harness"
    script = f'{workspace.call("completion", "bash").out}{typed}; echo "${{COMPREPLY[@]}}"'
    assert subprocess.check_output(["bash", "-c", script], text=True).split() == [offered]


@pytest.mark.parametrize(
    ("call", "extra"),
    [
        (("eval", "--agent", "noop", "--ray", "auto"), "ray"),
        (("eval", "--agent", "mcp:0", *QUICK), "mcp"),
        (("eval", "--agent", "cmd:echo {mcp_url}", *QUICK), "mcp"),
        (("emulator", "setup"), "android"),
    ],
)
def test_a_missing_extra_names_the_install_command(workspace, monkeypatch, call, extra):
    monkeypatch.setattr("harness.extras.find_spec", lambda name: None)
    refused = workspace.call(*call)
    assert refused.status == 2 and f'pip install "usual-harness[{extra}]"' in refused.err


def test_tasks_and_apps(workspace):
    (task,) = json.loads(workspace.call("tasks", "--json", "--tasks", "food.usual_d*").out)
    assert set(task) == {"id", "apps", "instruction", "facts", "tags"}
    assert {"name": "delivery_time", "kind": "ask-only"} in task["facts"]
    apps = json.loads(workspace.call("apps", "--json").out)
    assert {tuple(app) for app in apps} == {("id", "name", "package", "aliases")}
    assert task["instruction"] in workspace.call("tasks", "--tasks", "food").out
    assert "dev.usual.food" in workspace.call("apps").out


def test_redirected_output_is_utf_8_in_any_locale(workspace, monkeypatch):
    Path("ada.yaml").write_text("identity:\n  name: Taë Quill", "utf-8")
    monkeypatch.setattr(sys, "stdout", file := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert workspace.call("persona", "ada.yaml", "--yaml").status == 0
    assert "Taë Quill" in file.buffer.getvalue().decode()


def test_ask_answers_each_line_on_its_own(workspace, monkeypatch):
    lines = b"\xef\xbb\xbfWhat time should it arrive?\r\n\nAny preferences?\nWhat time should it arrive?"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    first, vague, again = map(
        json.loads, workspace.call(*ASK, "food.usual_dinner", "-").out.splitlines()
    )
    assert (
        first
        == again
        == json.loads(workspace.call(*ASK, "food.usual_dinner", "What time should it arrive?").out)
    )
    assert (first["asked"], vague["asked"]) == (["delivery_time"], [])
    assert workspace.call(*ASK, "What time?").status == 2


def test_ask_inside_an_episode_reaches_only_its_user(workspace, monkeypatch):
    class Episode(BaseHTTPRequestHandler):
        def do_POST(self):
            question = json.loads(self.rfile.read(int(self.headers["content-length"])))["question"]
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"reply": f"{self.path} {question}"}).encode())

    with HTTPServer(("127.0.0.1", 0), Episode) as server:
        monkeypatch.setenv("HARNESS_URL", f"http://127.0.0.1:{server.server_port}/token")
        threading.Thread(target=server.handle_request, daemon=True).start()
        assert workspace.call("ask", "When?").out == "/token/ask When?\n"
        refused = workspace.call(*ASK, "food.usual_dinner", "What time?")
        assert refused.status == 2 and refused.out == ""


def test_verify_names_the_task_the_persona_and_the_check(workspace, monkeypatch):
    verify = ("verify", "--matcher", "keywords", "--tasks", "food.usual_dinner")
    good = workspace.call(*verify, "--persona", "seed:1-2", "--workers", 2)
    assert good.status == 0 and "2 of 2 proofs hold" in good.out and "Solutions take" in good.out
    hurried = replace(plugins.tasks()["food.usual_dinner"], max_steps=6)
    monkeypatch.setitem(plugins.tasks(), hurried.id, hurried)
    bad = workspace.call(*verify)
    assert bad.status == 1 and "FAIL food.usual_dinner for maya: solvable" in bad.out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_defaults_come_from_harness_toml_and_flags_win(workspace, encoding):
    config = """
        agent = "noop"
        device = "text"
        matcher = "keywords"
        tasks = "food.usual_dinner"
        persona = ["maya", "seed:1"]
        max_steps = 9
        seed = 1
        json = true  # not an option of eval
        [eval]
        seed = 2
        trials = 5
        [device-settings]
        api_level = 34
    """
    Path("harness.toml").write_text(config, encoding, newline="\r\n")
    assert workspace.call("eval", "--trials", 1, "--out", "run").status == 0
    info = RunFolder("run").info
    assert (info.settings.max_steps, info.settings.seed, len(info.plan)) == (9, 2, 2)
    assert info.settings.device_settings == {"api_level": 34}
    assert len(json.loads(workspace.call("tasks").out)) == 1
    assert workspace.call("apps").status == 0


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("wokers = 2", "no command has the option 'wokers'. Did you mean 'workers'?"),
        ("[evl]\nseed = 1", "Did you mean 'eval'?"),
        ("[apps]\ntrials = 1", "`harness apps` has no option 'trials'"),
        ("avd = 'mine'", "move avd into the table [emulator]"),
        ("trials = 2.5", "trials cannot be 2.5"),
        ("trials = true", "trials cannot be True"),
        ("seed = [1, 2]", "one value"),
        ('history = "all"', "history cannot be 'all'"),
        ("max_steps = 1\nmax-steps = 2", "twice"),
        ("device = text", "line 1"),
        ("seed =\u00a01", "no-break space"),
    ],
)
def test_a_bad_harness_toml_is_refused_by_name(workspace, config, message):
    workspace.write("harness.toml", config)
    call = workspace.eval("noop")
    assert call.status == 2 and message in call.err and "harness.toml" in call.err


def test_subcommands_read_only_their_own_table(workspace):
    workspace.write(
        "harness.toml", 'device = "emulator"\nout = "a"\n[lab]\npersona = ["seed:1", "seed:2"]'
    )
    defaults = defaults_for("lab", registry.load("lab"), ["simulate", "--json"])
    assert defaults == {"simulate": {"persona": ["seed:1", "seed:2"]}}


def test_device_settings_from_flags(workspace):
    workspace.write("harness.toml", "[device-settings]\na = 1\nb = 1")
    given = device_options(None, ["b=true", "os=14.10", "model=Pixel 8"], "https://t.example")
    assert given.settings == {
        "a": 1,
        "b": True,
        "os": "14.10",
        "model": "Pixel 8",
        "public_url": "https://t.example",
    }
