"""`--device saucelabs`: Sauce Labs' real and virtual devices."""

import ipaddress
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from harness_emulator.clouds.base import Capabilities, Cloud, merged
from harness_emulator.credentials import from_environment
from harness_emulator.packages import Apk

API = "https://api.{region}.saucelabs.com"
HUB = "https://ondemand.{region}.saucelabs.com/wd/hub"
HOST_ALIAS = "usual.test"
"""Real devices never send `localhost` into the tunnel, so this machine needs another name."""
OPTIONS = "sauce:options"
DEFAULTS = {
    "appium:deviceName": "Google Pixel.*",
    "appium:platformVersion": "14",
    OPTIONS: {"name": "Usual", "appiumVersion": "latest"},
}


class SauceLabs(Cloud):
    name = "Sauce Labs"
    session_limit = 3600

    def __init__(self) -> None:
        self._user, self._key = from_environment("saucelabs", "SAUCE_USERNAME", "SAUCE_ACCESS_KEY")
        self._region = os.environ.get("SAUCE_REGION", "us-west-1")
        self.secrets = [self._key]

    def upload(self, apk: Apk) -> str:
        url = f"{API.format(region=self._region)}/v1/storage/upload"
        login, form = (self._user, self._key), {"name": apk.path.name}
        return f"storage:{self._post_file(url, login, 'payload', apk, form)['item']['id']}"

    @contextmanager
    def tunnel(self, port: int) -> Iterator[str]:
        program = self._tunnel_program("sc")  # reads the login from the same variables
        if not _is_loopback(HOST_ALIAS):
            raise self._no_route(f"Add the line `127.0.0.1 {HOST_ALIAS}` to /etc/hosts, or pass")
        command = [program, "run", "--region", self._region, "--proxy-localhost", "allow"]
        with self._running(command, "--tunnel-name", "Sauce Connect is up"):
            yield f"http://{HOST_ALIAS}:{port}"

    @contextmanager
    def rent(
        self, app: str, wanted: Capabilities, cancelled: threading.Event
    ) -> Iterator[tuple[str, Capabilities]]:
        ours: dict[str, object] = {"username": self._user, "accessKey": self._key}
        ours["maxDuration"] = self.session_limit
        if self.tunnel_name:
            ours["tunnelName"] = self.tunnel_name
        capabilities = {**merged(DEFAULTS, wanted, OPTIONS, ours), "appium:app": app}
        yield HUB.format(region=self._region), capabilities


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(socket.gethostbyname(host)).is_loopback
    except OSError:
        return False
