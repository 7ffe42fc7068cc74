"""Phones take turns at the browser's pages."""

import asyncio

import psutil

from harness import OpenApp, Scroll, plugins
from harness.phone.base import DeviceOptions
from harness.phone.pages import MOST_PAGES, Pages

UNCACHED = DeviceOptions(width=360, settings={"cache": False})


async def tour(device, world, app):
    phone = await device.new_phone()
    frames = [await phone.reset(world.fork())]
    for action in (OpenApp(app), Scroll("down"), Scroll("up")):
        frames.append(await phone.perform(action))
    return [(frame.png, frame.elements) for frame in frames]


async def test_phones_that_share_pages_each_get_their_own_frames(world):
    apps = ["food", "mail", "bank", "shop", "music", "food"]
    async with plugins.open_device("virtual", UNCACHED) as device:
        alone = [await tour(device, world, app) for app in apps]
        together = await asyncio.gather(*(tour(device, world, app) for app in apps))
    assert together == alone
    assert alone[0][1][0] != alone[0][2][0] != alone[1][2][0]


async def test_an_episode_outlives_the_browser(world):
    others = psutil.Process().children(recursive=True)
    async with plugins.open_device("virtual", UNCACHED) as device:
        expected = await tour(device, world, "food")
        phone = await device.new_phone()
        await phone.reset(world.fork())
        await phone.perform(OpenApp("food"))
        browser = next(
            process
            for process in psutil.Process().children(recursive=True)
            if process not in others and "--remote-debugging-pipe" in " ".join(process.cmdline())
        )
        browser.kill()
        assert (await phone.perform(Scroll("down"))).png == expected[2][0]


class StandIn:
    digest, closed = b"", False

    async def close(self):
        self.closed = True


async def test_pages_are_few_and_one_that_was_interrupted_is_not_lent_again():
    async def open_page():
        opened.append(StandIn())
        return opened[-1]

    async def work(page, seconds=0):
        await asyncio.sleep(seconds)
        return page

    opened, pages = [], Pages(open_page)
    interrupted = asyncio.create_task(pages.use(lambda page: work(page, 60)))
    await asyncio.sleep(0)
    interrupted.cancel()
    lent = set(await asyncio.gather(*(pages.use(work) for _ in range(32))))
    assert opened[0].closed and opened[0] not in lent
    assert len(lent) <= MOST_PAGES
