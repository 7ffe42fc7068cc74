"""Leaves an emulator of ours with nothing on its home screen but our apps."""

from collections.abc import Sequence

from harness.errors import DeviceError
from harness_emulator.adb import Adb
from harness_emulator.packages import HOME, HOME_ACTIVITY, Apk, shipped

LOOKALIKES = (
    "com.android.deskclock",
    "com.android.messaging",
    "com.android.calendar",
    "com.android.contacts",
    "com.google.android.deskclock",
    "com.google.android.apps.messaging",
    "com.google.android.calendar",
    "com.google.android.contacts",
    "com.google.android.gm",
    "com.google.android.apps.maps",
    "com.google.android.youtube",
    "com.google.android.apps.youtube.music",
)
"""An agent would take these for ours, and what it did in them would outlive its episode."""


def take_home_screen(adb: Adb, apks: Sequence[Apk]) -> None:
    adb.install([*apks, shipped(HOME)])
    if present := sorted(adb.versions().keys() & LOOKALIKES):
        adb.shell(*(["pm", "disable-user", "--user", 0, package] for package in present))
    said = adb.shell(["cmd", "package", "set-home-activity", f"{HOME}/{HOME_ACTIVITY}"])
    if "Error" in said:
        raise DeviceError(f"{adb.serial} kept its own home screen ({said}). Use another image.")
