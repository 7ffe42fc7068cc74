"""A headless Chromium, spoken to over its DevTools pipe with no process in between."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from harness.errors import DeviceError

Message = dict[str, Any]

PATIENCE = 60
_PARTING = 5
_LONGEST_MESSAGE = 1 << 28
_WITH_PIPE = 'exec "$@" 3<&0 4<&0 </dev/null'
"""Chromium reads from descriptor 3, writes to 4, and quits when they close."""
_JANITOR = 'trap "" PIPE; tail -c 1000; rm -rf "$0"'
"""It reads the browser's errors, so it ends just after the browser, even if we were killed."""
_ENDINGS = ("Inspector.targetCrashed", "Inspector.detached")


class Browser:
    def __init__(self, program: str, flags: Sequence[str]) -> None:
        profile = tempfile.mkdtemp(prefix="usual-browser-")
        self._socket, theirs = socket.socketpair()
        # In process groups of their own, since Ctrl-C belongs to the run.
        self._janitor = subprocess.Popen(
            ["/bin/sh", "-c", _JANITOR, profile],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        assert self._janitor.stdin is not None
        call = program, *flags, f"--user-data-dir={profile}", "--remote-debugging-pipe"
        with theirs, self._janitor.stdin as errors:
            self._process = subprocess.Popen(
                ["/bin/sh", "-c", _WITH_PIPE, "sh", *call],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=errors,
                process_group=0,
            )
        self._janitor.stdin = None
        self._numbers = count(1)
        self._waiting: dict[int, tuple[str, asyncio.Future[Message]]] = {}
        self._writer: asyncio.StreamWriter | None = None
        self.listeners: dict[str, Callable[[str], None]] = {"": lambda event: None}
        """For each session that is alive, what hears of its events. The browser's own is ""."""

    async def connect(self) -> str:
        """Returns the browser's version."""
        reader, self._writer = await asyncio.open_connection(
            sock=self._socket, limit=_LONGEST_MESSAGE
        )
        self._reading = asyncio.create_task(self._read(reader))
        return str((await self.send("Browser.getVersion"))["product"].partition("/")[2])

    async def send(self, method: str, session: str = "", **parameters: object) -> Message:
        if self._writer is None or session not in self.listeners:
            raise DeviceError("The browser failed: it or its page has ended.")
        number, answer = next(self._numbers), asyncio.Future[Message]()
        message = {"id": number, "method": method, "params": parameters, "sessionId": session}
        self._waiting[number] = session, answer
        self._writer.write(json.dumps(message).encode() + b"\0")
        try:
            async with asyncio.timeout(PATIENCE):
                reply = await answer
        except TimeoutError:
            raise DeviceError(f"The browser did not answer within {PATIENCE} s.") from None
        finally:
            del self._waiting[number]
        if "error" in reply:
            raise DeviceError(f"The browser failed: {reply['error']['message']}")
        result: Message = reply["result"]
        return result

    async def close(self) -> str:
        """Returns the last line that the browser wrote."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)  # Also for a child that was forked from us.
        (self._writer or self._socket).close()
        return await asyncio.to_thread(self._wait)

    def _wait(self) -> str:
        try:
            said = self._janitor.communicate(timeout=_PARTING)[0]
        except subprocess.TimeoutExpired:
            said = b""
        # It is not yet reaped, so its id cannot have passed to another group.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        return said.decode(errors="replace").strip().rpartition("\n")[2]

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while True:
                    self._hear(json.loads((await reader.readuntil(b"\0"))[:-1]))
        finally:
            for session in list(self.listeners):
                self._end(session)

    def _hear(self, message: Message) -> None:
        session = message.get("sessionId", "")
        if "id" in message:
            if (waiting := self._waiting.get(message["id"])) and not waiting[1].done():
                waiting[1].set_result(message)
        elif message["method"] in _ENDINGS:
            self._end(session)
        elif session in self.listeners:
            self.listeners[session](message["method"])

    def _end(self, session: str) -> None:
        self.listeners.pop(session, None)
        for own, answer in self._waiting.values():
            if own == session and not answer.done():
                answer.set_result({"error": {"message": "it or its page has ended."}})
