"""`--device browserstack`: BrowserStack App Automate."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from harness_emulator.clouds.base import Capabilities, Cloud, merged
from harness_emulator.credentials import from_environment
from harness_emulator.packages import Apk

API = "https://api-cloud.browserstack.com"
HUB = "https://hub.browserstack.com/wd/hub"
OPTIONS = "bstack:options"
DEFAULTS = {
    "appium:deviceName": "Google Pixel 8",
    "appium:platformVersion": "14.0",
    OPTIONS: {"projectName": "Usual", "idleTimeout": 300, "appiumVersion": "2.6.0"},
}


class BrowserStack(Cloud):
    name = "BrowserStack"
    session_limit = 2 * 3600

    def __init__(self) -> None:
        self._user, self._key = from_environment(
            "browserstack", "BROWSERSTACK_USERNAME", "BROWSERSTACK_ACCESS_KEY"
        )
        self.secrets = [self._key]

    def upload(self, apk: Apk) -> str:
        url, form = f"{API}/app-automate/upload", {"custom_id": f"usual-{apk.version}"}
        return str(self._post_file(url, (self._user, self._key), "file", apk, form)["app_url"])

    @contextmanager
    def tunnel(self, port: int) -> Iterator[str]:
        command = [self._tunnel_program("BrowserStackLocal"), "--key", self._key]
        with self._running(command, "--local-identifier", "You can now access your local server"):
            yield f"http://bs-local.com:{port}"

    @contextmanager
    def rent(
        self, app: str, wanted: Capabilities, cancelled: threading.Event
    ) -> Iterator[tuple[str, Capabilities]]:
        ours: dict[str, object] = {"userName": self._user, "accessKey": self._key}
        if self.tunnel_name:
            ours |= {"local": True, "localIdentifier": self.tunnel_name}
        yield HUB, {**merged(DEFAULTS, wanted, OPTIONS, ours), "appium:app": app}
