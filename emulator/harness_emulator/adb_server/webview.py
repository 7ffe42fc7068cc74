"""A Chromium page that stands in for Android's WebView. Points are in dp, from its own corner."""

import asyncio
import base64
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from playwright.async_api import CDPSession, Error, Page, async_playwright

from harness.errors import DeviceError, UsageError
from harness.phone.browser import HOW_TO_GET_ONE, installed_browser
from harness.phone.geometry import WIDTH, app_area
from harness_emulator.adb_server.system import Point

_ELEMENTS = Path(__file__).with_name("elements.js")
_KEYS = {"enter": ["Enter"], "tab": ["Tab"], "backspace": ["Backspace"]}
_KEYS["clear"] = ["ControlOrMeta+a", "Backspace"]
_SCREENSHOT_TIMEOUT = 60
_ERROR_PAGE_MS = 10_000
_WATCH_FOCUS = """{
  const tell = () => tellKeyboard(Boolean(document.activeElement?.matches("input,textarea")));
  for (const type of ["focusin", "focusout"]) addEventListener(type, () => setTimeout(tell), true);
  tell();
}"""
_SET_TEXT = """([x, y, text]) => {
  const field = document.elementsFromPoint(x, y).find((node) => node.matches("input,textarea"));
  if (!field) return;
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}"""


class WebView:
    def __init__(self, page: Page, protocol: CDPSession, scale: float) -> None:
        self._page, self._protocol, self._scale = page, protocol, scale

    async def resize(self, height: float) -> None:
        metrics = {"width": WIDTH, "height": height, "deviceScaleFactor": self._scale}
        with _faults():
            await self._protocol.send(
                "Emulation.setDeviceMetricsOverride", metrics | {"mobile": False}
            )

    async def watch_focus(self, hear: Callable[[bool], None]) -> None:
        with _faults():
            await self._page.expose_function("tellKeyboard", hear)
            await self._page.add_init_script(_WATCH_FOCUS)

    async def set_text(self, point: Point, text: str) -> None:
        with _faults():
            await self._page.evaluate(_SET_TEXT, [*point, text])

    async def load(self, url: str) -> bool:
        """Says whether the page arrived."""
        try:
            response = await self._page.goto(url)
        except Error:
            # Chromium's own error page is on its way, and would interrupt the next load.
            with suppress(Error):
                await self._page.wait_for_url("chrome-error://*/", timeout=_ERROR_PAGE_MS)
            return False
        return response is not None and response.ok

    async def show(self, html: str) -> None:
        with _faults():
            await self._page.goto(
                f"data:text/html;base64,{base64.b64encode(html.encode()).decode()}"
            )

    async def elements(self) -> list[tuple[list[float], str, str, str, str]]:
        with _faults():
            return list(await self._page.evaluate(_ELEMENTS.read_text()))

    async def screenshot(self) -> bytes:
        with _faults():
            async with asyncio.timeout(_SCREENSHOT_TIMEOUT):
                shot = await self._protocol.send(
                    "Page.captureScreenshot", {"optimizeForSpeed": True}
                )
        return base64.b64decode(shot["data"])

    async def stroke(self, start: Point, end: Point, seconds: float) -> None:
        """The events carry their own times, so a busy host cannot turn a tap into a long press."""
        began = time.time()
        await self._touch("touchStart", began, start)
        if end != start:
            await self._touch("touchMove", began + seconds, end)
        await self._touch("touchEnd", began + seconds)

    async def type(self, text: str) -> None:
        with _faults():
            await self._page.keyboard.insert_text(text)

    async def press(self, key: str) -> None:
        with _faults():
            for name in _KEYS[key]:
                await self._page.keyboard.press(name)

    async def back(self) -> bool:
        """Says whether the page took it."""
        with _faults():
            return await self._page.evaluate("try { usual.back() } catch { null }") is True

    async def _touch(self, kind: str, at: float, *points: Point) -> None:
        event = {
            "type": kind,
            "timestamp": at,
            "touchPoints": [{"x": x, "y": y} for x, y in points],
        }
        with _faults():
            await self._protocol.send("Input.dispatchTouchEvent", event)


@asynccontextmanager
async def open_webview(proxy: str, scale: float, browser: str | None) -> AsyncIterator[WebView]:
    """All its traffic, to loopback addresses too, goes through `proxy`."""
    _, top, _, bottom = app_area(keyboard=False)
    async with async_playwright() as playwright:
        try:
            chromium = await playwright.chromium.launch(
                executable_path=installed_browser(browser),
                args=["--disable-gpu", "--disable-lcd-text", "--font-render-hinting=none"],
                proxy={"server": proxy, "bypass": "<-loopback>"},
                handle_sigint=False,
            )
        except Error as error:
            cause = error.message.splitlines()[0]
            raise UsageError(f"The browser did not start: {cause}. {HOW_TO_GET_ONE}") from error
        try:
            with _faults():
                page = await chromium.new_page(no_viewport=True, has_touch=True)
                protocol = await page.context.new_cdp_session(page)
            web = WebView(page, protocol, scale)
            await web.resize(bottom - top)
            yield web
        finally:
            with suppress(Error):
                await chromium.close()


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except (Error, TimeoutError) as error:
        raise DeviceError(f"The browser failed: {error}") from error
