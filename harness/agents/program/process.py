"""A process that takes all that it has started with it."""

import asyncio
import signal
import subprocess
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress

import psutil

from harness.agents.processes import PARTING, Output, ProcessGroup


@asynccontextmanager
async def running(
    words: Sequence[str], environment: Mapping[str, str], log: Callable[[str], None]
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Runs without a shell and with no input, for at most as long as the block lasts."""
    with closing(Output(log)) as output, closing(ProcessGroup()) as group:
        process = await asyncio.create_subprocess_exec(
            *words,
            stdin=subprocess.DEVNULL,
            stdout=output.inlet,
            stderr=output.inlet,
            env=environment,
            process_group=group.id,
        )
        try:
            yield process
        finally:
            await _stop(process, group)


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
