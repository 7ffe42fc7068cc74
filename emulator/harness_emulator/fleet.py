"""The devices of one run, with the app server that they share."""

import asyncio
import urllib.request
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from http.client import HTTPException

from harness.errors import DeviceError, UsageError
from harness.phone.base import DeviceOptions
from harness.phone.live import Link, live_routes
from harness.phone.server import app_server, serve
from harness.ui.screen import App
from harness_emulator.devices.base import Device
from harness_emulator.handset import Handset
from harness_emulator.phone import AndroidPhone
from harness_emulator.process import kill_as_ctrl_c
from harness_emulator.settings import Settings

Supplier = Callable[[int, ExitStack], Sequence[Device]]
"""Given the app server's port, makes the devices. What it puts on the stack outlives them."""


class Fleet:
    def __init__(self, kind: str, handsets: Sequence[Handset]) -> None:
        sizes = sorted({"{}x{}".format(*handset.size) for handset in handsets})
        self.description = f"{kind}, {' and '.join(sizes)}"
        self._free = list(handsets)

    async def new_phone(self) -> AndroidPhone:
        if not self._free:
            raise UsageError("Every device is in use. Name more devices, or lower --workers.")
        return AndroidPhone(self._free.pop(0), self._free.append)


@asynccontextmanager
async def open_fleet(
    kind: str, apps: Mapping[str, App], options: DeviceOptions, settings: Settings, supply: Supplier
) -> AsyncIterator[Fleet]:
    """Starts every device before the run does, and releases them however the run ends."""
    links: dict[str, Link] = {}
    loop, held = asyncio.get_running_loop(), ExitStack()
    threads = ThreadPoolExecutor(2 * options.workers + 2)

    def release() -> None:
        with held:
            # This also waits for a supplier that Ctrl-C overtook.
            if not (supplying.cancelled() or supplying.exception()):
                with ThreadPoolExecutor(options.workers) as closing:
                    list(closing.map(Device.close, supplying.result()))

    async with AsyncExitStack() as stack:
        stack.enter_context(kill_as_ctrl_c())
        server = app_server(live_routes(links))
        url = await stack.enter_async_context(serve(server, settings.host, settings.port))
        if settings.public_url:
            await loop.run_in_executor(threads, _check_route, settings, links, apps)
        supplying = threads.submit(supply, int(url.rpartition(":")[2]), held)
        handsets: list[Handset] = []
        try:
            try:
                devices = await asyncio.wrap_future(supplying)
                handsets = [Handset(d, apps, threads, pixels=options.pixels) for d in devices]
                links.update({handset.link.token: handset.link for handset in handsets})
                await _prepare_all(handsets)
            except DeviceError as error:
                raise UsageError(str(error)) from error
            yield Fleet(kind, handsets)
        finally:
            for handset in handsets:
                handset.link.show(None)
            # In a thread, which finishes even if a second Ctrl-C ends this wait.
            await asyncio.shield(loop.run_in_executor(threads, release))
            threads.shutdown(wait=False)


async def _prepare_all(handsets: Sequence[Handset]) -> None:
    tasks = [asyncio.create_task(handset.prepare()) for handset in handsets]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()


def _check_route(settings: Settings, links: dict[str, Link], apps: Mapping[str, App]) -> None:
    """Only this server knows the token, so an answer shows that the URL leads here."""
    probe = Link(apps)
    links[probe.token] = probe
    try:
        url = f"{settings.public_url}/{probe.token}/{next(iter(apps))}/"
        with urllib.request.urlopen(url, timeout=20) as response:
            problem = "" if b"live.js" in response.read() else "another site answered"
    except (OSError, HTTPException) as error:
        problem = str(error)
    finally:
        del links[probe.token]
    if problem:
        raise UsageError(
            f"{settings.public_url} does not lead to this machine ({problem}). "
            f"Forward it to {settings.host}:{settings.port}, or change the setting `listen`."
        )
