"""The wheel, and the scripts that set a checkout up."""

import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

TEN_LINES = """
    import apps, tasks
    from harness import Action, Ask, Done, Observation

    class MyAgent:
        def act(self, obs: Observation) -> Action:
            if obs.step == 0:
                return Ask(tasks.QUESTION)
            print(obs.reply, obs.screenshot.size, apps.MINE, __import__("harness").__file__)
            return Done()
"""


def packaged_files():
    """All that the packages' folders hold: APKs, personas and templates as much as code."""
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    packages = [ROOT / name for name in build["targets"]["wheel"]["packages"]]
    found = {f"{package.name}/py.typed" for package in packages}
    for package in packages:
        files = (p for p in package.rglob("[!.]*") if p.is_file() and p.suffix != ".pyc")
        found |= {path.relative_to(package.parent).as_posix() for path in files}
    return found


def test_an_agent_beside_its_own_tasks_and_apps_runs_from_the_wheel(
    workspace, tmp_path_factory, monkeypatch
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    home = tmp_path_factory.mktemp("install")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = home.glob("*.whl")
    assert set(zipfile.ZipFile(wheel).namelist()) >= packaged_files()
    venv.create(home / "venv", symlinks=True)
    install = ["--python", home / "venv/bin/python", "install", "--no-deps", "--no-index"]
    subprocess.run([sys.executable, "-m", "pip", *install, wheel], check=True)
    # The dependencies come from here. The checkout does not, since .pth files do not nest.
    (site,) = home.glob("venv/lib/*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    workspace.write("myagent.py", TEN_LINES)
    workspace.write("tasks.py", "QUESTION = 'What time should it arrive?'")
    workspace.write("apps/__init__.py", "MINE = 'my-apps'")
    call = "eval --agent myagent --tasks food.usual_dinner --matcher keywords --out run"
    subprocess.run([home / "venv/bin/harness", *call.split()], check=True)
    (episode,) = workspace.episodes()
    assert episode.result.dialogue[0].asked == ("delivery_time",)
    assert f"(1080, 2400) my-apps {site}" in episode.output()


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """The real scripts, over a .venv whose programs only note how they were called."""
    root, tools = tmp_path / "my checkout", tmp_path / "tools"
    shutil.copytree(ROOT / "scripts", root / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        (root / name).write_text("")
    programs = {
        root / ".venv/bin/python": f"""
            case "$*" in
                *"config list"*) cat {tmp_path}/index || true ;;
                *"-m uv"*) echo pip with-uv >> {tmp_path}/calls; [ ! -e {tmp_path}/uv-fails ] ;;
                *"pip install"*) echo "pip ${{*: -3}}" >> {tmp_path}/calls
                    echo noise; [ ! -e {tmp_path}/offline ] ;;
                *"-m playwright"*) echo download >> {tmp_path}/calls; exit 1 ;;
                *installed_browser*) echo {tools}/browser ;;
                *"-m harness"*) echo "$PWD"; printf '[%s]' "${{@:4}}"; exit 7 ;;
            esac""",
        tools / "apt-get": f"echo apt-get $1 >> {tmp_path}/calls; cp {tools}/sudo {tools}/browser",
        tools / "sudo": 'shift; exec "$@"',
    }
    for path, body in programs.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/usr/bin/env bash\n{body}\n")
        path.chmod(0o755)
    (tools / "usual").symlink_to(root / "scripts/harness")
    monkeypatch.setenv("PATH", str(tools), prepend=os.pathsep)
    monkeypatch.setenv("HARNESS_PYTHON", sys.executable)
    for name in ("HARNESS_BROWSER", "HARNESS_EXTRAS", "HARNESS_NO_SYSTEM_INSTALL"):
        monkeypatch.delenv(name, raising=False)

    def call(*arguments):
        (tmp_path / "calls").write_text("")
        done = subprocess.run(["usual", *arguments], cwd=tmp_path, capture_output=True, text=True)
        return done, (tmp_path / "calls").read_text().splitlines()

    return call


def test_the_script_installs_once_and_passes_everything_through(checkout, tmp_path):
    done, calls = checkout("ask", "two words", "")
    assert (done.returncode, done.stdout) == (7, f"{tmp_path}\n[ask][two words][]")
    assert calls == ["pip . --constraint constraints.txt"] and "noise" in done.stderr
    assert checkout("tasks")[1] == []
    (tmp_path / "my checkout/constraints.txt").write_text("changed")
    assert len(checkout("tasks")[1]) == 1
    assert checkout("eval", "--device", "text", "--ray", "auto")[1][0].startswith("pip .[ray]")
    assert checkout("eval", "--device", "text", "--agent", "mcp:0")[1][0].startswith(
        "pip .[mcp,ray]"
    )


def test_a_failed_install_is_reported_and_tried_again(checkout, tmp_path):
    (tmp_path / "offline").touch()
    done, _ = checkout("tasks")
    assert done.returncode == 2 and "installation failed" in done.stderr and done.stdout == ""
    (tmp_path / "offline").unlink()
    assert len(checkout("tasks")[1]) == 1


def test_the_browser_comes_from_a_download_and_then_from_the_system(checkout, monkeypatch):
    checkout("tasks")
    with monkeypatch.context() as patch:
        patch.setenv("HARNESS_NO_SYSTEM_INSTALL", "1")
        done, calls = checkout("eval")
    assert calls == ["download"] and "No browser" in done.stderr
    assert checkout("eval")[1] == ["download", "apt-get update", "apt-get install"]
    assert checkout("eval")[1] == []


@pytest.mark.parametrize("failing", ["", "ruff", "mypy", "lint-imports", "pytest"])
def test_the_test_command_makes_every_check_and_fails_with_any(
    checkout, tmp_path, monkeypatch, failing
):
    root, checks = tmp_path / "my checkout", {"ruff", "mypy", "lint-imports", "pytest"}
    for name in checks:
        said = f"{name} $PYTHONDONTWRITEBYTECODE"
        (root / ".venv/bin" / name).write_text(f"#!/bin/sh\necho {said}; [ {name} != '{failing}' ]")
        (root / ".venv/bin" / name).chmod(0o755)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setenv("HARNESS_BROWSER", "any")
    monkeypatch.delenv("CI", raising=False)
    done = subprocess.run([root / "scripts/test"], capture_output=True, text=True)
    assert set(done.stdout.splitlines()) == checks
    assert done.returncode == (f"Failed: {failing}" in done.stderr) == bool(failing)


@pytest.mark.parametrize(
    ("sign", "installs"),
    [("", ["uv", "with-uv"]), ("uv-fails", ["uv", "with-uv", ".[dev]"]), ("index", [".[dev]"])],
)
def test_uv_installs_for_the_tests_and_pip_stands_behind_it(checkout, tmp_path, sign, installs):
    (tmp_path / (sign or "nothing")).write_text("global.index-url='http://localhost/simple'")
    bootstrap = [sys.executable, tmp_path / "my checkout/scripts/bootstrap.py", "test"]
    subprocess.run(bootstrap, env=os.environ | {"HARNESS_BROWSER": "any"}, check=True)
    assert [call.split()[1] for call in (tmp_path / "calls").read_text().splitlines()] == installs


@pytest.mark.parametrize(
    ("call", "needed"),
    [
        ("eval --agent oracle", True),
        ("eval --device=text", False),
        ("eval --help", False),
        ("eval --browser /mine", False),
        ("verify", False),
        ("verify --device virtual", True),
    ],
)
def test_a_browser_is_set_up_only_for_calls_that_use_one(call, needed):
    assert runpy.run_path(str(ROOT / "scripts/bootstrap.py"))["needs_browser"](call) == needed
