"""The device's network, as a SOCKS5 proxy: its own loopback, with only the reverse tunnels on it."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from harness_emulator.adb_server.loopback import HOST, listening
from harness_emulator.adb_server.packets import MAX_PAYLOAD
from harness_emulator.adb_server.transport import HUNG_UP, Stream
from harness_emulator.adb_server.tunnels import Tunnels

_IPV4, _NAME = 1, 3
_NO_AUTHENTICATION = b"\x05\x00"
_GRANTED, _REFUSED = (bytes([5, code, 0, _IPV4]) + bytes(6) for code in (0, 5))


@asynccontextmanager
async def device_network(tunnels: Tunnels) -> AsyncIterator[str]:
    """Yields the proxy's URL."""
    async with listening(partial(_relay, tunnels)) as port:
        yield f"socks5://{HOST}:{port}"


async def _relay(
    tunnels: Tunnels, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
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
