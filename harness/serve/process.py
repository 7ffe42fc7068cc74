"""A worker as a process on this machine. Run as a module, this file is that process."""

import asyncio
import gc
import pickle
import socket
import sys
from contextlib import suppress
from itertools import count
from typing import Any, Protocol, Self

from harness.errors import InfrastructureError
from harness.serve.host import Host

_PARTING = 10


class WorkerLost(InfrastructureError):
    """A worker died or fell silent, and its episodes went with it."""


class Link(Protocol):
    """The way to one `Host`."""

    pid: int | None

    async def call(self, method: str, *arguments: Any) -> Any:
        """Returns what `Host.call` does, or raises WorkerLost."""

    async def end(self, *, gently: bool) -> None: ...


class ProcessLink:
    pid: int | None

    def __init__(
        self,
        process: asyncio.subprocess.Process,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
    ) -> None:
        self._process, self._writer, self.pid = process, writer, process.pid
        self._numbers, self._waiting = count(), dict[int, asyncio.Future[Any]]()
        self._listening = asyncio.create_task(self._listen(reader))

    @classmethod
    async def start(cls) -> Self:
        ours, theirs = socket.socketpair()
        with theirs:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", __name__, str(theirs.fileno())),
                stdin=asyncio.subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                process_group=0,  # Ctrl-C belongs to the server, which then hangs up.
            )
        return cls(process, *await asyncio.open_connection(sock=ours))

    async def call(self, method: str, *arguments: Any) -> Any:
        if self._listening.done():
            raise WorkerLost("A worker has died.")
        number, answer = next(self._numbers), asyncio.get_running_loop().create_future()
        self._waiting[number] = answer
        _send(self._writer, (number, method, arguments))
        return await answer

    async def end(self, *, gently: bool) -> None:
        self._writer.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._process.wait(), _PARTING * gently)
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        try:
            while (message := await _receive(reader)) is not None:
                if not (answer := self._waiting.pop(message[0])).done():
                    answer.set_result(message[1])
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(WorkerLost("A worker has died."))


def _send(writer: asyncio.StreamWriter, message: object) -> None:
    data = pickle.dumps(message)
    writer.write(len(data).to_bytes(8) + data)


async def _receive(reader: asyncio.StreamReader) -> Any:
    """None once the other side has gone. Only the server and its own worker hold these sockets."""
    try:
        return pickle.loads(await reader.readexactly(int.from_bytes(await reader.readexactly(8))))
    except (EOFError, ConnectionError):
        return None


async def _work(connection: socket.socket) -> None:
    host, running = Host(), set[asyncio.Task[None]]()
    reader, writer = await asyncio.open_connection(sock=connection)

    async def answer(number: int, method: str, arguments: tuple[Any, ...]) -> None:
        _send(writer, (number, await host.call(method, *arguments)))

    while (message := await _receive(reader)) is not None:
        running.add(task := asyncio.create_task(answer(*message)))
        task.add_done_callback(running.discard)
        await asyncio.sleep(0)  # Each answer leaves before the next call is begun.
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    await host.stop()


if __name__ == "__main__":
    gc.set_threshold(50_000)
    asyncio.run(_work(socket.socket(fileno=int(sys.argv[1]))))
