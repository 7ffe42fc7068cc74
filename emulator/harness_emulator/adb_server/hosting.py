"""What `harness phone` does between its start and Ctrl-C."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from harness import plugins
from harness.cli.options import Matcher
from harness.cli.output import printable
from harness.episode import Episode
from harness.phone.base import DeviceOptions, Phone
from harness.run.users import open_users
from harness.scenario.definition import Scenario
from harness.scoring.verdict import Verdict
from harness.world import World
from harness_emulator.adb_server.bare import serve_bare
from harness_emulator.adb_server.handset import PhoneHandset
from harness_emulator.adb_server.server import serve_adb
from harness_emulator.adb_server.soft_keyboard import Kind


async def host_bare(port: int, browser: str | None, keyboard: Kind) -> None:
    async with serve_bare(port, browser=browser, keyboard=keyboard) as (address, _):
        await _until_stopped(address)


async def host_world(port: int, browser: str | None, world: World) -> None:
    async with _virtual_phone(browser) as phone:
        handset = PhoneHandset(phone, world, await phone.reset(world))
        async with serve_adb(handset, port) as address:
            await _until_stopped(address)


async def host_task(port: int, browser: str | None, scenario: Scenario, matcher: Matcher) -> None:
    async with open_users("offline", matcher, {}) as users, _virtual_phone(browser) as phone:
        episode = Episode(scenario, phone, users.for_scenario(scenario), max_steps=sys.maxsize)
        await episode.start()
        async with serve_adb(PhoneHandset(phone, episode.world, episode.frame), port) as address:
            print(f"Task: {printable(scenario.instruction)}")
            print("Type a line here to ask the user a question.")
            questions = asyncio.create_task(_answer_questions(episode))
            await _until_stopped(address)
            questions.cancel()
        _print_verdict(episode.finish())


@asynccontextmanager
async def _virtual_phone(browser: str | None) -> AsyncIterator[Phone]:
    async with plugins.open_device("virtual", DeviceOptions(browser=browser)) as device:
        yield await device.new_phone()


async def _until_stopped(address: str) -> None:
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    print(f"Ready; Ctrl-C stops it. Connect with: adb connect {address}", flush=True)
    await stopped.wait()


async def _answer_questions(episode: Episode) -> None:
    loop, questions = asyncio.get_running_loop(), asyncio.Queue[bytes]()
    # A background job that reads its terminal gets an error then, instead of being suspended.
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def listen() -> None:
        # Unbuffered, because a thread that holds the lock of sys.stdin aborts Python's exit.
        with suppress(OSError, RuntimeError), os.fdopen(0, "rb", 0, closefd=False) as typed:
            for line in typed:
                loop.call_soon_threadsafe(questions.put_nowait, line)

    threading.Thread(target=listen, daemon=True).start()
    while not episode.over:
        if question := (await questions.get()).decode(errors="replace").strip():
            print(f"User: {printable(await episode.ask(question))}", flush=True)


def _print_verdict(verdict: Verdict) -> None:
    grade = (
        "clean success" if verdict.clean_success else "success" if verdict.success else "failure"
    )
    rows = [
        *(f"{f.name}: {f.outcome} (expected {f.expected})" for f in verdict.facts),
        *(f"not met: {criterion.name}" for criterion in verdict.criteria if not criterion.met),
        *(f"side effect: {effect}" for effect in verdict.side_effects),
    ]
    print(f"\nVerdict: {grade}", *(f"  {printable(row)}" for row in rows), sep="\n", flush=True)
