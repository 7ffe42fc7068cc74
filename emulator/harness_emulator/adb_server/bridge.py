"""Shows an episode to a program as the only phone of a private adb server."""

import asyncio
import socket
import subprocess
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.actions import Action
from harness.agents.program.live import LiveEpisode
from harness.agents.program.player import Bridge
from harness.agents.program.process import end_marked, running
from harness.errors import DeviceError, UsageError
from harness.phone.frame import Frame
from harness_emulator.adb import TIMEOUT, find_adb
from harness_emulator.adb_server.doorman import serve_doorman
from harness_emulator.adb_server.handset import PhoneHandset
from harness_emulator.adb_server.loopback import HOST, listener
from harness_emulator.adb_server.server import serve_adb
from harness_emulator.adb_server.steering import steering, warn_of_default_server

_FINDS_NOTHING = {
    "ADB_EMU": "0",
    "ADB_MDNS": "0",
    "ADB_USB": "0",
    "ADB_MDNS_AUTO_CONNECT": "0",
    "ADB_LOCAL_TRANSPORT_MAX_PORT": "5554",  # below the first port that it would scan
}
_OTHER_SERVERS = ("ADB_SERVER_SOCKET", "ANDROID_ADB_SERVER_ADDRESS", "ANDROID_ADB_SERVER_HOST")


class EpisodeHandset(PhoneHandset):
    def __init__(self, live: LiveEpisode) -> None:
        self._live, self._takes_screenshots = live, False
        super().__init__(live.episode.phone, live.episode.world, live.episode.frame)

    @property
    def frame(self) -> Frame:
        """The episode's, since actions also arrive over HTTP."""
        return self._live.episode.frame

    @frame.setter
    def frame(self, frame: Frame) -> None:
        self._live.episode.frame = frame

    async def screenshot(self) -> bytes:
        self._takes_screenshots = True
        return await self._live.screenshot()

    async def dumping(self) -> None:
        if not self._takes_screenshots:
            await self._live.observe()

    async def perform(self, action: Action) -> None:
        await self._live.input(action)

    async def stop(self, package: str, *, clear_data: bool = False) -> None:
        self._live.check_open()
        await super().stop(package, clear_data=clear_data)

    def _forget(self, app: str) -> None:
        self._live.episode.stop_app(app)

    def unsupported(self, request: str) -> None:
        self._live.note_unsupported(request)


@contextmanager
def open_bridge(port: int | None) -> Iterator[Bridge]:
    """One worker's port and serial, which stay the same from episode to episode."""
    fix = "If that is adb's own server, stop it with `adb kill-server`."
    with listener(port or 0, fix) as door, listener(0) as device:
        if not port:
            warn_of_default_server()
        yield partial(_serve_episode, door, device)


@asynccontextmanager
async def _serve_episode(
    door: socket.socket, device: socket.socket, live: LiveEpisode, inherited: Mapping[str, str]
) -> AsyncIterator[dict[str, str]]:
    """Yields the program's environment. The server lasts one episode, so it can keep nothing."""
    with listener(0) as probe:
        port = probe.getsockname()[1]
    variables = {name: value for name, value in inherited.items() if name not in _OTHER_SERVERS}
    variables |= {**_FINDS_NOTHING, "ANDROID_ADB_SERVER_PORT": str(port)}
    try:
        adb = find_adb()
    except UsageError:
        # HTTP and MCP need no adb. A client that brings its own must still find no other phone.
        yield variables | {"ANDROID_SERIAL": "install-adb-for-the-harness"}
        return

    def knock() -> None:
        live.contacts += 1

    said: list[str] = []
    with TemporaryDirectory(prefix="usual-adb-") as home:
        keyless = variables | {"HOME": home, "ANDROID_USER_HOME": home, "ADB_VENDOR_KEYS": ""}
        del keyless["HARNESS_URL"]  # which would mark it as one of the program's daemons
        async with (
            serve_adb(EpisodeHandset(live), device) as serial,
            running([str(adb), "nodaemon", "server"], keyless, said.append) as server,
        ):
            try:
                async with asyncio.timeout(TIMEOUT):
                    while not _listening(port):
                        if server.returncode is not None:
                            raise DeviceError(f"adb's server did not start: {''.join(said)[-400:]}")
                        await asyncio.sleep(0.02)
                    await _connect(adb, serial, keyless)
            except TimeoutError:
                raise DeviceError(f"adb's server was not ready in {TIMEOUT:g} s.") from None
            async with serve_doorman(door, port, serial, knock) as public:
                leads = steering(Path(home), adb, public, variables["PATH"])
                try:
                    yield variables | leads | {"ANDROID_SERIAL": serial}
                finally:  # an MCP client hands its servers little but PATH
                    await end_marked(leads["ANDROID_HOME"])


async def _connect(adb: Path, serial: str, variables: Mapping[str, str]) -> None:
    async def call(*words: str) -> str:
        client = await asyncio.create_subprocess_exec(
            adb,
            *words,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=variables,
        )
        return (await client.communicate())[0].decode(errors="replace")

    await call("connect", serial)
    while f"{serial}\tdevice" not in (listed := await call("devices")):
        await asyncio.sleep(0.05)
    if listed.count("\t") > 1:
        raise UsageError(
            "This adb cannot hide a phone on USB from the program. Unplug the phone, or install "
            "the latest platform-tools."
        )


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
