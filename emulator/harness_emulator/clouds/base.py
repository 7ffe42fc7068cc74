"""What the clouds have in common."""

import secrets
import shutil
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any, ClassVar

import requests

from harness.errors import DeviceError, UsageError
from harness_emulator.credentials import redact
from harness_emulator.devices.appium import ALL_IN_ONE_CAPABILITIES, AppiumDevice
from harness_emulator.devices.appium_session import AppiumSession
from harness_emulator.packages import Apk
from harness_emulator.process import Process

TUNNEL_TIMEOUT = 180.0
Capabilities = Mapping[str, Any]


class Cloud(ABC):
    """One account at a vendor, shared by all the devices of a run."""

    name: ClassVar[str]
    session_limit: ClassVar[float]
    secrets: Sequence[str] = ()
    tunnel_name = ""
    """Set while the vendor's tunnel is up."""

    @abstractmethod
    def upload(self, apk: Apk) -> str:
        """Returns the vendor's name for the uploaded app."""

    @abstractmethod
    def tunnel(self, port: int) -> AbstractContextManager[str]:
        """Gives the URL at which the vendor's devices reach this port, or raises UsageError."""

    @abstractmethod
    def rent(
        self, app: str, wanted: Capabilities, cancelled: threading.Event
    ) -> AbstractContextManager[tuple[str, Capabilities]]:
        """Gives the Appium URL and the capabilities for one session."""

    def _post_file(
        self, url: str, login: tuple[str, str], field: str, apk: Apk, form: Mapping[str, str]
    ) -> Any:
        try:
            files = {field: (apk.path.name, apk.path.read_bytes())}
            response = requests.post(url, auth=login, data=form, files=files, timeout=120)
            if response.ok:
                return response.json()
        except requests.RequestException as error:
            raise DeviceError(f"The upload to {self.name} failed: {error}") from None
        said = f"{response.status_code} {redact(response.text, self.secrets)[:300]}"
        if response.status_code in (401, 403):
            raise UsageError(f"{self.name} refused the login ({said}). Check the user and key.")
        raise DeviceError(f"{self.name} refused the upload: {said}")

    def _tunnel_program(self, program: str) -> str:
        if found := shutil.which(program):
            return found
        raise self._no_route(f"Put its tunnel program `{program}` on the PATH, or pass")

    def _no_route(self, fix: str) -> UsageError:
        return UsageError(
            f"A device at {self.name} has no route back to this machine, which serves the apps. "
            f"{fix} --public-url."
        )

    @contextmanager
    def _running(self, command: Sequence[str], name_flag: str, ready: str) -> Iterator[None]:
        name = f"usual-{secrets.token_hex(4)}"
        process = Process(f"The tunnel to {self.name}", [*command, name_flag, name])
        try:
            try:
                fix = "Check the key and your firewall, or pass --public-url."
                process.wait_until(lambda: ready in process.output(), TUNNEL_TIMEOUT, fix)
            except DeviceError as error:
                raise DeviceError(redact(str(error), self.secrets)) from None
            self.tunnel_name = name
            yield
        finally:
            self.tunnel_name = ""
            process.stop()


class CloudDevice(AppiumDevice):
    all_in_one = True

    def __init__(self, cloud: Cloud, app: str, wanted: Capabilities, server_url: str) -> None:
        super().__init__("", wanted)
        self.name = f"the device at {cloud.name}"
        self.server_url, self.session_limit = server_url, cloud.session_limit
        self._cloud, self._app = cloud, app
        self._rental = ExitStack()

    def _start_session(self) -> AppiumSession:
        with ExitStack() as rental:
            renting = self._cloud.rent(self._app, self._capabilities, self._closed)
            url, capabilities = rental.enter_context(renting)
            session = AppiumSession(
                url, {**ALL_IN_ONE_CAPABILITIES, **capabilities}, self._cloud.secrets
            )
            self._rental = rental.pop_all()
        return session

    def _end_session(self) -> None:
        with self._rental:
            super()._end_session()


def merged(
    defaults: Capabilities, wanted: Capabilities, key: str, ours: Capabilities
) -> Capabilities:
    """The user's capabilities over the defaults; the vendor's own block is merged in depth."""
    if not isinstance(theirs := wanted.get(key, {}), dict):
        raise UsageError(f"In the capabilities, {key} must be an object, not {theirs!r:.40}.")
    block = {**defaults.get(key, {}), **theirs, **ours}
    return {**defaults, **wanted, key: block}
