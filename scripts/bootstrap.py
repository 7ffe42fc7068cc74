"""Prepares the checkout's .venv and a browser. It uses the standard library alone."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / "bin" / "python")

EXTRAS = {
    "android": r"(--device[ =]|^)(emulator|adb|appium|browserstack|saucelabs)",
    "aws": r"--device[ =]aws",
    "lab": r"^lab\b",
    "anthropic": r"--agent[ =]anthropic:",
    "gemini": r"--agent[ =]gemini:",
    "mcp": r"--agent[ =]mcp:|\{mcp_url\}",
    "ray": r"--ray\b",
}
"""An extra is installed when a call first matches its pattern."""

SYSTEM_PACKAGES = {
    "apt-get": (["update", "-q"], ["install", "-qy", "--no-install-recommends", "chromium"]),
    "dnf": (["install", "-y", "chromium"],),
    "pacman": (["-S", "--noconfirm", "chromium"],),
    "zypper": (["--non-interactive", "install", "chromium"],),
}

FIND_BROWSER = """
from harness.phone.browser import installed_browser
if not (path := installed_browser()):
    from playwright.sync_api import sync_playwright
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
print(path)
"""


def main(purpose: str, *arguments: str) -> None:
    call = " ".join([*arguments, *configured_flags(arguments)])
    testing = purpose == "test"
    extras = (
        {"dev"} if testing else {e for e, pattern in EXTRAS.items() if re.search(pattern, call)}
    )
    extras.update(filter(None, os.environ.get("HARNESS_EXTRAS", "").split(",")))
    if sys.platform in ("win32", "cygwin", "msys"):
        fail("Usual needs Linux or macOS. On Windows, run it in WSL (`wsl --install`).")
    import fcntl

    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two first calls at once would install over each other
        install(extras)
        if not os.environ.get("HARNESS_BROWSER") and (testing or needs_browser(call)):
            provide_browser()


def configured_flags(arguments: tuple[str, ...]) -> list[str]:
    """harness.toml as flags, after the call's own. The command itself reports a bad file."""
    try:
        config = tomllib.loads(Path("harness.toml").read_text("utf-8-sig"))
    except (OSError, ValueError):
        return []
    own = config.get(arguments[0]) if arguments else None
    merged = config | (own if isinstance(own, dict) else {})
    return [f"--{key} {value}" for key, value in merged.items() if isinstance(value, str)]


def needs_browser(call: str) -> bool:
    command = call.partition(" ")[0]
    if re.search(r" (-h|--help|--browser)\b", call):
        return False
    if command == "lab":
        return bool(re.search(r"^lab (simulate|ab) .*(openai:|--device[ =]virtual)", call))
    if command not in ("eval", "serve", "verify"):
        return command in ("play", "phone", "bench", "doctor") or " --gallery" in call
    device = re.search(r" --device[ =](\S+)", call)
    return device[1] == "virtual" if device else command != "verify"


def install(extras: set[str]) -> None:
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    state = hashlib.sha256(os.fsencode(ROOT) + sources).hexdigest()
    stamp = VENV / "installed.txt"
    usable = Path(PYTHON).exists()
    done, *had = (usable and stamp.exists() and stamp.read_text().split()) or [""]
    if done == state and extras <= set(had):
        return
    wanted = sorted(extras.union(had))
    say(f"Installing into {VENV}. This takes a minute or two, once.")
    if not usable and not run([sys.executable, "-m", "venv", "--without-pip", str(VENV)], 120):
        fail(f"Could not make {VENV}. Is the checkout writable?")
    pip, pinned = installer(), ["--constraint", "constraints.txt"]
    project = ["--quiet", "--editable", f".[{','.join(wanted)}]" if wanted else "."]
    done_by_uv = "dev" in extras and install_with_uv(pip, project, pinned)
    if not done_by_uv and not run([*pip, *project, *pinned], 1800):
        say("The pinned versions could not be installed here. Trying the newest that fit.")
        if not run([*pip, *project], 1800):
            fail("The installation failed, as shown above. Check the network, then try again.")
    stamp.write_text(" ".join([state, *wanted]))


def install_with_uv(pip: list[str], project: list[str], pinned: list[str]) -> bool:
    """It saves a minute on the tests' 150 packages, but would ignore an index that pip is given."""
    config = subprocess.run([PYTHON, "-I", "-m", "pip", "config", "list"], capture_output=True)
    if config.returncode or re.search(rb"index|proxy|client-cert", config.stdout):
        return False
    uv = [PYTHON, "-I", "-m", "uv", "pip", "install", "--python", PYTHON]
    return run([*pip, "--quiet", "uv", *pinned], 300) and run([*uv, *project, *pinned], 600)


def installer() -> list[str]:
    """pip if it can be had, since it knows this machine's index and certificates."""
    for check in (["pip", "--version"], ["ensurepip"]):
        if subprocess.run([PYTHON, "-I", "-m", *check], capture_output=True).returncode == 0:
            return [
                PYTHON,
                "-I",
                "-m",
                "pip",
                "install",
                "--disable-pip-version-check",
                "--no-compile",
            ]
    if shutil.which("uv"):
        return ["uv", "pip", "install", "--python", PYTHON]
    if not shutil.which("pip3"):
        fail("This Python has no pip. Install it (`sudo apt-get install python3-venv`), or uv.")
    return ["pip3", "--python", PYTHON, "install"]


def provide_browser() -> None:
    """Gives up quietly where none can be had: the command then says how to get one."""
    stamp = VENV / "browser.txt"
    if stamp.exists() and Path(stamp.read_text()).is_file():
        return
    for get in (None, download_browser, install_system_browser):
        if (get is None or get()) and (path := working_browser()):
            stamp.write_text(path)
            return
    say("No browser could be set up.")


def working_browser() -> str | None:
    with suppress(OSError, subprocess.SubprocessError):
        found = subprocess.check_output([PYTHON, "-P", "-c", FIND_BROWSER], text=True, timeout=120)
        subprocess.run([found.strip(), "--version"], capture_output=True, check=True, timeout=60)
        return found.strip()
    return None


def download_browser() -> bool:
    say("No Chromium or Chrome here. Downloading Playwright's.")
    os.environ.setdefault("PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT", "10000")
    return run([PYTHON, "-P", "-m", "playwright", "install", "--no-shell", "chromium"], 300)


def install_system_browser() -> bool:
    """Only as root, or where sudo asks for no password."""
    manager = next(filter(shutil.which, SYSTEM_PACKAGES), None)
    if manager is None or os.environ.get("HARNESS_NO_SYSTEM_INSTALL"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sudo and not (shutil.which("sudo") and run([*sudo, "true"], 10)):
        return False
    say(f"Installing the system's chromium package with {manager}.")
    prefix = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", manager]
    return [run([*prefix, *step], 600) for step in SYSTEM_PACKAGES[manager]][-1]


def run(command: list[str], seconds: float) -> bool:
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True) as process:
        try:
            return process.wait(seconds) == 0
        except subprocess.TimeoutExpired:
            say(f"Gave up after {seconds} s: {' '.join(command)}")
            return False
        finally:
            if process.returncode is None:
                os.killpg(process.pid, signal.SIGTERM)


def say(message: str) -> None:
    print(f"usual: {message}", file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    say(message)
    raise SystemExit(2)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
