"""The bare phone's keyboard. It has no keys, and only gets in the way as real ones do."""

import asyncio
from contextlib import suppress
from typing import Literal

from harness.errors import DeviceError
from harness.phone.geometry import WIDTH, Rect, app_area
from harness_emulator.adb_server.webview import WebView

Kind = Literal["docked", "slow", "floating", "none"]
SLOW_SECONDS = 2.5
_FLOATING: Rect = (70, 520, 290, 680)


class SoftKeyboard:
    def __init__(self, web: WebView, kind: Kind) -> None:
        self.kind, self._web = kind, web
        self.area: Rect | None = None
        """Where it is on the screen, in dp, while it shows."""
        self._focused = False
        self._moving: asyncio.Task[None] | None = None

    @property
    def window(self) -> Rect:
        return app_area(keyboard=self.area not in (None, _FLOATING))

    def follow(self, focused: bool) -> None:
        """Hears that a field has taken or lost the focus."""
        if focused != self._focused:
            self._focused = focused
            self.stop()
            self._moving = asyncio.create_task(self._move(focused))

    async def takes_back(self) -> bool:
        """It closes, the field keeps the focus, and the app hears of no key."""
        if self.area is None:
            return False
        await self._place(None)
        return True

    def stop(self) -> None:
        if self._moving:
            self._moving.cancel()

    async def _move(self, focused: bool) -> None:
        docked = 0, app_area(keyboard=True)[3], WIDTH, app_area(keyboard=False)[3]
        area = {"floating": _FLOATING, "none": None}.get(self.kind, docked) if focused else None
        await asyncio.sleep(SLOW_SECONDS if focused and self.kind == "slow" else 0)
        with suppress(DeviceError):  # the browser is closing
            await self._place(area)

    async def _place(self, area: Rect | None) -> None:
        self.area = area
        _, top, _, bottom = self.window
        await self._web.resize(bottom - top)
