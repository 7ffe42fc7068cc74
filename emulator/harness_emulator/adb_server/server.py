"""Listens for adb hosts, and hands each stream that they open to its service."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from harness_emulator.adb_server import appium, uiautomator
from harness_emulator.adb_server.files import serve_sync
from harness_emulator.adb_server.handset import Handset
from harness_emulator.adb_server.loopback import HOST, listener
from harness_emulator.adb_server.system import System
from harness_emulator.adb_server.terminal import serve_shell
from harness_emulator.adb_server.transport import Connection, Service, Stream
from harness_emulator.adb_server.tunnels import Tunnels
from harness_emulator.adb_server.web import Responder, serve_http


class _Daemon:
    def __init__(self, handset: Handset, tunnels: Tunnels) -> None:
        self.connections: dict[Connection, asyncio.Task[None]] = {}
        self._system, self._tunnels = System(handset), tunnels
        self._ports: dict[str, Responder] = {
            str(uiautomator.PORT): partial(uiautomator.respond, self._system),
            str(appium.PORT): appium.AppiumServer(self._system).respond,
        }

    def welcome(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        keys = ("ro.product.name", "ro.product.model", "ro.product.device")
        identity = "".join(f"{key}={self._system.properties[key]};" for key in keys)
        connection = Connection(writer, f"device::{identity}features=shell_v2,cmd", self._find)
        self.connections[connection] = asyncio.create_task(self._serve(connection, reader))

    async def _serve(self, connection: Connection, reader: asyncio.StreamReader) -> None:
        try:
            await connection.run(reader)
        finally:
            self._tunnels.forget(connection)
            del self.connections[connection]

    def _find(self, name: str) -> Service | None:
        head, _, request = name.partition(":")
        kind, *options = head.split(",")
        match kind:
            case "shell" | "exec":
                return partial(serve_shell, self._system, options, request)
            case "sync":
                return partial(serve_sync, self._system.files, self._system.timestamp)
            case "reverse":
                return partial(self._tunnels.serve, request)
            case "tcp" if request in self._ports:
                return partial(serve_http, self._ports[request])
            case "root":
                return _refuse_root
        self._system.handset.unsupported(name)
        return None


async def _refuse_root(stream: Stream) -> None:
    await stream.write(b"adbd cannot run as root in production builds\n")


@asynccontextmanager
async def serve_adb(
    handset: Handset, port: int | socket.socket = 0, tunnels: Tunnels | None = None
) -> AsyncIterator[str]:
    """Serves for as long as the block lasts, and yields the address for `adb connect`.

    A listening socket in place of the port stays open afterwards.
    """
    daemon = _Daemon(handset, tunnels or Tunnels())
    door = listener(port) if isinstance(port, int) else port.dup()
    server = await asyncio.start_server(daemon.welcome, sock=door)
    try:
        yield f"{HOST}:{server.sockets[0].getsockname()[1]}"
    finally:
        server.close()
        for connection in daemon.connections:
            connection.hang_up()
        await asyncio.gather(*daemon.connections.values())
