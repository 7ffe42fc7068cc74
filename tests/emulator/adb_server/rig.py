"""Fixtures for tests that use the real adb and Appium. A conftest imports those that it needs."""

import asyncio
import os
import shutil
import socket
import subprocess
import threading
import time
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

import pytest

from harness_emulator.adb_server.bare import serve_bare


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def adb(*words, stdin=b"", check=True):
    done = subprocess.run(["adb", *map(str, words)], input=stdin, capture_output=True, timeout=60)
    assert not check or done.returncode == 0, done
    return done


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Background:
    """An event loop in its own thread, so that tests can call blocking clients."""

    def __init__(self):
        self._loop, self._stack = asyncio.new_event_loop(), AsyncExitStack()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(120)

    def enter(self, context):
        return self.run(self._stack.enter_async_context(context))

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.run(self._stack.aclose())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


@contextmanager
def connected(serial):
    adb("connect", serial)
    adb("-s", serial, "wait-for-device")
    try:
        yield
    finally:
        adb("disconnect", serial, check=False)


@contextmanager
def _server(command, port, folder, **environment):
    def listening():
        assert process.poll() is None, (folder / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with (folder / "log").open("w") as log:
        environment = {**os.environ, "HOME": str(folder), **environment}
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment, cwd=folder)
    try:
        eventually(listening, 120)
        yield
    finally:
        process.terminate()
        process.wait(30)


def _require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {what}")


@pytest.fixture(scope="module")
def adb_port(tmp_path_factory):
    """A private adb server that looks for no devices. Every client in this process uses it."""
    _require(shutil.which("adb"), "adb")
    port = free_port()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANDROID_ADB_SERVER_PORT", str(port))
        patch.setenv("ADB_LOCAL_TRANSPORT_MAX_PORT", "5554")
        for name in ("ADB_MDNS", "ADB_EMU", "ADB_USB"):
            patch.setenv(name, "0")
        for name in ("ADB_SERVER_SOCKET", "ANDROID_ADB_SERVER_ADDRESS", "ANDROID_SERIAL"):
            patch.delenv(name, raising=False)
        with _server(["adb", "nodaemon", "server"], port, tmp_path_factory.mktemp("adb")):
            yield port


@pytest.fixture(scope="module")
def appium_url(adb_port, tmp_path_factory):
    """APPIUM_HOME names a folder where `npm install appium appium-uiautomator2-driver` has run."""
    home = os.environ.get("APPIUM_HOME", "")
    program = Path(home, "node_modules/.bin/appium")
    _require(home and program.exists(), "Appium in APPIUM_HOME; see docs/adb.md")
    sdk, port = tmp_path_factory.mktemp("appium"), free_port()
    (sdk / "platform-tools").mkdir()
    (sdk / "platform-tools/adb").symlink_to(shutil.which("adb"))
    command = [program, "--address", "127.0.0.1", "--port", str(port), "--log-no-colors"]
    with _server(command, port, sdk, ANDROID_HOME=str(sdk), ANDROID_SDK_ROOT=str(sdk)):
        yield f"http://127.0.0.1:{port}"


def appium_capabilities(serial, adb_port):
    return {
        "platformName": "Android",
        "appium:automationName": "UiAutomator2",
        "appium:udid": serial,
        "appium:adbPort": adb_port,
        "appium:systemPort": free_port(),
        "appium:suppressKillServer": True,
    }


@pytest.fixture(scope="module")
def bare_device(adb_port):
    """The serial of a connected phone with no apps, and its handset."""
    with Background() as background:
        serial, handset = background.enter(serve_bare())
        with connected(serial):
            yield serial, handset
