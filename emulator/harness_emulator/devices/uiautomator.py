"""Controls through uiautomator2, with frames and launches through adb itself."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPException

import adbutils
import uiautomator2
from uiautomator2 import exceptions

from harness.errors import DeviceError
from harness_emulator.adb import TIMEOUT, Adb
from harness_emulator.devices.base import LONG_PRESS_MS, SWIPE_MS

_FAULTS = (exceptions.BaseException, adbutils.AdbError, HTTPException, OSError, EOFError)


class UiAutomatorControls:
    def __init__(self, adb: Adb) -> None:
        self._adb = adb
        with self._faults():
            client = adbutils.AdbClient(port=adb.server_port, socket_timeout=TIMEOUT)
            self._device = uiautomator2.connect(client.device(adb.serial))

    def screenshot(self) -> bytes:
        return self._adb.run("exec-out", "screencap", "-p")  # uiautomator2's own is a lossy JPEG

    def hierarchy(self) -> str:
        with self._faults():
            return str(self._device.dump_hierarchy())

    def tap(self, x: int, y: int) -> None:
        with self._faults():
            self._device.click(x, y)

    def double_tap(self, x: int, y: int) -> None:
        with self._faults():
            self._device.double_click(x, y, duration=0.04)

    def long_press(self, x: int, y: int) -> None:
        with self._faults():
            self._device.long_click(x, y, LONG_PRESS_MS / 1000)

    def swipe(self, x1: int, y1: int, x2: int, y2: int) -> None:
        with self._faults():
            self._device.swipe(x1, y1, x2, y2, duration=SWIPE_MS / 1000)

    def type(self, text: str, held: str | None) -> None:
        # `input text` drops all but ASCII. Pasting comes second because, from Android 13 on, a
        # preview of the clipboard then floats over the app.
        with self._faults():
            field = self._device(focused=True, className="android.widget.EditText")
            if held is not None and field.exists:
                field.set_text(held + text)
            else:
                self._device.send_keys(text)

    def press(self, keycode: int) -> None:
        with self._faults():
            self._device.press(keycode)

    def launch(self, component: str, url: str) -> None:
        self._adb.shell(["am", "start", "-n", component, "--es", "url", url])

    def stop(self, packages: Sequence[str]) -> None:
        self._adb.shell(*(["am", "force-stop", package] for package in packages))

    def close(self) -> None:
        with self._faults():
            self._device.stop_uiautomator(wait=False)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except exceptions.AccessibilityServiceAlreadyRegisteredError as error:
            raise DeviceError(
                f"Another program automates {self._adb.serial}. Stop its Appium or uiautomator "
                "session: Android allows one at a time."
            ) from error
        except _FAULTS as error:
            raise DeviceError(f"uiautomator2 failed on {self._adb.serial}: {error!r}") from error
