"""Stands before an adb server, so that a program which begins by resetting adb keeps its phone."""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from harness_emulator.adb_server.loopback import HOST, listening
from harness_emulator.adb_server.transport import HUNG_UP

_HUMOURED = {b"host:kill": b"OKAY", b"host:disconnect": b"OKAY0000"}


def serve_doorman(server_port: int) -> AbstractAsyncContextManager[int]:
    """Gives the port for clients."""
    return listening(partial(_visit, port=server_port))


async def _visit(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, port: int) -> None:
    with suppress(ValueError, *HUNG_UP):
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
