"""The virtual phone: drawn by one headless Chromium."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from playwright.async_api import (
    BrowserContext,
    Error,
    Playwright,
    async_playwright,
)

from harness.errors import DeviceError, UsageError
from harness.phone.base import Device, DeviceOptions
from harness.phone.browser import HOW_TO_GET_ONE, installed_browser
from harness.phone.display import FrameCache, PageDisplay
from harness.phone.geometry import HEIGHT, WIDTH
from harness.phone.local import LocalPhone
from harness.phone.pages import Page, Pages
from harness.phone.server import app_server, serve
from harness.ui.screen import App

CACHE_BYTES = 128 << 20
_FLAGS = (
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-partial-raster",
    "--disable-quic",
    "--font-render-hinting=none",
    "--no-proxy-server",
)


class _VirtualDevice:
    """Phones share the pages of one browser, which is started again if it dies."""

    description = "virtual phone"

    def __init__(self, apps: Mapping[str, App], options: DeviceOptions, url: str) -> None:
        self._apps, self._options, self._url = apps, options, url
        self._playwright: Playwright | None = None
        self._context: BrowserContext | None = None
        self._pages = Pages(self._open_page)
        self._cache = FrameCache(0 if options.settings.get("cache") is False else CACHE_BYTES)
        self._starting = asyncio.Lock()

    async def start(self) -> BrowserContext:
        async with self._starting:
            context = self._context
            if context is None or not await _answers(context):
                await self.stop()
                context = self._context = await self._launch()
            return context

    async def new_phone(self) -> LocalPhone:
        phone = LocalPhone(self._apps, PageDisplay(self._pages, self._cache), self._options.width)
        phone.captures = self._options.pixels
        return phone

    async def _open_page(self) -> Page:
        try:
            context = await self.start()
            tab = await context.new_page()
            protocol = await context.new_cdp_session(tab)
            metrics = {"width": WIDTH, "height": HEIGHT, "mobile": False}
            await protocol.send(
                "Emulation.setDeviceMetricsOverride",
                {**metrics, "deviceScaleFactor": self._options.width / WIDTH},
            )
            await tab.goto(self._url)
        except Error as error:
            raise DeviceError(f"The browser could not open a page: {error.message}") from error
        return Page(tab, protocol)

    async def stop(self) -> None:
        """Playwright's driver closes its browser on the way out."""
        playwright, self._playwright, self._context = self._playwright, None, None
        if playwright is not None:
            await playwright.stop()

    async def _launch(self) -> BrowserContext:
        try:
            self._playwright = await async_playwright().start()
        except Exception as error:  # a driver that dies as it starts raises no narrower class
            raise DeviceError(f"Playwright's driver did not start: {error}") from error
        chromium = self._playwright.chromium
        program = installed_browser(self._options.browser) or chromium.executable_path
        if not Path(program).exists():
            raise UsageError(
                f"The virtual phone needs a browser, and none was found. {HOW_TO_GET_ONE}"
            )
        scale = self._options.width / WIDTH
        # Tiles that span the screen, with their borders, raster faster than square ones.
        sized = (
            f"--force-device-scale-factor={scale}",
            f"--default-tile-width={self._options.width + 8}",
            "--default-tile-height=256",
        )
        browser = await chromium.launch(
            executable_path=program,
            args=[*_FLAGS, *sized],
            handle_sigint=False,
        )
        size = f"{self._options.width}x{round(HEIGHT * scale)}"
        self.description = f"virtual phone, {size}, Chromium {browser.version}"
        return await browser.new_context(no_viewport=True)


async def _answers(context: BrowserContext) -> bool:
    """`is_connected` stays true when it is the driver that has died."""
    try:
        await asyncio.wait_for(context.cookies(), 60)
    except (Error, TimeoutError):
        return False
    return True


@asynccontextmanager
async def open_virtual(apps: Mapping[str, App], options: DeviceOptions) -> AsyncIterator[Device]:
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(serve(app_server()))
        device = _VirtualDevice(apps, options, url)
        stack.push_async_callback(device.stop)
        try:
            await device.start()
        except Error as error:
            cause = error.message.splitlines()[0]
            raise UsageError(f"The browser did not start: {cause}. {HOW_TO_GET_ONE}") from error
        yield device
