"""One emulator process, from boot to shutdown."""

import socket
import threading

from filelock import BaseFileLock

from harness.errors import DeviceError, UsageError
from harness_emulator.adb import Adb, attached
from harness_emulator.process import Process
from harness_emulator.reservation import reserve
from harness_emulator.sdk.tools import SETUP, Sdk
from harness_emulator.settings import GPU

DEFAULT_AVD = "usual"
SNAPSHOT = "usual"
BOOT_TIMEOUT = 300.0
CONSOLE_PORTS = range(5554, 5684, 2)  # adb's port is the next one up
_FLAGS = ("-no-window", "-noaudio", "-no-boot-anim")
_SERVICES = ("activity", "package", "window")


def avds(sdk: Sdk) -> list[str]:
    return [line.strip() for line in sdk.run("emulator", "-list-avds").splitlines()]


def require_avd(sdk: Sdk, avd: str) -> None:
    if avd not in avds(sdk):
        fix = SETUP if avd == DEFAULT_AVD else f"Run `harness emulator setup --avd {avd}`."
        raise UsageError(f"There is no Android virtual device named {avd!r}. {fix}")


class Emulator:
    """Starts on a free port, so that it is never mistaken for one that someone else runs.

    Unless `writable`, it starts from the snapshot and discards its changes, which lets many
    share one virtual device.
    """

    def __init__(self, sdk: Sdk, avd: str, gpu: str = GPU, *, writable: bool = False) -> None:
        program = sdk.require("emulator")
        self._avd = avd
        self._port, self._lock = _claim_port()
        self.adb = Adb(f"emulator-{self._port}")
        mode = ("-no-snapshot-load",) if writable else ("-read-only", "-snapshot", SNAPSHOT)
        command = (program, "-avd", avd, "-port", self._port, *mode, "-no-snapshot-save", *_FLAGS)
        self._process = Process(f"The emulator {self.adb.serial}", (*command, "-gpu", gpu))

    @property
    def alive(self) -> bool:
        return self._process.alive

    def wait_for_boot(self, cancelled: threading.Event | None = None) -> None:
        fix = (
            f"Close other emulators of this virtual device, try `emulator -avd {self._avd}` by "
            "hand, or run `harness emulator setup` again, if need be with `--gpu software`."
        )
        self._process.wait_until(self._booted, BOOT_TIMEOUT, fix, cancelled)
        self.adb.shell(["input", "keyevent", 82])  # clears the lock screen

    def save_snapshot(self) -> None:
        answer = self.adb.run("emu", "avd", "snapshot", "save", SNAPSHOT, timeout=BOOT_TIMEOUT)
        # The console's status is OK or KO. adb exits with 0 either way, and may swallow an OK.
        if any(line.startswith(b"KO") for line in answer.splitlines()):
            said = answer.decode(errors="replace").strip()
            raise DeviceError(f"The snapshot was not saved ({said}). Free some disk space.")

    def stop(self) -> None:
        self._process.stop()
        self._lock.release()

    def _booted(self) -> bool:
        try:
            if self.adb.shell(["getprop", "sys.boot_completed"]) != "1":
                return False
            services = self.adb.shell(["service", "list"]).split()
        except DeviceError:  # not listed yet, or still offline
            return False
        return all(f"{name}:" in services for name in _SERVICES)


def _claim_port() -> tuple[int, BaseFileLock]:
    """The lock keeps other workers and runs off the port until the emulator has opened it."""
    taken = attached()
    for port in CONSOLE_PORTS:
        lock = reserve(f"emulator-{port}")
        if lock and f"emulator-{port}" not in taken and _free(port) and _free(port + 1):
            return port, lock
        if lock:
            lock.release()
    raise DeviceError("Every emulator port is in use. Close some emulators, or lower --workers.")


def _free(port: int) -> bool:
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.1", port))
        except OSError:
            return False
    return True
