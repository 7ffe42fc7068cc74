"""`--device appium:URL`: a device behind an Appium server."""

import math
import os
import time
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from harness.errors import UsageError
from harness_emulator.adb import Adb
from harness_emulator.devices.appium_session import AppiumSession
from harness_emulator.devices.base import Controls, Device
from harness_emulator.devices.preparation import Preparation
from harness_emulator.packages import ACTIVITY, ALL_IN_ONE, Apk, shipped

RENEWAL_MARGIN = 30 * 60
"""An episode starts in a new session if the old one has fewer seconds left."""
ALL_IN_ONE_CAPABILITIES = {
    "appium:appPackage": ALL_IN_ONE,
    "appium:appActivity": ACTIVITY,
    "appium:autoLaunch": False,
}


class AppiumDevice(Device):
    """Keeps one session open, and replaces it when it is lost or near its time limit."""

    session_limit = math.inf

    def __init__(
        self, url: str, capabilities: Mapping[str, Any], secrets: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.name = "the Appium device"
        self._url, self._capabilities, self._secrets = url, capabilities, secrets
        self._session: AppiumSession | None = None

    def _ready(self) -> Controls:
        if session := self._session:
            left = self.session_limit - (time.monotonic() - session.started)
            if left > RENEWAL_MARGIN and session.responds():
                return session
        self._end_session()
        self._session = self._start_session()
        return self._session

    def disconnect(self) -> str:
        self._end_session()
        return "the Appium session"

    def _start_session(self) -> AppiumSession:
        return AppiumSession(self._url, self._capabilities, self._secrets)

    def _end_session(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()

    def _release(self) -> None:
        self._end_session()


class LocalAppiumDevice(AppiumDevice):
    """Appium runs on this machine, so adb can install the apps and tunnel to the host."""

    def __init__(
        self, url: str, capabilities: Mapping[str, Any], apks: Sequence[Apk], host_port: int
    ) -> None:
        port = capabilities.get("appium:adbPort") or os.environ.get("ANDROID_ADB_SERVER_PORT")
        adb = Adb(capabilities["appium:udid"], int(port) if port else None)
        shared = {"appium:suppressKillServer": True, "appium:adbPort": adb.server_port or 5037}
        super().__init__(url, {**shared, **capabilities})
        self.name = adb.serial
        self._preparation = Preparation(adb, apks, host_port)

    def _ready(self) -> Controls:
        if self._preparation.apply():
            self._end_session()
        return super()._ready()

    def show_time(self, now: datetime) -> None:
        self._preparation.show_time(now)

    def disconnect(self) -> str:
        self._preparation.undo()
        return "the reverse tunnel"

    def _release(self) -> None:
        super()._release()
        self._preparation.undo()


class RemoteAppiumDevice(AppiumDevice):
    """Appium is all that we have: it installs one APK, which reaches the host at a public URL."""

    all_in_one = True

    def __init__(
        self, url: str, capabilities: Mapping[str, Any], secrets: Sequence[str], server_url: str
    ) -> None:
        launch = ALL_IN_ONE_CAPABILITIES if "appium:app" in capabilities else {}
        super().__init__(url, {**launch, **capabilities}, secrets)
        self.server_url = server_url

    def _ready(self) -> Controls:
        controls = super()._ready()
        if self._session and not self._session.is_installed(ALL_IN_ONE):
            raise UsageError(
                f"{ALL_IN_ONE} is not installed on {self.name}. Copy {shipped(ALL_IN_ONE).path} "
                'to where the Appium server can read it, and name it in the capability "appium:app".'
            )
        return controls
