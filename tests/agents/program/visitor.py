"""An MCP client that is running already, and visits a run."""

import asyncio
import os
import signal
import socket
import threading
from contextlib import contextmanager

from mcp import Client

from tests.emulator.adb_server.rig import eventually, free_port


@contextmanager
def visiting(play):
    """Yields a port for `--agent mcp:PORT`. Once that listens, `play(client)` runs in a thread."""
    port = free_port()

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    async def connect():
        async with Client(f"http://127.0.0.1:{port}/mcp") as client:
            await play(client)

    def visit():
        try:
            eventually(listening)
            asyncio.run(connect())
        except BaseException:
            os.kill(os.getpid(), signal.SIGINT)  # or the run would wait for good
            raise

    (thread := threading.Thread(target=visit)).start()
    yield port
    thread.join()
