"""A server on a free port of the loopback, whose clients end with it."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from harness.errors import UsageError

HOST = "127.0.0.1"
"""Never another: the device asks for no key."""


def listener(port: int, fix: str = "Choose another port.") -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise UsageError(f"Cannot listen on {HOST}:{port}: {cause}. {fix}") from error


@asynccontextmanager
async def listening(
    serve: Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]],
    held: socket.socket | None = None,
) -> AsyncIterator[int]:
    """Yields the port: that of `held`, which stays open afterwards, or else a free one."""
    visits: set[asyncio.Future[None]] = set()

    def welcome(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        visits.add(visit := asyncio.ensure_future(serve(reader, writer)))
        visit.add_done_callback(visits.discard)
        visit.add_done_callback(lambda _: writer.close())

    server = await asyncio.start_server(welcome, sock=held.dup() if held else listener(0))
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()
        for visit in visits:
            visit.cancel()
        await asyncio.gather(*visits, return_exceptions=True)
