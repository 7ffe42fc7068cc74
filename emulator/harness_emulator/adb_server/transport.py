"""One adb connection, and the byte streams that share it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from harness_emulator.adb_server.packets import (
    MAX_PAYLOAD,
    VERSION,
    Packet,
    ProtocolError,
    read_packet,
)

Service = Callable[["Stream"], Awaitable[None]]
HUNG_UP = (ConnectionError, asyncio.IncompleteReadError)
_OLDEST_PAYLOAD = 4096


class Stream:
    """Each write waits for the peer's acknowledgement, and each read gives one."""

    def __init__(self, connection: "Connection", number: int, peer: int) -> None:
        self.connection, self.number, self.peer = connection, number, peer
        self.closed = asyncio.Event()
        self.acknowledged = asyncio.Event()
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._unread = b""

    async def read(self, limit: int = MAX_PAYLOAD) -> bytes:
        """Some bytes, or none at the end."""
        if not self._unread and not (self.closed.is_set() and self.inbox.empty()):
            self._unread = await self.inbox.get()
            self._send(b"OKAY")
        data, self._unread = self._unread[:limit], self._unread[limit:]
        return data

    async def read_exactly(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (chunk := await self.read(size - len(data))):
                raise ConnectionResetError("The stream ended early.")
            data += chunk
        return bytes(data)

    async def write(self, data: bytes) -> None:
        step = self.connection.max_payload
        for start in range(0, len(data), step):
            if self.closed.is_set():
                raise ConnectionResetError("The stream is closed.")
            self.acknowledged.clear()
            self._send(b"WRTE", data[start : start + step])
            await self.acknowledged.wait()

    def close(self) -> None:
        self._send(b"CLSE")
        self.connection.streams.pop(self.number, None)
        self.closed.set()
        self.acknowledged.set()
        self.inbox.put_nowait(b"")

    def _send(self, command: bytes, payload: bytes = b"") -> None:
        if not self.closed.is_set():
            self.connection.send(Packet(command, self.number, self.peer, payload))


class Connection:
    def __init__(
        self, writer: asyncio.StreamWriter, banner: str, find: Callable[[str], Service | None]
    ) -> None:
        self.streams: dict[int, Stream] = {}
        self.max_payload = _OLDEST_PAYLOAD
        self._writer, self._banner, self._find = writer, banner, find
        self._numbers = count(1)
        self._services: set[asyncio.Task[None]] = set()

    async def run(self, reader: asyncio.StreamReader) -> None:
        """Serves until the host hangs up or breaks the protocol."""
        try:
            with suppress(*HUNG_UP):
                while True:
                    self._receive(await read_packet(reader))
        finally:
            self.hang_up()
            # Commands are left to finish: one cancelled halfway would leave half an action.
            await asyncio.gather(*self._services, return_exceptions=True)

    async def open(self, service: str) -> Stream:
        """Opens a stream towards the host, as a reverse tunnel does."""
        stream = self._new_stream(peer=0)
        self.send(Packet(b"OPEN", stream.number, 0, service.encode() + b"\0"))
        await stream.acknowledged.wait()
        if not stream.peer:
            raise ConnectionRefusedError(f"The host refused {service}.")
        return stream

    def send(self, packet: Packet) -> None:
        if not self._writer.is_closing():
            self._writer.write(packet.encode())

    def hang_up(self) -> None:
        self._writer.close()
        for stream in list(self.streams.values()):
            stream.close()

    def _receive(self, packet: Packet) -> None:
        command, theirs, ours, payload = packet
        if command == b"CNXN":
            self.max_payload = max(_OLDEST_PAYLOAD, min(ours, MAX_PAYLOAD))
            self.send(Packet(b"CNXN", VERSION, self.max_payload, self._banner.encode()))
        elif command == b"OPEN":
            self._accept(theirs, payload.rstrip(b"\0").decode(errors="replace"))
        elif (stream := self.streams.get(ours)) is None:
            return
        elif command == b"OKAY":
            stream.peer = theirs
            stream.acknowledged.set()
        elif command == b"CLSE":
            stream.close()
        elif command == b"WRTE" and not payload:
            self.send(Packet(b"OKAY", ours, theirs))
        elif command == b"WRTE":
            if stream.inbox.qsize() > 64:
                raise ProtocolError("The host writes without waiting for acknowledgements.")
            stream.inbox.put_nowait(payload)

    def _accept(self, peer: int, name: str) -> None:
        if (service := self._find(name)) is None:
            self.send(Packet(b"CLSE", 0, peer))
            return
        stream = self._new_stream(peer)
        self.send(Packet(b"OKAY", stream.number, peer))
        task = asyncio.create_task(_serve(service, stream))
        self._services.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._services.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logging.getLogger(__name__).error("An adb service failed.", exc_info=error)

    def _new_stream(self, peer: int) -> Stream:
        stream = Stream(self, next(self._numbers), peer)
        self.streams[stream.number] = stream
        return stream


async def _serve(service: Service, stream: Stream) -> None:
    try:
        with suppress(*HUNG_UP):
            await service(stream)
    finally:
        stream.close()
