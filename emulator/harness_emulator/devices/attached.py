"""`--device adb:SERIAL`: a phone or emulator that the user named."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from harness.errors import DeviceError
from harness_emulator.adb import Adb, require_attached
from harness_emulator.devices.base import Controls, Device
from harness_emulator.devices.preparation import Preparation
from harness_emulator.devices.uiautomator import UiAutomatorControls
from harness_emulator.packages import Apk


class AttachedDevice(Device):
    def __init__(self, serial: str, apks: Sequence[Apk], host_port: int) -> None:
        super().__init__()
        self.name = serial
        self._adb = Adb(serial)
        self._preparation = Preparation(self._adb, apks, host_port)
        self._controls: UiAutomatorControls | None = None

    def _ready(self) -> Controls:
        require_attached(self.name)
        if self._preparation.apply():
            self._drop_controls()
        self._controls = self._controls or UiAutomatorControls(self._adb)
        return self._controls

    def show_time(self, now: datetime) -> None:
        self._preparation.show_time(now)

    def disconnect(self) -> str:
        self._preparation.undo()
        return "the reverse tunnel"

    def _release(self) -> None:
        self._drop_controls()
        self._preparation.undo()

    def _drop_controls(self) -> None:
        if self._controls:
            with suppress(DeviceError):
                self._controls.close()
        self._controls = None
