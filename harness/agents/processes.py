"""What agents in processes of their own share: ending them for certain, and hearing their output."""

import asyncio
import codecs
import os
import signal
import subprocess
from collections.abc import Callable
from contextlib import suppress

from harness.errors import InfrastructureError

PARTING = 2
"""Seconds for a process that is asked to end to run its exit handlers."""
KILLED = (-signal.SIGKILL, -signal.SIGTERM)
"""The exit statuses of a process that something else has ended."""


class AgentKilled(InfrastructureError):
    """Something outside ended the agent's process, such as the system when memory ran out."""


class ProcessGroup:
    """Start a process with `process_group=group.id`. It and all that it starts end on `close`."""

    def __init__(self) -> None:
        # The guard waits for a pipe that only we hold. So even if we are killed outright, and the
        # agent is stuck in C code, the whole group ends.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", "trap '' HUP TERM; read _; kill -s KILL 0"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        self.id = self._guard.pid

    def send(self, number: signal.Signals) -> None:
        # The guard is not yet reaped, so this id cannot have passed to another group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.id, number)

    def close(self) -> None:
        self.send(signal.SIGKILL)
        self._guard.communicate()


class Output:
    """Our own pipe: asyncio's would not report an exit while a child still held it open."""

    def __init__(self, log: Callable[[str], None]) -> None:
        self._outlet, self.inlet = os.pipe()
        self._log, self._decoder = log, codecs.getincrementaldecoder("utf-8")("replace")
        os.set_blocking(self._outlet, False)
        asyncio.get_running_loop().add_reader(self._outlet, self.read)

    def read(self) -> None:
        """Logs what has been written so far."""
        with suppress(BlockingIOError):
            self._log(self._decoder.decode(os.read(self._outlet, 1 << 20)))

    def close(self) -> None:
        self.read()
        asyncio.get_running_loop().remove_reader(self._outlet)
        os.close(self._outlet)
        os.close(self.inlet)
