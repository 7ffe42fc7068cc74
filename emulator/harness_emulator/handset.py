"""One device and its pages: starts apps, and waits until the screen can be trusted."""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from typing import TypeVar, TypeVarTuple

from harness.errors import DeviceError
from harness.phone.frame import Frame
from harness.phone.live import Link
from harness.phone.ui_state import UiState
from harness.ui.screen import App
from harness_emulator.devices.base import Controls, Device
from harness_emulator.frames import checked_frame
from harness_emulator.hierarchy import Window, read_window
from harness_emulator.keyboard import Keyboard
from harness_emulator.packages import ACTIVITY, ALL_IN_ONE

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PATIENCE = 45.0
"""For a page to load, or to answer."""
GRACE = 1.5
"""For something that may never come, such as an app after a tap on the launcher."""
KEYCODES = {"back": 4, "home": 3, "recents": 187, "enter": 66, "backspace": 67, "tab": 61}


class Handset:
    controls: Controls

    def __init__(
        self, device: Device, apps: Mapping[str, App], threads: Executor, *, pixels: bool
    ) -> None:
        self.device, self.apps, self.link = device, apps, Link(apps)
        self.keyboard = Keyboard(self.link)
        self.window = Window(None, None, ())
        self.size = (0, 0)
        self._threads, self._pixels = threads, pixels
        self._introduced: Controls | None = None
        self._last_gap, self._lasting_gaps = 0, set[int]()

    @property
    def in_app(self) -> bool:
        return self.window.package is not None

    async def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)

    async def prepare(self) -> None:
        """Leaves the device on its launcher with no app running, and every app able to start."""
        self.link.show(None)
        self.controls = await self.call(self.device.ready)
        if self.controls is not self._introduced:
            _, self.size = await self.call(checked_frame, self.controls.screenshot)
            await self._introduce()
            self._introduced = self.controls
        await self.press("home")
        if running := {self._package(self.apps[key]) for key in self.link.launched}:
            await self.call(self.controls.stop, sorted(running))
            self.link.launched.clear()

    def distrust(self) -> None:
        """After a fault: the device may have lost what its apps were told."""
        self._introduced = None

    async def press(self, key: str) -> None:
        await self.call(self.controls.press, KEYCODES[key])

    async def launch(self, app: App) -> None:
        activity = f"{ALL_IN_ONE}.{app.id}" if self.device.all_in_one else ACTIVITY
        url = f"{self.device.server_url}/{self.link.token}/{app.id}/"
        self.link.page = None
        self.link.launched.discard(app.id)
        await self.call(self.controls.launch, f"{self._package(app)}/{activity}", url)
        if not await self.link.until(lambda: app.id in self.link.launched, PATIENCE):
            raise DeviceError(
                f"{app.name} did not load its page on {self.device.name} within {PATIENCE:g} s. "
                f"Unlock the device, and check that it reaches {self.device.server_url}."
            )

    async def look(self, ui_state: UiState, *, in_app: bool | None = None) -> Frame:
        """The screen once it is still. `in_app` is where the last action must lead, if known."""
        deadline = time.monotonic() + PATIENCE
        packages = {self._package(app) for app in self.apps.values()}
        while time.monotonic() < deadline:
            self.window = read_window(await self.call(self.controls.hierarchy), packages)
            if in_app in (None, self.in_app):
                frame = await self._app_frame(ui_state) if self.in_app else self._other(ui_state)
                if frame is not None:
                    if self._pixels:
                        frame.png, self.size = await self.call(
                            checked_frame, self.controls.screenshot
                        )
                        frame.size = self.size
                    return frame
            await asyncio.sleep(0.05)  # Android sends no signal when its windows change
        raise DeviceError(
            f"The screen of {self.device.name} did not settle within {PATIENCE:g} s "
            f"({self.window.package or 'none of our apps'} is in front). "
            f"Check that it is unlocked and still reaches {self.device.server_url}."
        )

    async def _app_frame(self, ui_state: UiState) -> Frame | None:
        page, bounds = self.link.page, self.window.webview
        if page is None or page.left or bounds is None:
            return None
        if not self.device.all_in_one and page.launched.package != self.window.package:
            return None
        if ui_state.app is ui_state.launcher:
            # An app that resumes loads a new page. One that was only covered keeps the old.
            if await self.link.until(lambda: self.link.page is not page, GRACE * 2):
                return None
            ui_state.open(page.showing)
        if not await self.link.idle(GRACE * 2):
            return None
        left, top, right, bottom = bounds
        frame = self.link.frame(right - left, (left, top), self.size)
        # The two heights differ while the keyboard comes or goes, when every touch would miss,
        # and for good on devices that clip their dumps.
        gap = round(frame.viewport[3] - (bottom - top) / frame.scale)
        if abs(gap) > 2 and gap not in self._lasting_gaps:
            size = frame.viewport[2:]
            await self.link.until(lambda: page.report and page.report.size != size, GRACE)
            if self._last_gap == gap:
                self._lasting_gaps.add(gap)
            self._last_gap = gap
            return None
        self._last_gap = 0
        self.keyboard.is_docked()  # which learns the page's full height
        return frame

    def _other(self, ui_state: UiState) -> Frame:
        """One of Android's own screens, where the dump is all that we know."""
        ui_state.home()
        nowhere = [(0, 0, 0, 0, 0) for _ in ui_state.top.root.walk()]
        frame = Frame(ui_state, nowhere, (0, 0, 0, 0), scale=1, size=self.size)
        frame.elements, frame.targets = self.window.elements, [None] * len(self.window.elements)
        return frame

    async def _introduce(self) -> None:
        """Starts each package once with the server's address, so that its icon works too."""
        for app in {self._package(app): app for app in self.apps.values()}.values():
            await self.launch(app)
            await self.call(self.controls.stop, [self._package(app)])
            self.link.launched.discard(app.id)

    def _package(self, app: App) -> str:
        return ALL_IN_ONE if self.device.all_in_one else app.package
