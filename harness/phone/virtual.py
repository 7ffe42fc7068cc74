"""The virtual phone: drawn by one headless Chromium."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from harness.errors import DeviceError, UsageError
from harness.phone.base import Device, DeviceOptions
from harness.phone.browser import HOW_TO_GET_ONE, downloaded_browser, installed_browser
from harness.phone.devtools import Browser
from harness.phone.display import FrameCache, PageDisplay
from harness.phone.geometry import HEIGHT, WIDTH
from harness.phone.local import LocalPhone
from harness.phone.pages import Page, Pages
from harness.phone.server import app_server, serve
from harness.ui.screen import App

CACHE_BYTES = 128 << 20
_DRAWING = (
    "--disable-gpu",
    "--disable-lcd-text",
    "--disable-partial-raster",
    "--font-render-hinting=none",
    "--force-color-profile=srgb",
    "--hide-scrollbars",
    "--enable-features=CDPScreenshotNewSurface",  # A capture does not wait for the display.
    "--window-size=1,1",  # The window is drawn too, and a capture is not cut to it.
)
_UNATTENDED = (
    "--headless",
    "--no-sandbox",  # It loads only our page, and a container seldom allows one.
    "--no-first-run",
    "--no-startup-window",
    "--password-store=basic",
    "--use-mock-keychain",
    "--disable-dev-shm-usage",
    "--disable-breakpad",
    "--disable-hang-monitor",
    "--disable-field-trial-config",
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
)
_OFFLINE = (
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--metrics-recording-only",
)
_UNUSED_FEATURES = (
    "MediaRouter",
    "OptimizationHints",
    "PaintHolding",
    "SpareRendererForSitePerProcess",
    # Parts of the window that are web pages, each with a process.
    "InitialWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
)


class _VirtualDevice:
    """Phones share the pages of one browser, which is started again if it dies."""

    description = "virtual phone"

    def __init__(self, apps: Mapping[str, App], options: DeviceOptions, url: str) -> None:
        self._apps, self._options, self._url = apps, options, url
        self._browser: Browser | None = None
        self._pages = Pages(self._open_page)
        self._cache = FrameCache(0 if options.settings.get("cache") is False else CACHE_BYTES)
        self._starting = asyncio.Lock()

    async def start(self) -> Browser:
        async with self._starting:
            if self._browser is not None:
                with suppress(DeviceError):
                    await self._browser.send("Browser.getVersion")
                    return self._browser
                await self.stop()
            return await self._launch()

    async def new_phone(self) -> LocalPhone:
        phone = LocalPhone(self._apps, PageDisplay(self._pages, self._cache), self._options.width)
        phone.captures = self._options.pixels
        return phone

    async def _open_page(self) -> Page:
        return await Page.open(await self.start(), self._url, self._options.width / WIDTH)

    async def stop(self) -> str:
        """Returns the last line that the browser wrote."""
        browser, self._browser = self._browser, None
        return await browser.close() if browser else ""

    async def _launch(self) -> Browser:
        program = installed_browser(self._options.browser) or await downloaded_browser()
        scale = self._options.width / WIDTH
        # Tiles that span the screen, with their borders, raster faster than square ones.
        sized = (
            f"--force-device-scale-factor={scale}",
            f"--default-tile-width={self._options.width + 8}",
            "--default-tile-height=256",
        )
        unused = f"--disable-features={','.join(_UNUSED_FEATURES)}"
        browser = self._browser = Browser(
            program, [*_DRAWING, *sized, *_UNATTENDED, *_OFFLINE, unused]
        )
        size = f"{self._options.width}x{round(HEIGHT * scale)}"
        self.description = f"virtual phone, {size}, Chromium {await browser.connect()}"
        return browser


@asynccontextmanager
async def open_virtual(apps: Mapping[str, App], options: DeviceOptions) -> AsyncIterator[Device]:
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(serve(app_server()))
        device = _VirtualDevice(apps, options, url)
        stack.push_async_callback(device.stop)
        try:
            await device.start()
        except DeviceError as error:
            cause = (await device.stop()).rstrip(".") or "it gave no reason"
            raise UsageError(f"The browser did not start: {cause}. {HOW_TO_GET_ONE}") from error
        yield device
