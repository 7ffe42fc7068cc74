"""What a device must get right before its scores mean anything.

A check returns what it saw, or raises Failed with the cause and the fix.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime

from harness.actions import Action, Key, LongPress, OpenApp, Swipe, Tap, Type
from harness.errors import HarnessError
from harness.observation import Element
from harness.phone.base import Phone
from harness.phone.frame import Frame
from harness.ui.screen import App
from harness.world import World
from harness_emulator.phone import AndroidPhone

OLDEST_WEBVIEW = 103
AWKWARD_TEXT = 'it\'s $5 & 100%s "ok" 你好 🙂\n'
SWIPE_DP = 200
_REPORT = "Try another device or system image, and report this with the device's model."


class Failed(HarnessError):
    """A check did not hold."""


class Checklist:
    """`app` must show the probe screens."""

    frame: Frame

    def __init__(self, phone: Phone, app: App) -> None:
        self._phone, self._app = phone, app

    def checks(self) -> Mapping[str, Callable[[], Awaitable[str]]]:
        common = {
            "typing": self._typing,
            "appending": self._appending,
            "two fields": self._two_fields,
            "back": self._back,
            "keyboard": self._keyboard,
            "long press": self._long_press,
            "swipe": self._swipe,
        }
        if not isinstance(self._phone, AndroidPhone):
            return common
        android = {"WebView": self._webview, "UI dump": self._dump, "reconnect": self._reconnect}
        return {**android, **common}

    async def _webview(self) -> str:
        await self._open()
        found = re.search(r"Chrome/(\d+)", self._android.handset.link.user_agent)
        if not found or int(found[1]) < OLDEST_WEBVIEW:
            raise Failed(
                f"The WebView is version {found[1] if found else 'unknown'}; the apps need "
                f"{OLDEST_WEBVIEW}. Update Android System WebView, or use an image of API 33 or later."
            )
        return f"Chromium {found[1]}"

    async def _dump(self) -> str:
        await self._open()
        handset = self._android.handset
        for _ in range(3):  # Android builds a page's tree on demand, so the first dump may lack it
            if "Next" in await handset.call(handset.controls.hierarchy):
                return "shows the page's controls"
        raise Failed(
            "The dump lacks the page's controls, so agents that read it themselves are blind. "
            "Update Android System WebView."
        )

    async def _reconnect(self) -> str:
        handset = self._android.handset
        lost = await handset.call(handset.device.disconnect)
        await self._open()
        return f"the page loads again after losing {lost}"

    async def _typing(self) -> str:
        await self._open()
        await self._do(Tap(element=self._find("Notes").index), Type(AWKWARD_TEXT))
        if (arrived := self._find("Notes").value) != AWKWARD_TEXT:
            raise Failed(f"{AWKWARD_TEXT!r} arrived as {arrived!r}. Select the stock keyboard.")
        return "quotes, Chinese, an emoji and a newline arrive exactly"

    async def _appending(self) -> str:
        await self._open()
        await self._do(Tap(element=self._find("Notes").index), Type("one"), Type(" two"))
        await self._do(Key("back"))
        await self._do(Tap(element=self._find("Notes").index), Type(" three"))
        if (held := self._find("Notes").value) != "one two three":
            raise Failed(f"'one', ' two' and ' three' gave {held!r}. {_REPORT}")
        return "more text follows what a field holds"

    async def _two_fields(self) -> str:
        await self._open()
        for label, text in (("Notes", "a"), ("Low field", "b"), ("Notes", "c")):
            await self._do(Tap(element=self._find(label).index), Type(text))
        if (held := [self._find("Notes").value, self._find("Low field").value]) != ["ac", "b"]:
            raise Failed(f"The fields should hold 'ac' and 'b', and hold {held}. {_REPORT}")
        return "text goes to the field that was tapped last"

    async def _back(self) -> str:
        await self._open()
        await self._do(Tap(element=self._find("Notes").index), Key("back"))
        if self.frame.focus or self.frame.app != self._app.id:
            raise Failed("Back did not just close the keyboard. Select the stock keyboard.")
        await self._do(Tap(element=self._find("Next").index))
        self._find("Second screen")
        await self._do(Key("back"))
        self._find("Next")
        await self._do(Key("back"))
        if self.frame.app == self._app.id:
            raise Failed(f"Back on the first screen did not leave the app. {_REPORT}")
        return "closes the keyboard, then the screen, then the app"

    async def _keyboard(self) -> str:
        await self._open()
        closed = self._find("Low field")
        await self._do(Tap(element=closed.index))
        lift = closed.bounds[3] - self._find("Low field").bounds[3]
        if self._find("Low field").state != "focused":
            raise Failed(f"A tapped field did not take the focus. {_REPORT}")
        if not lift and await self._keyboard_shows():
            raise Failed("The keyboard covers the focused field. Turn off its floating mode.")
        return f"lifts the focused field by {lift} px" if lift else "none appears on screen"

    async def _long_press(self) -> str:
        await self._open()
        await self._do(LongPress(element=self._find("Next").index))
        self._find("Held")
        return "reaches the app"

    async def _swipe(self) -> str:
        await self._open()
        left, top, right, _ = self._find("Row 6").bounds
        x, scale = (left + right) / 2, self.frame.scale
        await self._do(Swipe(x, top, x, top - SWIPE_DP * scale))
        moved = (top - self._find("Row 6").bounds[1]) / scale
        if abs(moved - SWIPE_DP) > SWIPE_DP * 0.05:
            raise Failed(f"A swipe of {SWIPE_DP} dp scrolled {moved:.0f} dp. {_REPORT}")
        return f"{SWIPE_DP} dp scroll {moved:.0f} dp"

    async def _keyboard_shows(self) -> bool:
        if not isinstance(self._phone, AndroidPhone):
            return False
        handset = self._phone.handset
        return "android:id/inputArea" in await handset.call(handset.controls.hierarchy)

    @property
    def _android(self) -> AndroidPhone:
        assert isinstance(self._phone, AndroidPhone)
        return self._phone

    async def _open(self) -> None:
        await self._phone.reset(World(datetime(2026, 1, 5, 9)))
        await self._do(OpenApp(self._app.id))

    async def _do(self, *actions: Action) -> None:
        for action in actions:
            self.frame = await self._phone.perform(action)

    def _find(self, label: str) -> Element:
        for element in self.frame.elements:
            if element.label == label:
                return element
        raise Failed(f"{label!r} should be on screen, and is not. {_REPORT}")
