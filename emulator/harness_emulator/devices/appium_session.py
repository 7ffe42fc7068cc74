"""Controls through one Appium session, which is kept alive while the agent thinks."""

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from appium.options.common import AppiumOptions
from appium.webdriver.client_config import AppiumClientConfig
from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.command import Command
from urllib3.exceptions import HTTPError

from harness.errors import DeviceError
from harness.observation import Element
from harness_emulator.credentials import redact
from harness_emulator.devices.base import LONG_PRESS_MS, SWIPE_MS

KEEP_ALIVE = 20.0
START_TIMEOUT = 600  # a cloud may queue a new session for minutes
TIMEOUT = 90
DEFAULTS = {
    "platformName": "Android",
    "appium:automationName": "UiAutomator2",
    "appium:newCommandTimeout": 90,
    "appium:disableWindowAnimation": True,
}
_DELETE = 67
_DOWN = {"type": "pointerDown", "button": 0}
_UP = {"type": "pointerUp", "button": 0}


class AppiumSession:
    def __init__(self, url: str, capabilities: Mapping[str, Any], secrets: Sequence[str]) -> None:
        self.started = time.monotonic()
        self._secrets = secrets
        self._turn = threading.Lock()
        self._ended = threading.Event()
        options = AppiumOptions().load_capabilities({**DEFAULTS, **capabilities})
        with self._command():
            config = AppiumClientConfig(url, timeout=START_TIMEOUT)
            self._driver = WebDriver(url, options=options, client_config=config)
        config.timeout = TIMEOUT
        threading.Thread(target=self._keep_alive, daemon=True).start()

    def responds(self) -> bool:
        try:
            with self._command():
                self._driver.get_window_size()
        except DeviceError:
            return False
        return True

    def screenshot(self) -> bytes:
        with self._command():
            return self._driver.get_screenshot_as_png()

    def hierarchy(self) -> str:
        with self._command():
            return self._driver.page_source

    def tap(self, x: int, y: int) -> None:
        self._touch(_move(x, y), _DOWN, _pause(50), _UP)

    def double_tap(self, x: int, y: int) -> None:
        self._touch(_move(x, y), _DOWN, _pause(50), _UP, _pause(80), _DOWN, _pause(50), _UP)

    def long_press(self, x: int, y: int) -> None:
        self._touch(_move(x, y), _DOWN, _pause(LONG_PRESS_MS), _UP)

    def swipe(self, x1: int, y1: int, x2: int, y2: int) -> None:
        self._touch(_move(x1, y1), _DOWN, _move(x2, y2, SWIPE_MS), _UP)

    def type(self, text: str, field: Element | None) -> None:
        with self._command():
            active = self._driver.switch_to.active_element
            if field is None:
                active.send_keys(text)
                return
        # Appium's own appending clears the field and reads it again before a WebView has caught
        # up, and then drops what it held. It also takes a final backslash and n for Enter.
        padding = " " * (field.value + text).endswith("\\n")
        self._mobile("replaceElementValue", elementId=active.id, text=field.value + text + padding)
        if padding:
            self.press(_DELETE)

    def press(self, keycode: int) -> None:
        self._mobile("pressKey", keycode=keycode)

    def launch(self, component: str, url: str) -> None:
        self._mobile("startActivity", component=component, extras=[["s", "url", url]])

    def stop(self, packages: Sequence[str]) -> None:
        for package in packages:
            self._mobile("terminateApp", appId=package, timeout=0)

    def is_installed(self, package: str) -> bool:
        return bool(self._mobile("isAppInstalled", appId=package))

    def close(self) -> None:
        self._ended.set()
        with suppress(DeviceError), self._command():  # a session that is gone needs no release
            self._driver.quit()

    def _keep_alive(self) -> None:
        while not self._ended.wait(KEEP_ALIVE):
            self.responds()

    def _touch(self, *steps: Mapping[str, Any]) -> None:
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        with self._command():
            self._driver.execute(Command.W3C_ACTIONS, {"actions": [{**finger, "actions": steps}]})

    def _mobile(self, script: str, **arguments: object) -> object:
        with self._command():
            return self._driver.execute_script(f"mobile: {script}", arguments)

    @contextmanager
    def _command(self) -> Iterator[None]:
        with self._turn:
            try:
                yield
            except (WebDriverException, HTTPError, OSError) as error:
                said = error.msg if isinstance(error, WebDriverException) else error
                # Not chained: the cause may quote a credential.
                raise DeviceError(redact(f"Appium failed: {said}", self._secrets)) from None


def _move(x: int, y: int, duration: int = 0) -> dict[str, Any]:
    return {"type": "pointerMove", "origin": "viewport", "x": x, "y": y, "duration": duration}


def _pause(duration: int) -> dict[str, Any]:
    return {"type": "pause", "duration": duration}
