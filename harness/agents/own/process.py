"""One life of an agent's process, seen from the run."""

import asyncio
import codecs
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

_MAX_ANSWER = 4_000_000
_PARTING = 2
"""Seconds for a healthy agent to run its exit handlers."""


class Gone(Exception):
    """The process ended, or broke its channel, instead of answering."""

    def __init__(self, status: int | None) -> None:
        self.killed = status in (-signal.SIGKILL, -signal.SIGTERM)
        if status is None:
            how = "broke its connection to the harness"
        elif status < 0:
            how = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        else:
            how = f"exited with status {status}"
        super().__init__(f"The agent's process {how}.")


class AgentProcess:
    """Everything that the agent starts shares its process group, and ends with it."""

    _guard: "subprocess.Popen[bytes]"
    _process: asyncio.subprocess.Process

    def __init__(self, log: Callable[[str], None]) -> None:
        self.log = log
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @property
    def alive(self) -> bool:
        return self._process.returncode is None

    async def start(self, spec: str) -> None:
        # The guard waits for a pipe that only we hold. So even if we are killed outright, and the
        # agent is stuck in C code, the whole group ends.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", "trap '' HUP TERM; read _; kill -s KILL 0"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        ours, theirs = socket.socketpair()
        self._output, output = os.pipe()
        try:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-u", "-m", "harness.agents.own.host"),
                *(str(theirs.fileno()), spec),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[theirs.fileno()],
                process_group=self._guard.pid,
                env={**os.environ, "PYTHONIOENCODING": "utf-8:replace"},
            )
            self._reader, self._writer = await asyncio.open_connection(sock=ours, limit=_MAX_ANSWER)
        except BaseException:
            self._end_group()
            ours.close()
            os.close(self._output)
            raise
        finally:
            theirs.close()
            os.close(output)
        self._exit = asyncio.create_task(self._process.wait())
        os.set_blocking(self._output, False)
        asyncio.get_running_loop().add_reader(self._output, self._read_output)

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
            await asyncio.wait([self._exit], timeout=_PARTING)
            raise Gone(self._process.returncode)
        finally:
            line.cancel()
            self._read_output()

    async def stop(self, *, gently: bool = False) -> None:
        try:
            self._writer.transport.abort()
            if gently:
                await asyncio.wait([self._exit], timeout=_PARTING)
        finally:
            self._end_group()
            if self.alive:
                with suppress(ProcessLookupError):
                    os.kill(self._process.pid, signal.SIGKILL)  # it may have left the group
            self._read_output()
            asyncio.get_running_loop().remove_reader(self._output)
            os.close(self._output)
            await self._exit

    def _end_group(self) -> None:
        # The guard is not yet reaped, so this number cannot have passed to another group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._guard.pid, signal.SIGKILL)
        self._guard.communicate()

    def _read_output(self) -> None:
        with suppress(BlockingIOError):
            if data := os.read(self._output, 1 << 20):
                self.log(self._decoder.decode(data))
            else:
                asyncio.get_running_loop().remove_reader(self._output)
