"""One life of an agent's process, seen from the run."""

import asyncio
import json
import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from harness.agents.processes import KILLED, PARTING, Output, ProcessGroup

_MAX_ANSWER = 4_000_000


class Gone(Exception):
    """The process ended, or broke its channel, instead of answering."""

    def __init__(self, status: int | None) -> None:
        self.killed = status in KILLED
        if status is None:
            how = "broke its connection to the harness"
        elif status < 0:
            how = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        else:
            how = f"exited with status {status}"
        super().__init__(f"The agent's process {how}.")


class AgentProcess:
    """Everything that the agent starts shares its process group, and ends with it."""

    _process: asyncio.subprocess.Process

    def __init__(self, log: Callable[[str], None]) -> None:
        self.log = log

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def start(self, spec: str) -> None:
        ours, theirs = socket.socketpair()
        self._group, self._output = ProcessGroup(), Output(lambda text: self.log(text))
        try:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-u", "-m", "harness.agents.own.host"),
                *(str(theirs.fileno()), spec),
                stdin=subprocess.DEVNULL,
                stdout=self._output.inlet,
                stderr=self._output.inlet,
                pass_fds=[theirs.fileno()],
                process_group=self._group.id,
                env={**os.environ, "PYTHONIOENCODING": "utf-8:replace"},
            )
            self._reader, self._writer = await asyncio.open_connection(sock=ours, limit=_MAX_ANSWER)
        except BaseException:
            self._group.close()
            ours.close()
            self._output.close()
            raise
        finally:
            theirs.close()
        self._exit = asyncio.create_task(self._process.wait())

    async def call(self, request: object, patience: float) -> dict[str, Any]:
        self._writer.write(pickle.dumps(request))
        return await self.answer(patience)

    async def answer(self, patience: float) -> dict[str, Any]:
        """Raises TimeoutError or Gone."""
        line = asyncio.create_task(self._reader.readline())
        either: list[asyncio.Task[Any]] = [line, self._exit]
        try:
            await asyncio.wait(either, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
            if not line.done():
                # An answer may lie unread because this process was busy, which is not its fault.
                await asyncio.wait([line], timeout=0.1)
            if line.done():
                with suppress(ValueError, OSError):
                    if isinstance(answer := json.loads(line.result()), dict):
                        return answer
            elif self.alive:
                raise TimeoutError
            await asyncio.wait([self._exit], timeout=PARTING)
            raise Gone(self._process.returncode)
        finally:
            line.cancel()
            self._output.read()

    async def stop(self, *, gently: bool = False) -> None:
        try:
            self._writer.transport.abort()
            if gently:
                await asyncio.wait([self._exit], timeout=PARTING)
        finally:
            self._group.close()
            if self.alive:
                with suppress(ProcessLookupError):
                    os.kill(self._process.pid, signal.SIGKILL)  # it may have left the group
            self._output.close()
            await self._exit
