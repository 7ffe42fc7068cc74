"""The browser's pages, over the DevTools protocol. They hold no state, so phones take turns at a few."""

import asyncio
import base64
import json
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import blake2b
from typing import Any, TypeVar

from playwright import async_api as playwright

from harness.errors import DeviceError
from harness.ui.html import Pictures

T = TypeVar("T")

MOST_PAGES = 4
"""Every capture passes through the browser's one compositor, so more would only take memory."""
_PATIENCE = 60
_MOST_PICTURES = 500


class Markup:
    def __init__(self, html: str, pictures: Pictures) -> None:
        self.html, self.pictures = html, pictures
        self.digest = blake2b(html.encode(), digest_size=16).digest()


class Page:
    def __init__(self, tab: playwright.Page, protocol: playwright.CDPSession) -> None:
        self._tab, self._protocol = tab, protocol
        self.digest = b""
        """Of the markup that it shows."""
        self._offsets: list[float] = []
        self._layout = b""
        self._sent: set[str] = set()

    async def show(self, markup: Markup, offsets: list[float]) -> bytes:
        """Returns the Layout as JSON."""
        shown, self.digest = self.digest, b""
        if shown != markup.digest:
            if forget := len(self._sent) > _MOST_PICTURES:
                self._sent.clear()
            new = {key: svg for key, svg in markup.pictures.items() if key not in self._sent}
            self._layout = (await self._call("show", markup.html, offsets, new, forget)).encode()
            self._sent.update(new)
        elif offsets != self._offsets:
            await self._call("scroll", offsets)
        self.digest, self._offsets = markup.digest, offsets
        return self._layout

    async def screenshot(self) -> bytes:
        shot = await self._send("Page.captureScreenshot", format="png", optimizeForSpeed=True)
        return base64.b64decode(shot["data"])

    async def close(self) -> None:
        with suppress(playwright.Error, TimeoutError):
            await asyncio.wait_for(self._tab.close(), 5)

    async def _call(self, function: str, *arguments: object) -> Any:
        """Runs a function of page.js."""
        expression = f"usual.{function}(...{json.dumps(arguments)})"
        answer = await self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise DeviceError(f"The phone's page failed: {answer['result'].get('description')}")
        return answer["result"].get("value")

    async def _send(self, method: str, **parameters: object) -> dict[str, Any]:
        try:
            async with asyncio.timeout(_PATIENCE):
                return await self._protocol.send(method, parameters)
        except TimeoutError:
            raise DeviceError(f"The browser did not answer within {_PATIENCE} s.") from None
        except playwright.Error as error:
            raise DeviceError(f"The browser failed: {error.message}") from error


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
