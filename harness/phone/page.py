"""Draws and captures one phone's page over the DevTools protocol, unless the cache has the frame."""

import asyncio
import base64
import json
from collections import OrderedDict
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from playwright.async_api import CDPSession, Error, Page

from harness.errors import DeviceError
from harness.phone.geometry import Layout
from harness.phone.keyboard import Mode
from harness.phone.markup import phone_html, scroll_offsets
from harness.phone.session import Session
from harness.phone.view import Layer
from harness.ui.html import Pictures

_PATIENCE = 60
_MOST_PICTURES = 500


class FrameCache:
    """A frame is a function of its HTML and scroll offsets, so phones share the ones they have seen."""

    def __init__(self, capacity: int) -> None:
        self._room = capacity
        self._entries: OrderedDict[object, bytes] = OrderedDict()

    def get(self, key: object) -> bytes | None:
        if key in self._entries:
            self._entries.move_to_end(key)
        return self._entries.get(key)

    def put(self, key: object, value: bytes) -> None:
        self._room += len(self._entries.pop(key, b"")) - len(value)
        self._entries[key] = value
        while self._room < 0:
            self._room += len(self._entries.popitem(last=False)[1])


class PageDisplay:
    estimates = False

    def __init__(self, page: Page, protocol: CDPSession, cache: FrameCache) -> None:
        self._page, self._protocol, self._cache = page, protocol, cache
        self._top: Layer | None = None
        self._around: object = None
        self._beneath: list[Layer] = []
        self._html, self._digest, self._pictures = "", b"", Pictures()
        self._layout: Layout = ()
        # What the page holds, which lags behind when frames come from the cache.
        self._drawn: tuple[bytes, list[float]] = (b"", [])
        self._sent: set[str] = set()

    async def lay_out(self, session: Session, keyboard: Mode | None) -> Layout:
        around = keyboard, session.focus, session.selected, session.toast
        if session.top is self._top and around == self._around:
            return self._layout
        self._top, self._beneath, self._pictures = None, session.beneath(), {}
        self._html = phone_html(session, self._beneath, keyboard, self._pictures)
        self._digest = blake2b(self._html.encode(), digest_size=16).digest()
        if (layout := self._cache.get(self._digest)) is None:
            layout = await self._draw(scroll_offsets(session, self._beneath))
            self._cache.put(self._digest, layout)
        parsed: Layout = json.loads(layout)
        self._layout, self._top, self._around = parsed, session.top, around
        return parsed

    async def capture(self, session: Session) -> bytes:
        offsets = scroll_offsets(session, self._beneath)
        if (png := self._cache.get(key := (self._digest, *offsets))) is None:
            if self._drawn[0] != self._digest:
                await self._draw(offsets)
            elif self._drawn[1] != offsets:
                await self.call("scroll", offsets)
                self._drawn = self._digest, offsets
            self._cache.put(key, png := await self.screenshot())
        return png

    async def close(self) -> None:
        with suppress(Error):
            await self._page.close()

    async def screenshot(self) -> bytes:
        shot = await self._send("Page.captureScreenshot", format="png", optimizeForSpeed=True)
        return base64.b64decode(shot["data"])

    async def call(self, function: str, *arguments: object) -> Any:
        """Runs a function of page.js."""
        expression = f"usual.{function}(...{json.dumps(arguments)})"
        answer = await self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise DeviceError(f"The phone's page failed: {answer['result'].get('description')}")
        return answer["result"].get("value")

    async def _draw(self, offsets: list[float]) -> bytes:
        if forget := len(self._sent) > _MOST_PICTURES:
            self._sent.clear()
        new = {key: svg for key, svg in self._pictures.items() if key not in self._sent}
        self._drawn = b"", []
        layout: str = await self.call("show", self._html, offsets, new, forget)
        self._drawn = self._digest, offsets
        self._sent.update(new)
        return layout.encode()

    async def _send(self, method: str, **parameters: object) -> dict[str, Any]:
        try:
            async with asyncio.timeout(_PATIENCE):
                return await self._protocol.send(method, parameters)
        except TimeoutError:
            raise DeviceError(f"The browser did not answer within {_PATIENCE} s.") from None
        except Error as error:
            raise DeviceError(f"The browser failed: {error.message}") from error
