"""A process that takes all that it has started with it."""

import asyncio
import signal
import subprocess
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress

import psutil

from harness.agents.processes import PARTING, Output, ProcessGroup


@asynccontextmanager
async def running(
    words: Sequence[str],
    environment: Mapping[str, str],
    log: Callable[[str], None],
    stdin: int | None = None,
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Runs without a shell, for at most as long as the block lasts."""
    with closing(Output(log)) as output, closing(ProcessGroup()) as group:
        process = await asyncio.create_subprocess_exec(
            *words,
            stdin=subprocess.DEVNULL if stdin is None else stdin,
            stdout=output.inlet,
            stderr=output.inlet,
            env=environment,
            process_group=group.id,
        )
        try:
            yield process
        finally:
            await _stop(process, group)


async def end_marked(mark: str) -> None:
    """Ends the daemons whose environment holds this text, which must be random and of our making."""

    def is_marked(process: psutil.Process) -> bool:
        try:
            return any(mark in value for value in process.environ().values())
        except (psutil.Error, OSError):  # gone, or another user's
            return False

    def end() -> None:
        # A third round, since one may start another as it goes.
        for number in (signal.SIGTERM, signal.SIGKILL, signal.SIGKILL):
            if not (daemons := list(filter(is_marked, psutil.process_iter()))):
                return
            for daemon in daemons:
                with suppress(psutil.Error):
                    daemon.send_signal(number)
            deadline = time.monotonic() + PARTING
            while any(map(is_marked, daemons)) and time.monotonic() < deadline:
                time.sleep(0.02)

    await asyncio.shield(asyncio.to_thread(end))


async def _stop(process: asyncio.subprocess.Process, group: ProcessGroup) -> None:
    if process.returncode is not None:
        return
    tree: list[psutil.Process] = []  # some may have left the group
    with suppress(psutil.Error):
        root = psutil.Process(process.pid)
        tree = [root, *root.children(recursive=True)]
    try:
        group.send(signal.SIGTERM)
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), PARTING)
    finally:
        for member in tree:
            with suppress(psutil.Error):
                member.kill()
        await process.wait()
