"""Controls through uiautomator2, with frames and launches through adb itself."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http.client import HTTPException

import adbutils
import uiautomator2
from uiautomator2 import exceptions

from harness.errors import DeviceError
from harness.observation import Element
from harness_emulator.adb import TIMEOUT, Adb
from harness_emulator.devices.base import LONG_PRESS_MS, SWIPE_MS

_FIELD = "android.widget.EditText"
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

    def type(self, text: str, field: Element | None) -> None:
        # `input text` drops all but ASCII. Pasting comes second because, from Android 13 on, a
        # preview of the clipboard then floats over the app.
        with self._faults():
            if field and (instance := self._instance_at(field.bounds)) is not None:
                # Chosen by its instance, a field is not tapped before its text is set.
                self._device(className=_FIELD, instance=instance).set_text(field.value + text)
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

    def _instance_at(self, bounds: tuple[int, int, int, int]) -> int | None:
        """By place, because `focused` comes from a cache that a WebView does not refresh."""
        left, top, right, bottom = bounds
        overlaps = []
        for instance, info in enumerate(self._device(className=_FIELD).info_list()):
            if box := info and info["bounds"]:
                width = min(right, box["right"]) - max(left, box["left"])
                height = min(bottom, box["bottom"]) - max(top, box["top"])
                overlaps += [(width * height, instance)] if min(width, height) > 0 else []
        return max(overlaps)[1] if overlaps else None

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
