"""The Android that clients see: storage, settings and input, around one handset."""

import asyncio
from collections.abc import Mapping
from datetime import UTC

from harness.actions import Action, Key, LongPress, Swipe, Tap, Type, check_action
from harness.errors import InvalidAction
from harness.phone.geometry import WIDTH
from harness.phone.rules import TOUCH_SLOP
from harness_emulator.adb_server.files import Files
from harness_emulator.adb_server.handset import LAUNCHER, Awkward, Handset, View
from harness_emulator.adb_server.hierarchy import Widget, widget_tree
from harness_emulator.adb_server.keys import ACTIONS, DELETE, FORWARD_DELETE, PASTE
from harness_emulator.adb_server.manifest import Activity, Package

LONG_PRESS_MS = 400
"""Android's own threshold."""
KEYBOARD = "com.android.inputmethod.latin/.LatinIME"
ADB_KEYBOARD = "com.android.adbkeyboard/.AdbIME"
APPIUM_KEYBOARD = "io.appium.settings/.UnicodeIME"
_SYSTEM_PACKAGES = (
    Package("android"),
    Package(LAUNCHER.package, (LAUNCHER,)),
    Package("com.android.inputmethod.latin"),
    Package("com.android.adbkeyboard"),
)

Point = tuple[float, float]


class System:
    def __init__(self, handset: Handset) -> None:
        self.handset, self.files = handset, Files()
        self.awkward = handset if isinstance(handset, Awkward) else None
        self.density = round(160 * handset.size[0] / WIDTH)
        self.properties = {
            "ro.product.name": "usual",
            "ro.product.model": "Usual_virtual_phone",
            "ro.product.device": "usual",
            "ro.product.brand": "Usual",
            "ro.product.manufacturer": "Usual",
            "ro.product.cpu.abi": "x86_64",
            "ro.product.locale": "en-US",
            "ro.build.version.sdk": "34",
            "ro.build.version.release": "14",
            "ro.sf.lcd_density": str(self.density),
            "persist.sys.locale": "en-US",
            "persist.sys.timezone": "UTC",
            "sys.boot_completed": "1",
            "init.svc.bootanim": "stopped",
        }
        self.settings: dict[str, dict[str, str]] = {
            "global": {},
            "system": {"accelerometer_rotation": "0", "user_rotation": "0"},
            "secure": {
                "default_input_method": KEYBOARD,
                "enabled_input_methods": f"{KEYBOARD}:{ADB_KEYBOARD}",
            },
        }
        self.clipboard = ""
        self.running: set[str] = set()
        self.all_selected = False
        """Ctrl+A was the last input, so the next text or deletion replaces the field's value."""
        self._finger: Point | None = None
        self._turn = asyncio.Lock()

    @property
    def packages(self) -> dict[str, Package]:
        return {package.name: package for package in _SYSTEM_PACKAGES} | self.handset.packages

    @property
    def timestamp(self) -> int:
        return int(self.handset.now.replace(tzinfo=UTC).timestamp())

    async def view(self) -> View:
        async with self._turn:
            return await self.handset.view()

    async def widgets(self, *, cached: bool = False) -> Widget:
        async with self._turn:
            await self.handset.dumping()
            view = await self.handset.view()
            if cached and self.awkward:
                view = self.awkward.cached(view)
            return widget_tree(view, self.handset.size)

    async def screenshot(self) -> bytes:
        async with self._turn:
            return await self.handset.screenshot()

    async def launch(self, activity: Activity, extras: Mapping[str, str]) -> None:
        if activity == LAUNCHER:
            await self.perform(Key("home"))
            return
        self.running.add(activity.package)
        self.all_selected = False
        async with self._turn:
            await self.handset.launch(activity, extras)

    async def stop(self, package: str, *, clear_data: bool = False) -> None:
        self.running.discard(package)
        async with self._turn:
            await self.handset.stop(package, clear_data=clear_data)

    async def perform(self, action: Action) -> None:
        check_action(action)
        replacing, self.all_selected = self.all_selected, False
        async with self._turn:
            if replacing and (isinstance(action, Type) or action == Key("backspace")):
                await self.handset.perform(Key("clear"))
            await self.handset.perform(action)

    async def stroke(self, start: Point, end: Point, milliseconds: float = 0) -> None:
        """A finger goes down and comes up: a tap, a long press or a swipe, as Android decides."""
        width, height = self.handset.size
        if max(abs(end[0] - start[0]), abs(end[1] - start[1])) < TOUCH_SLOP * self.density / 160:
            await self.perform((LongPress if milliseconds >= LONG_PRESS_MS else Tap)(*start))
        else:  # a finger may slide off the glass
            x, y = min(max(end[0], 0), width), min(max(end[1], 0), height)
            await self.perform(Swipe(*start, x, y))

    def finger_down(self, point: Point) -> None:
        self._finger = point

    async def finger_up(self, point: Point) -> None:
        """Never a long press: the host's clock must not decide what an input means."""
        start, self._finger = self._finger, None
        if start is None:
            raise InvalidAction("The finger came up without having gone down.")
        await self.stroke(start, point)

    async def type(self, text: str) -> None:
        if text:
            await self.perform(Type(text))

    async def press(self, keycode: int, *, control: bool = False, shift: bool = False) -> None:
        """Keys that mean nothing here, such as volume and wake-up, do nothing."""
        # The caret is always at the end, so only a selection lies ahead of it.
        action = ACTIONS.get(DELETE if keycode == FORWARD_DELETE and self.all_selected else keycode)
        if keycode == PASTE or (control and action == Type("v")):
            await self.type(self.clipboard)
        elif control:
            self.all_selected |= action == Type("a")
        elif isinstance(action, Type) and shift:
            await self.type(action.text.upper())
        elif action is not None:
            await self.perform(action)

    async def focus(self, widget: Widget) -> None:
        if not widget.editable:
            raise InvalidAction(f"{widget.kind} takes no text.")
        if not widget.focused:
            await self.perform(Tap(*widget.centre))

    async def set_text(self, widget: Widget, text: str) -> None:
        if self.awkward and widget.editable:
            async with self._turn:
                await self.awkward.set_text(widget.bounds, text)
            return
        await self.focus(widget)
        await self.perform(Key("clear"))
        await self.type(text)
