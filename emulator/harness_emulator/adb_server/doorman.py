"""Stands before an adb server, so that a program which begins by resetting adb keeps its phone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress

from harness_emulator.adb_server.server import HOST
from harness_emulator.adb_server.transport import HUNG_UP

_HUMOURED = {b"host:kill": b"OKAY", b"host:disconnect": b"OKAY0000"}


@asynccontextmanager
async def serve_doorman(server_port: int) -> AsyncIterator[int]:
    """Yields the port for clients."""
    visits: set[asyncio.Task[None]] = set()

    def welcome(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        visits.add(visit := asyncio.create_task(_visit(reader, writer, server_port)))
        visit.add_done_callback(visits.discard)

    door = await asyncio.start_server(welcome, HOST, 0)
    try:
        yield door.sockets[0].getsockname()[1]
    finally:
        door.close()
        for visit in visits:
            visit.cancel()
        await asyncio.gather(*visits, return_exceptions=True)


async def _visit(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, port: int) -> None:
    with closing(writer), suppress(ValueError, *HUNG_UP):
        size = await reader.readexactly(4)
        request = await reader.readexactly(int(size, 16))
        if answer := _HUMOURED.get(b":".join(request.split(b":")[:2])):
            writer.write(answer)
            return
        replies, requests = await asyncio.open_connection(HOST, port)
        requests.write(size + request)
        sending = asyncio.create_task(_copy(reader, requests))
        try:
            await _copy(replies, writer)
        finally:
            sending.cancel()
            requests.close()


async def _copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await source.read(1 << 20):
            sink.write(data)
            await sink.drain()
        sink.write_eof()
