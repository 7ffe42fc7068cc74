"""Phones take turns at the browser's pages."""

import asyncio
import re
from pathlib import Path

import psutil
import pytest

from harness import OpenApp, Scroll, plugins
from harness.errors import UsageError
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


@pytest.mark.parametrize("part", ["--remote-debugging-pipe", "--type=renderer"])
async def test_an_episode_outlives_the_browser_and_nothing_is_left_behind(world, part):
    others = psutil.Process().children(recursive=True)
    async with plugins.open_device("virtual", UNCACHED) as device:
        expected = await tour(device, world, "food")
        phone = await device.new_phone()
        await phone.reset(world.fork())
        await phone.perform(OpenApp("food"))
        own = [p for p in psutil.Process().children(recursive=True) if p not in others]
        calls = {process: " ".join(process.cmdline()) for process in own}
        profile = Path(re.search(r"--user-data-dir=(\S+)", " ".join(calls.values()))[1])
        doomed = [process for process in own if part in calls[process]]
        assert doomed and profile.exists()
        for process in doomed:
            process.kill()
        assert (await phone.perform(Scroll("down"))).png == expected[2][0]
    assert not profile.exists() and set(psutil.Process().children()) <= set(others)


async def test_a_browser_that_does_not_start_is_quoted(tmp_path):
    (program := tmp_path / "chromium").write_text("#!/bin/sh\necho libnss3 is missing >&2\n")
    program.chmod(0o755)
    with pytest.raises(UsageError, match=r"did not start: libnss3 is missing\. Install"):
        async with plugins.open_device("virtual", DeviceOptions(browser=str(program))):
            pass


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
