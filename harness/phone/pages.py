"""The browser's pages, over the DevTools protocol. They hold no state, so phones take turns at a few."""

import asyncio
import base64
import json
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, Self, TypeVar

from harness.errors import DeviceError
from harness.phone.devtools import Browser, Message
from harness.phone.geometry import HEIGHT, WIDTH
from harness.ui.html import Pictures

T = TypeVar("T")

MOST_PAGES = 4
"""Every capture passes through the browser's one compositor, so more would only take memory."""
_MOST_PICTURES = 500
_LOADED = "document.readyState == 'complete' || new Promise((done) => (onload = () => done()))"


class Markup:
    def __init__(self, html: str, pictures: Pictures) -> None:
        self.html, self.pictures = html, pictures
        self.digest = blake2b(html.encode(), digest_size=16).digest()


class Page:
    def __init__(self, browser: Browser, target: str, session: str) -> None:
        self._browser, self._target, self._session = browser, target, session
        self.digest = b""
        """Of the markup that it shows."""
        self._offsets: list[float] = []
        self._layout = b""
        self._sent: set[str] = set()
        self._settled = asyncio.Event()
        """Set once the page can draw nothing but the markup that it was last sent."""
        browser.listeners[session] = self._hear

    @classmethod
    async def open(cls, browser: Browser, url: str, scale: float) -> Self:
        """In a window of its own, since a tab behind another is not drawn."""
        target = (await browser.send("Target.createTarget", url="", newWindow=True))["targetId"]
        attached = await browser.send("Target.attachToTarget", targetId=target, flatten=True)
        page = cls(browser, target, attached["sessionId"])
        metrics = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": scale, "mobile": False}
        await page._send("Emulation.setDeviceMetricsOverride", **metrics)
        await page._send("Emulation.setFocusEmulationEnabled", enabled=True)
        if fault := (await page._send("Page.navigate", url=url)).get("errorText"):
            raise DeviceError(f"The browser could not open a page: {fault}")
        await page._evaluate(_LOADED)
        await page._send("Runtime.addBinding", name="settled")
        return page

    async def show(self, markup: Markup, offsets: list[float], *, capturing: bool = False) -> bytes:
        """Returns the Layout as JSON."""
        shown, self.digest = self.digest, b""
        if shown != markup.digest:
            if forget := len(self._sent) > _MOST_PICTURES:
                self._sent.clear()
            new = {key: svg for key, svg in markup.pictures.items() if key not in self._sent}
            layout = await self._call("show", markup.html, offsets, new, forget, capturing)
            self._layout = layout.encode()
            self._sent.update(new)
        elif offsets != self._offsets:
            await self._call("scroll", offsets)
        self.digest, self._offsets = markup.digest, offsets
        return self._layout

    async def screenshot(self) -> bytes:
        shot = await self._send("Page.captureScreenshot", format="png", optimizeForSpeed=True)
        return base64.b64decode(shot["data"])

    async def capture(self, markup: Markup, offsets: list[float]) -> tuple[bytes, bytes]:
        """`show`, with a `screenshot` that is asked for while the page is still at work on it."""
        self._settled.clear()
        showing = asyncio.create_task(self.show(markup, offsets, capturing=True))
        showing.add_done_callback(lambda _: self._settled.set())
        try:
            await self._settled.wait()
            png = b"" if showing.done() and showing.exception() else await self.screenshot()
            return await showing, png
        finally:
            showing.cancel()
            await asyncio.gather(showing, return_exceptions=True)

    async def close(self) -> None:
        self._browser.listeners.pop(self._session, None)
        with suppress(DeviceError, TimeoutError):
            closing = self._browser.send("Target.closeTarget", targetId=self._target)
            await asyncio.wait_for(closing, 5)

    def _hear(self, event: str) -> None:
        if event == "Runtime.bindingCalled":
            self._settled.set()

    async def _call(self, function: str, *arguments: object) -> Any:
        """Runs a function of page.js."""
        return await self._evaluate(f"usual.{function}(...{json.dumps(arguments)})")

    async def _evaluate(self, expression: str) -> Any:
        answer = await self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise DeviceError(f"The phone's page failed: {answer['result'].get('description')}")
        return answer["result"].get("value")

    async def _send(self, method: str, **parameters: Any) -> Message:
        return await self._browser.send(method, self._session, **parameters)


class Pages:
    """Opens a page only when all others are busy, up to one a core."""

    def __init__(self, open_page: Callable[[], Awaitable[Page]]) -> None:
        self._open_page = open_page
        self._idle: list[Page] = []
        self._turns = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_PAGES))

    async def use(self, work: Callable[[Page], Awaitable[T]], prefer: bytes = b"") -> T:
        """`prefer` is the digest of the markup wanted. A page or browser that dies is replaced."""
        async with self._turns:
            if self._idle:
                page = next((page for page in self._idle if page.digest == prefer), self._idle[-1])
                self._idle.remove(page)
                with suppress(DeviceError):
                    return await self._lend(page, work)
            return await self._lend(await self._open_page(), work)

    async def _lend(self, page: Page, work: Callable[[Page], Awaitable[T]]) -> T:
        try:
            result = await work(page)
        except BaseException:
            # Also when cancelled: a command still under way would spoil the next phone's frame.
            await page.close()
            raise
        self._idle.append(page)
        return result
