"""What the adb server needs from the phone behind it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Protocol, runtime_checkable

from harness.actions import Action, Key, OpenApp
from harness.errors import DeviceError
from harness.observation import Element
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.phone.local import LocalPhone
from harness.phone.panels import SHADE
from harness.world import World
from harness_emulator.adb_server.manifest import Activity, Package

SHELL_ACTIVITY = "dev.usual.shell.ShellActivity"
LAUNCHER = Activity("com.android.launcher3", "com.android.launcher3.Launcher")

Bounds = tuple[int, int, int, int]


@dataclass(frozen=True)
class View:
    """All that can be learnt about the screen without a picture, in screenshot pixels."""

    activity: Activity
    elements: Sequence[Element]
    window: Bounds
    """The app's part of the screen: between the bars, and above the keyboard."""
    shade_open: bool = False
    keyboard: Bounds | None = None
    """Where a keyboard has a window of its own."""


class Handset(Protocol):
    """Calls come one at a time. A fault of the phone is a DeviceError."""

    size: tuple[int, int]
    packages: dict[str, Package]
    """What is installed. `pm` adds and removes."""

    @property
    def now(self) -> datetime: ...

    async def view(self) -> View: ...

    async def screenshot(self) -> bytes:
        """A PNG."""

    async def dumping(self) -> None:
        """Hears that a client is about to read the screen's elements."""

    async def perform(self, action: Action) -> None:
        """A Tap, LongPress, Swipe, Type or Key. Raises InvalidAction if it cannot be done."""

    async def launch(self, activity: Activity, extras: Mapping[str, str]) -> None: ...

    async def stop(self, package: str, *, clear_data: bool = False) -> None: ...

    def unsupported(self, request: str) -> None:
        """Hears of each command or call that the device does not have."""


@runtime_checkable
class Awkward(Protocol):
    """A handset that stands in for Android, and so has the quirks of a WebView's accessibility."""

    def cached(self, view: View) -> View:
        """The view as a client that keeps its connection sees it."""

    async def set_text(self, bounds: Bounds, text: str) -> None:
        """Fills the field there, whichever has the focus."""


class PhoneHandset:
    """Any phone of the harness, with all its apps installed. All input goes through `perform`."""

    def __init__(self, phone: Phone, world: World, frame: Frame) -> None:
        self.phone, self.frame, self.size, self._world = phone, frame, frame.size, world
        self._activities = {
            app.id: Activity(app.package, SHELL_ACTIVITY, launcher=True)
            for app in phone.apps.values()
        }
        self.packages = {a.package: Package(a.package, (a,)) for a in self._activities.values()}

    @property
    def now(self) -> datetime:
        return self._world.now

    async def view(self) -> View:
        frame, (left, top, right, bottom) = self.frame, self.frame.viewport
        window = (*frame.to_pixels(left, top), *frame.to_pixels(right, bottom))
        activity = self._activities.get(frame.app, LAUNCHER)
        return View(activity, frame.elements, window, frame.app == SHADE)

    async def screenshot(self) -> bytes:
        if self.frame.png is None:
            raise DeviceError("This phone has no pixels. Use the virtual phone for screenshots.")
        return self.frame.png

    async def dumping(self) -> None:
        pass

    async def perform(self, action: Action) -> None:
        self.frame = await self.phone.perform(action)

    async def launch(self, activity: Activity, extras: Mapping[str, str]) -> None:
        if activity in self._activities.values():  # other APKs install, but cannot run
            await self.perform(OpenApp(activity.package))

    async def stop(self, package: str, *, clear_data: bool = False) -> None:
        """The world is the apps' back end, so clearing their data changes nothing in it."""
        if (await self.view()).activity.package == package:
            await self.perform(Key("home"))
        for app in self.phone.apps.values():
            if app.package == package:
                self._forget(app.id)

    def _forget(self, app: str) -> None:
        if isinstance(self.phone, LocalPhone):
            self.phone.ui_state.stop(self.phone.apps[app])

    def unsupported(self, request: str) -> None:
        pass
