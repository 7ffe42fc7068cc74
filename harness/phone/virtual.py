"""The virtual phone: a page in headless Chromium, drawn and captured over the DevTools protocol."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.async_api import (
    BrowserContext,
    CDPSession,
    Error,
    Page,
    Playwright,
    async_playwright,
)

from harness.errors import DeviceError, UsageError
from harness.phone.base import Device, DeviceOptions
from harness.phone.browser import HOW_TO_GET_ONE, installed_browser
from harness.phone.geometry import HEIGHT, WIDTH, Layout
from harness.phone.keyboard import Mode
from harness.phone.local import LocalPhone
from harness.phone.markup import phone_html, scroll_offsets
from harness.phone.server import app_server, serve
from harness.phone.session import Session
from harness.phone.view import Layer
from harness.ui.screen import App

_PATIENCE = 60
_FLAGS = (
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-partial-raster",
    "--disable-quic",
    "--font-render-hinting=none",
    "--no-proxy-server",
)


class _PageDisplay:
    estimates = False

    def __init__(self, page: Page, protocol: CDPSession) -> None:
        self._page, self._protocol = page, protocol
        self._html = ""
        self._layout: Layout = ()
        self._beneath: list[Layer] = []
        self._offsets: list[float] = []

    async def lay_out(self, session: Session, keyboard: Mode | None) -> Layout:
        self._beneath = session.beneath()
        html = phone_html(session, self._beneath, keyboard)
        if html != self._html:
            self._html, self._offsets = "", scroll_offsets(session, self._beneath)
            self._layout = json.loads(await self._call("show", html, self._offsets))
            self._html = html
        return self._layout

    async def capture(self, session: Session) -> bytes | None:
        if (offsets := scroll_offsets(session, self._beneath)) != self._offsets:
            await self._call("scroll", offsets)
            self._offsets = offsets
        shot = await self._send("Page.captureScreenshot", format="png", optimizeForSpeed=True)
        return base64.b64decode(shot["data"])

    async def close(self) -> None:
        with suppress(Error):
            await self._page.close()

    async def _call(self, function: str, *arguments: object) -> Any:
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
        except Error as error:
            raise DeviceError(f"The browser failed: {error.message}") from error


class _VirtualDevice:
    """Phones are pages of one browser, which is started again if it dies."""

    description = "virtual phone"

    def __init__(
        self, apps: Mapping[str, App], options: DeviceOptions, playwright: Playwright, url: str
    ) -> None:
        self._apps, self._options, self._playwright, self._url = apps, options, playwright, url
        self._context: BrowserContext | None = None
        self._starting = asyncio.Lock()

    async def start(self) -> BrowserContext:
        async with self._starting:
            context = self._context
            if context is None or context.browser is None or not context.browser.is_connected():
                context = self._context = await self._launch()
            return context

    async def new_phone(self) -> LocalPhone:
        options = self._options
        try:
            context = await self.start()
            page = await context.new_page()
            protocol = await context.new_cdp_session(page)
            metrics = {"width": WIDTH, "height": HEIGHT, "mobile": False}
            await protocol.send(
                "Emulation.setDeviceMetricsOverride",
                {**metrics, "deviceScaleFactor": options.width / WIDTH},
            )
            await page.goto(self._url)
        except Error as error:
            raise DeviceError(f"The browser could not open a phone: {error.message}") from error
        phone = LocalPhone(self._apps, _PageDisplay(page, protocol), options.width)
        phone.captures = options.pixels
        return phone

    async def stop(self) -> None:
        if self._context is not None and self._context.browser is not None:
            with suppress(Error):
                await self._context.browser.close()

    async def _launch(self) -> BrowserContext:
        chromium = self._playwright.chromium
        program = installed_browser(self._options.browser) or chromium.executable_path
        if not Path(program).exists():
            raise UsageError(
                f"The virtual phone needs a browser, and none was found. {HOW_TO_GET_ONE}"
            )
        scale = self._options.width / WIDTH
        browser = await chromium.launch(
            executable_path=program,
            args=[*_FLAGS, f"--force-device-scale-factor={scale}"],
            handle_sigint=False,
        )
        size = f"{self._options.width}x{round(HEIGHT * scale)}"
        self.description = f"virtual phone, {size}, Chromium {browser.version}"
        return await browser.new_context(no_viewport=True)


@asynccontextmanager
async def open_virtual(apps: Mapping[str, App], options: DeviceOptions) -> AsyncIterator[Device]:
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(serve(app_server()))
        device = _VirtualDevice(
            apps, options, await stack.enter_async_context(async_playwright()), url
        )
        stack.push_async_callback(device.stop)
        try:
            await device.start()
        except Error as error:
            cause = error.message.splitlines()[0]
            raise UsageError(f"The browser did not start: {cause}. {HOW_TO_GET_ONE}") from error
        yield device
