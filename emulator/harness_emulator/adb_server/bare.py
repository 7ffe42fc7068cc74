"""A phone that starts with no apps and holds no world, for testing the set-up of real Android.

An installed APK behaves as ShellActivity.java does: it shows the page at the address that it was
launched with, and reaches that address only through `adb reverse`.
"""

import asyncio
import io
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import datetime
from html import escape

from PIL import Image, ImageDraw, ImageFont

from harness.actions import Action, Key, LongPress, Swipe, Touch, Type
from harness.observation import Element
from harness.phone.geometry import HEIGHT, STATUS_BAR, WIDTH, Rect, contains
from harness_emulator.adb_server.handset import LAUNCHER, Bounds, View
from harness_emulator.adb_server.manifest import Activity, Package
from harness_emulator.adb_server.proxy import device_network
from harness_emulator.adb_server.server import serve_adb
from harness_emulator.adb_server.soft_keyboard import Kind, SoftKeyboard
from harness_emulator.adb_server.system import Point
from harness_emulator.adb_server.tunnels import Tunnels
from harness_emulator.adb_server.webview import WebView, open_webview

RETRY_SECONDS = 1.0
_CLOCK = datetime(2026, 1, 1, 9, 0)
_TAP_SECONDS, _SWIPE_SECONDS, _HOLD_SECONDS = 0.05, 0.3, 0.8
_STYLE = "<meta charset=utf-8><body style='font:13px sans-serif;margin:16px'>"
_SHORTCUT = (
    '<div role="button" style="display:inline-block;width:72px;margin:5px;padding:22px 0;'
    'text-align:center;overflow:hidden;border-radius:16px;background:#dde3f0">{}</div>'
)


class BareHandset:
    now = _CLOCK

    def __init__(self, web: WebView, scale: float, keyboard: Kind = "docked") -> None:
        self.size = round(WIDTH * scale), round(HEIGHT * scale)
        self.packages: dict[str, Package] = {}
        self.refused: list[str] = []
        """The requests that the device does not have."""
        self.keyboard = SoftKeyboard(web, keyboard)
        self._web, self._scale = web, scale
        self._cached_focus = ""
        self._front = LAUNCHER
        self._servers: dict[str, str] = {}
        self._shortcuts: list[Activity] | None = None
        """Those on the launcher, while it is drawn."""
        self._loading: asyncio.Task[None] | None = None
        self._navigating = asyncio.Lock()

    async def view(self) -> View:
        async with self._page() as web:
            elements = [
                Element(index, role, label, self._bounds(*box), value, state)
                for index, (box, role, label, value, state) in enumerate(await web.elements())
            ]
        keyboard = self.keyboard.area and self._pixels(self.keyboard.area)
        return View(self._front, elements, self._pixels(self.keyboard.window), keyboard=keyboard)

    def cached(self, view: View) -> View:
        """When the focus moves from field to field, the first still seems to have it."""
        fields = {e.label: e.state for e in view.elements if e.role == "field"}
        focus = next((label for label, state in fields.items() if state), "")
        if not focus or self._cached_focus not in fields:
            self._cached_focus = focus
        stale = [
            e._replace(state="focused" * (e.label == self._cached_focus))
            if e.role == "field"
            else e
            for e in view.elements
        ]
        return replace(view, elements=stale)

    async def set_text(self, bounds: Bounds, text: str) -> None:
        left, top, right, bottom = bounds
        async with self._page() as web:
            await web.set_text(self._point((left + right) / 2, (top + bottom) / 2), text)

    async def dumping(self) -> None:
        pass

    async def screenshot(self) -> bytes:
        async with self._page() as web:
            page = await web.screenshot()
        return await asyncio.to_thread(self._with_bars, page)

    async def perform(self, action: Action) -> None:
        match action:
            case Touch(x=int() | float() as x, y=int() | float() as y):
                await self._touch(x, y, held=isinstance(action, LongPress))
            case Swipe() if not self._on_keyboard(action.x1, action.y1):
                start, end = self._point(action.x1, action.y1), self._point(action.x2, action.y2)
                async with self._page() as web:
                    await web.stroke(start, end, _SWIPE_SECONDS)
            case Type():
                async with self._page() as web:
                    await web.type(action.text)
            case Key(name="home" | "recents"):
                await self.leave()
            case Key(name="back"):
                async with self._page() as web:
                    stays = await self.keyboard.takes_back() or await web.back()
                if not stays:
                    await self.leave()
            case Key(name="notifications"):
                pass  # Android's own shade, which it lacks, would be empty
            case Key():
                async with self._page() as web:
                    await web.press(action.name)

    async def launch(self, activity: Activity, extras: Mapping[str, str]) -> None:
        if "app" not in activity.meta:  # other APKs install, but cannot run
            return
        if given := re.fullmatch(r"(https?://.+/)[^/]+/", extras.get("url", "")):
            self._servers[activity.package] = given[1]
        await self.leave()
        self._front, self._shortcuts = activity, None
        if not await self._load(activity):
            self._loading = asyncio.create_task(self._keep_loading(activity))

    async def stop(self, package: str, *, clear_data: bool = False) -> None:
        if clear_data:
            self._servers.pop(package, None)
        if self._front.package == package:
            await self.leave()
            async with self._page():
                pass  # the page ends with its process, and not only when next looked at

    def unsupported(self, request: str) -> None:
        self.refused.append(request)

    async def leave(self) -> None:
        self._front, loading, self._loading = LAUNCHER, self._loading, None
        if loading is not None:
            async with self._navigating:
                loading.cancel()
            with suppress(asyncio.CancelledError):
                await loading

    @asynccontextmanager
    async def _page(self) -> AsyncIterator[WebView]:
        """The page between two loads; on the launcher, drawn for what is installed now."""
        async with self._navigating:
            declared = (a for package in self.packages.values() for a in package.activities)
            shortcuts = [a for a in declared if a.launcher and "app" in a.meta]
            if self._front == LAUNCHER and shortcuts != self._shortcuts:
                icons = "".join(_SHORTCUT.format(escape(a.meta["app"])) for a in shortcuts)
                await self._web.show(f"{_STYLE}<h2>Apps</h2>{icons}")
                self._shortcuts = shortcuts
            yield self._web

    async def _load(self, activity: Activity) -> bool:
        """Says whether that is the last word."""
        server = self._servers.get(activity.package)
        async with self._navigating:
            if server is None:
                await self._web.show(f"{_STYLE}<h3>No server</h3>")
            elif not self.packages[activity.package].plain_http:
                await self._web.show(f"{_STYLE}<h3>net::ERR_CLEARTEXT_NOT_PERMITTED</h3>")
            elif not await self._web.load(f"{server}{activity.meta['app']}/"):
                await self._web.show(f"{_STYLE}<h3>Webpage not available</h3>")
                return False
        return True

    async def _keep_loading(self, activity: Activity) -> None:
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            if await self._load(activity):
                return

    async def _touch(self, x: float, y: float, *, held: bool) -> None:
        if self._front == LAUNCHER:
            icons = [
                element for element in (await self.view()).elements if element.role == "button"
            ]
            for icon, activity in zip(icons, self._shortcuts or (), strict=False):
                if contains(icon.bounds, x, y):
                    await self.launch(activity, {})
        elif contains(self._pixels(self.keyboard.window), x, y) and not self._on_keyboard(x, y):
            async with self._page() as web:
                point = self._point(x, y)
                await web.stroke(point, point, _HOLD_SECONDS if held else _TAP_SECONDS)

    def _on_keyboard(self, x: float, y: float) -> bool:
        return self.keyboard.area is not None and contains(self._pixels(self.keyboard.area), x, y)

    def _point(self, x: float, y: float) -> Point:
        return x / self._scale, y / self._scale - STATUS_BAR

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> Bounds:
        return self._pixels((left, top + STATUS_BAR, right, bottom + STATUS_BAR))

    def _pixels(self, rect: Rect) -> Bounds:
        x1, y1, x2, y2 = (round(dp * self._scale) for dp in rect)
        return x1, y1, x2, y2

    def _with_bars(self, page: bytes) -> bytes:
        screen, scale, out = Image.new("RGB", self.size, "#202124"), self._scale, io.BytesIO()
        screen.paste(Image.open(io.BytesIO(page)), (0, round(STATUS_BAR * scale)))
        if area := self.keyboard.area:
            screen.paste("#c9cdd6", self._pixels(area))
        clock, font = f"{self.now.hour}:{self.now:%M}", ImageFont.load_default(14 * scale)
        ImageDraw.Draw(screen).text((20 * scale, 7 * scale), clock, "white", font)
        screen.save(out, "PNG", compress_level=1)
        return out.getvalue()


@asynccontextmanager
async def serve_bare(
    port: int = 0, *, width: int = 1080, browser: str | None = None, keyboard: Kind = "docked"
) -> AsyncIterator[tuple[str, BareHandset]]:
    """Yields the address for `adb connect`, and the handset behind it."""
    tunnels = Tunnels()
    async with device_network(tunnels) as proxy, open_webview(proxy, width / WIDTH, browser) as web:
        handset = BareHandset(web, width / WIDTH, keyboard)
        await web.watch_focus(lambda focused: handset.keyboard.follow(focused))
        try:
            async with serve_adb(handset, port, tunnels) as address:
                yield address, handset
        finally:
            await handset.leave()
            handset.keyboard.stop()
