"""The device's network, as a SOCKS5 proxy: its own loopback, with only the reverse tunnels on it."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from harness_emulator.adb_server.packets import MAX_PAYLOAD
from harness_emulator.adb_server.transport import HUNG_UP, Stream
from harness_emulator.adb_server.tunnels import Tunnels

_IPV4, _NAME = 1, 3
_NO_AUTHENTICATION = b"\x05\x00"
_GRANTED, _REFUSED = (bytes([5, code, 0, _IPV4]) + bytes(6) for code in (0, 5))


@asynccontextmanager
async def device_network(tunnels: Tunnels) -> AsyncIterator[str]:
    """Yields the proxy's URL."""
    clients: set[asyncio.Task[None]] = set()

    def welcome(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        clients.add(task := asyncio.create_task(_relay(tunnels, reader, writer)))
        task.add_done_callback(clients.discard)

    server = await asyncio.start_server(welcome, "127.0.0.1", 0)
    try:
        yield f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        for task in clients:
            task.cancel()
        await asyncio.gather(*clients, return_exceptions=True)


async def _relay(
    tunnels: Tunnels, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    try:
        with suppress(*HUNG_UP):
            try:
                stream = await tunnels.connect(await _loopback_port(reader, writer))
            except ConnectionRefusedError:
                writer.write(_REFUSED)
                return
            writer.write(_GRANTED)
            upward = asyncio.create_task(_upload(reader, stream))
            try:
                while data := await stream.read():
                    writer.write(data)
                    await writer.drain()
            finally:
                upward.cancel()
                stream.close()
    finally:
        writer.close()


async def _loopback_port(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> int:
    await reader.readexactly((await reader.readexactly(2))[1])
    writer.write(_NO_AUTHENTICATION)
    kind, host = (await reader.readexactly(4))[3], ""
    if kind == _IPV4:
        host = socket.inet_ntoa(await reader.readexactly(4))
    elif kind == _NAME:
        host = (await reader.readexactly((await reader.readexactly(1))[0])).decode(errors="replace")
    if host not in ("127.0.0.1", "localhost"):
        raise ConnectionRefusedError("The device has no route to other hosts.")
    return int.from_bytes(await reader.readexactly(2))


async def _upload(reader: asyncio.StreamReader, stream: Stream) -> None:
    with suppress(*HUNG_UP):
        while data := await reader.read(MAX_PAYLOAD):
            await stream.write(data)
    stream.close()
