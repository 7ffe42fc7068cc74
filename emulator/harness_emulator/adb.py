"""The `adb` program, always aimed at one named device and always with a time limit."""

import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.errors import DeviceError, UsageError
from harness_emulator.packages import ALL_IN_ONE, Apk, shipped_versions
from harness_emulator.sdk.tools import Sdk

TIMEOUT = 30.0
INSTALL_TIMEOUT = 180.0
_STATE_FIXES = {
    "unauthorized": "Unlock it and allow USB debugging.",
    "offline": "Plug it in again, or run `adb reconnect offline`.",
}


def find_adb() -> Path:
    found = Sdk.find().tool("adb") or shutil.which("adb")
    if not found:
        raise UsageError(
            "adb is not installed. Run `harness emulator setup`, or install Android's "
            "platform-tools (apt-get install adb; brew install android-platform-tools)."
        )
    return Path(found)


@dataclass(frozen=True)
class Adb:
    serial: str
    server_port: int | None = None
    """By default adb's own choice, which ANDROID_ADB_SERVER_PORT moves."""

    def run(self, *words: str, timeout: float | None = None) -> bytes:
        server = ("-P", str(self.server_port)) if self.server_port else ()
        return _adb(*server, "-s", self.serial, *words, timeout=timeout or TIMEOUT)

    def shell(self, *commands: Iterable[object]) -> str:
        """Runs commands in one round trip. Every word is quoted, so none can start another."""
        line = "; ".join(shlex.join(map(str, command)) for command in commands)
        return self.run("shell", line).decode(errors="replace").strip()

    def versions(self) -> dict[str, int]:
        """The version code of each installed package."""
        listing = self.shell(["pm", "list", "packages", "--show-versioncode"])
        found = re.findall(r"^package:(\S+)(?: versionCode:(\d+))?", listing, re.MULTILINE)
        return {package: int(version or 0) for package, version in found}

    def install(self, apks: Sequence[Apk]) -> bool:
        """Installs the apps that are missing or stale, and says whether there were any."""
        installed = self.versions()
        kept = {apk.package for apk in apks} | shipped_versions().keys() - {ALL_IN_ONE}
        for package in installed:
            # The icons of the all-in-one APK, and of an earlier run's pack, would lead nowhere.
            if package.startswith("dev.usual.") and package not in kept:
                self.run("uninstall", package)
        due = [apk for apk in apks if installed.get(apk.package) != apk.version]
        for apk in due:
            if apk.package in installed:  # Android refuses a lower version code or another key
                self.run("uninstall", apk.package)
            try:
                self.run("install", "-r", str(apk.path), timeout=INSTALL_TIMEOUT)
            except DeviceError as error:
                raise self._not_installed(f"{apk.package} ({error})") from error
        if due and (absent := {apk.package for apk in due} - self.versions().keys()):
            raise self._not_installed(", ".join(sorted(absent)))
        return bool(due)

    def _not_installed(self, what: str) -> DeviceError:
        return DeviceError(
            f"{self.serial} did not install {what}. It needs Android 8 or later, some free "
            "storage, and permission to install over USB (in Developer options)."
        )


def attached() -> dict[str, str]:
    """The state of each device that adb knows, by serial."""
    lines = _adb("devices", timeout=TIMEOUT).decode(errors="replace").splitlines()
    return dict(line.strip().split("\t", 1) for line in lines if "\t" in line)


def require_attached(serial: str) -> None:
    """Raises DeviceError unless the device is ready. A HOST:PORT serial is connected first."""
    devices = attached()
    if devices.get(serial) != "device" and re.fullmatch(r"[\w.-]+:\d+", serial):
        if serial in devices:
            _adb("disconnect", serial, timeout=TIMEOUT)
        _adb("connect", serial, timeout=TIMEOUT)
        devices = attached()
    if serial not in devices:
        known = ", ".join(devices) or "none"
        raise DeviceError(f"adb has no device {serial!r}. Attach it, or name one of: {known}.")
    if (state := devices[serial]) != "device":
        fix = _STATE_FIXES.get(state, "Check it with `adb devices`.")
        raise DeviceError(f"{serial} is {state}. {fix}")


def _adb(*words: str, timeout: float) -> bytes:
    call = f"`adb {' '.join(words)}`"
    try:
        done = subprocess.run(
            [find_adb(), *words], stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout
        )
    except subprocess.TimeoutExpired:
        raise DeviceError(f"{call} did not finish in {timeout:g} s.") from None
    if done.returncode:
        said = (done.stderr or done.stdout)[-400:].decode(errors="replace").strip()
        raise DeviceError(f"{call} failed: {said}")
    return done.stdout
