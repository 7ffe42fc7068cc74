"""A process that takes all that it has started with it."""

import asyncio
import codecs
import os
import signal
import subprocess
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

import psutil

_PARTING = 2
"""Seconds between SIGTERM and SIGKILL."""


@asynccontextmanager
async def running(
    words: Sequence[str], environment: Mapping[str, str], log: Callable[[str], None]
) -> AsyncIterator[asyncio.subprocess.Process]:
    """Runs without a shell and with no input, for at most as long as the block lasts."""
    # The guard waits for a pipe that only we hold, so the group ends even if we are killed outright.
    guard = subprocess.Popen(
        ["/bin/sh", "-c", "trap '' HUP TERM; read _; kill -s KILL 0"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
    output = _Output(log)
    try:
        process = await asyncio.create_subprocess_exec(
            *words,
            stdin=subprocess.DEVNULL,
            stdout=output.inlet,
            stderr=output.inlet,
            env=environment,
            process_group=guard.pid,
        )
        try:
            yield process
        finally:
            await _stop(process, guard.pid)
    finally:
        _signal_group(guard.pid, signal.SIGKILL)
        guard.communicate()
        output.close()


async def _stop(process: asyncio.subprocess.Process, group: int) -> None:
    if process.returncode is not None:
        return
    tree: list[psutil.Process] = []  # some may have left the group
    with suppress(psutil.Error):
        root = psutil.Process(process.pid)
        tree = [root, *root.children(recursive=True)]
    try:
        _signal_group(group, signal.SIGTERM)
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), _PARTING)
    finally:
        for member in tree:
            with suppress(psutil.Error):
                member.kill()
        await process.wait()


def _signal_group(group: int, number: int) -> None:
    # The guard is not yet reaped, so this number cannot have passed to another group.
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)


class _Output:
    """Our own pipe: asyncio's would not report an exit while a child still held it open."""

    def __init__(self, log: Callable[[str], None]) -> None:
        self._outlet, self.inlet = os.pipe()
        self._log, self._decoder = log, codecs.getincrementaldecoder("utf-8")("replace")
        os.set_blocking(self._outlet, False)
        asyncio.get_running_loop().add_reader(self._outlet, self._read)

    def close(self) -> None:
        self._read()
        asyncio.get_running_loop().remove_reader(self._outlet)
        os.close(self._outlet)
        os.close(self.inlet)

    def _read(self) -> None:
        with suppress(BlockingIOError):
            self._log(self._decoder.decode(os.read(self._outlet, 1 << 20)))
