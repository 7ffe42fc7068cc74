"""Stands before an adb server, so that a program can neither lose its phone nor add another."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from harness_emulator.adb_server.loopback import HOST, listening
from harness_emulator.adb_server.transport import HUNG_UP

_HUMOURED = {b"host:kill": b"OKAY", b"host:disconnect": b"OKAY0000"}
_JOINING = (b"host:connect:", b"host:emulator:", b"host:pair:")


def serve_doorman(
    door: socket.socket, server_port: int, serial: str, knock: Callable[[], None]
) -> AbstractAsyncContextManager[int]:
    """Gives the port for clients, and calls `knock` for each."""
    return listening(partial(_visit, server_port, serial, knock), door)


async def _visit(
    port: int,
    serial: str,
    knock: Callable[[], None],
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
) -> None:
    knock()
    with suppress(ValueError, *HUNG_UP):
        size = await reader.readexactly(4)
        request = await reader.readexactly(int(size, 16))
        if answer := _HUMOURED.get(b":".join(request.split(b":")[:2])):
            writer.write(answer)
            return
        if request.startswith(_JOINING) and request != f"host:connect:{serial}".encode():
            refusal = f"This episode's only phone is {serial}.".encode()
            writer.write(b"FAIL%04x%b" % (len(refusal), refusal))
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
