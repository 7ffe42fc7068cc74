"""Makes a device fit for a run, over adb: apps, route to the host, a still status bar."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime

from harness.errors import DeviceError
from harness_emulator.adb import Adb
from harness_emulator.devices.base import DEVICE_PORT
from harness_emulator.packages import Apk

STEADY = {
    ("global", "window_animation_scale"): "0",
    ("global", "transition_animation_scale"): "0",
    ("global", "animator_duration_scale"): "0",
    ("global", "sysui_demo_allowed"): "1",
    ("global", "hide_error_dialogs"): "1",
    ("global", "stay_on_while_plugged_in"): "7",
    ("secure", "spell_checker_enabled"): "0",
    # Gboard otherwise takes an emulator for a stylus or a real keyboard, and shows only a toolbar.
    ("secure", "stylus_handwriting_enabled"): "0",
    ("secure", "show_ime_with_hard_keyboard"): "1",
}
_DEMO = ("am", "broadcast", "-a", "com.android.systemui.demo", "-e", "command")
_UNSET = "null"


class Preparation:
    """`undo` leaves the device as it was found, apart from the installed apps."""

    def __init__(self, adb: Adb, apks: Sequence[Apk], host_port: int) -> None:
        self._adb, self._apks, self._host_port = adb, apks, host_port
        self._before: dict[tuple[str, str], str] = {}

    def apply(self) -> bool:
        """Says whether apps had to be installed.

        Repeated before every episode: a reboot or a new adb connection undoes most of it.
        """
        adb = self._adb
        installed = adb.install(self._apks)
        if not self._before:
            self._before = {key: adb.shell(["settings", "get", *key]) or _UNSET for key in STEADY}
        steady(adb)
        adb.run("reverse", f"tcp:{DEVICE_PORT}", f"tcp:{self._host_port}")
        return installed

    def show_time(self, now: datetime) -> None:
        self._adb.shell([*_DEMO, "clock", "-e", "hhmm", f"{now:%H%M}"])

    def undo(self) -> None:
        before, self._before = self._before, {}
        if not before:
            return
        put_back = [
            ["settings", "delete", *key] if value == _UNSET else ["settings", "put", *key, value]
            for key, value in before.items()
        ]
        with suppress(DeviceError):  # unplugged: out of our reach
            self._adb.shell([*_DEMO, "exit"], *put_back)
            self._adb.run("reverse", "--remove", f"tcp:{DEVICE_PORT}")


def steady(adb: Adb) -> None:
    adb.shell(
        ["input", "keyevent", "KEYCODE_WAKEUP"],
        *(["settings", "put", *key, value] for key, value in STEADY.items()),
        [*_DEMO, "enter"],
        [*_DEMO, "battery", "-e", "level", 100, "-e", "plugged", "false"],
        [*_DEMO, "network", "-e", "wifi", "show", "-e", "level", 4, "-e", "fully", "true"],
        [*_DEMO, "notifications", "-e", "visible", "false"],
    )


def set_clock(adb: Adb, now: datetime) -> None:
    """Moves the system clock, whose date the launcher shows. Only for our own emulators."""
    adb.shell(
        ["settings", "put", "global", "auto_time", 0],
        ["settings", "put", "global", "auto_time_zone", 0],
        ["cmd", "alarm", "set-timezone", "UTC"],
        ["cmd", "alarm", "set-time", int(now.replace(tzinfo=UTC).timestamp() * 1000)],
        ["true"],  # old images lack these commands, and no score depends on them
    )
