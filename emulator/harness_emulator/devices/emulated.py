"""`--device emulator`: an emulator that we start, replace when it dies, and stop."""

from collections.abc import Sequence
from datetime import datetime

from harness.errors import DeviceError
from harness_emulator.devices.attached import AttachedDevice
from harness_emulator.devices.base import Controls, Device
from harness_emulator.devices.preparation import set_clock
from harness_emulator.packages import HOME, Apk
from harness_emulator.sdk.emulator import Emulator
from harness_emulator.sdk.home import take_home_screen
from harness_emulator.sdk.tools import Sdk
from harness_emulator.settings import GPU


class EmulatedDevice(Device):
    def __init__(
        self, sdk: Sdk, avd: str, apks: Sequence[Apk], host_port: int, gpu: str = GPU
    ) -> None:
        super().__init__()
        self._gpu = gpu
        self.name = f"the emulator {avd!r}"
        self._sdk, self._avd, self._apks, self._host_port = sdk, avd, apks, host_port
        self._running: tuple[Emulator, AttachedDevice] | None = None

    def _ready(self) -> Controls:
        if self._running:
            emulator, device = self._running
            try:
                if emulator.alive:
                    return device.ready()
            except DeviceError:
                pass  # a hung emulator is replaced like a dead one
            self._release()
        emulator = Emulator(self._sdk, self._avd, self._gpu)
        device = AttachedDevice(emulator.adb.serial, self._apks, self._host_port)
        self._running = (emulator, device)
        emulator.wait_for_boot(self._closed)
        if HOME not in emulator.adb.versions():  # the snapshot is older, or did not load
            take_home_screen(emulator.adb, self._apks)
        return device.ready()

    def show_time(self, now: datetime) -> None:
        if self._running:
            emulator, device = self._running
            set_clock(emulator.adb, now)
            device.show_time(now)

    def disconnect(self) -> str:
        if self._running:
            self._running[0].stop()
        return "the emulator, which restarts from its snapshot"

    def _release(self) -> None:
        if self._running:
            self._running[0].stop()
            self._running = None
