"""Reading an APK's compiled manifest."""

import io
from contextlib import suppress
from zipfile import ZipFile

from hypothesis import given, settings
from hypothesis import strategies as st

from harness_emulator.adb_server.manifest import BadApk, read_apk
from harness_emulator.packages import ACTIVITY, ALL_IN_ONE, shipped


def test_an_apps_apk():
    apk = shipped("dev.usual.food")
    package = read_apk(apk.path.read_bytes())
    assert (package.name, package.version_code, package.plain_http) == (
        apk.package,
        apk.version,
        True,
    )
    assert (package.main_activity.name, package.main_activity.meta["app"]) == (ACTIVITY, "food")


def test_each_launcher_entry_of_the_all_in_one_apk_names_its_app():
    package = read_apk(shipped(ALL_IN_ONE).path.read_bytes())
    entries = {
        activity.name: activity.meta["app"] for activity in package.activities if activity.launcher
    }
    assert entries and all(name == f"{ALL_IN_ONE}.{app}" for name, app in entries.items())


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.integers(0, 10_000), st.integers(0, 255), min_size=1))
def test_a_damaged_manifest_is_read_or_refused(damage):
    with ZipFile(shipped("dev.usual.food").path) as archive:
        manifest = bytearray(archive.read("AndroidManifest.xml"))
    for at, byte in damage.items():
        manifest[at % len(manifest)] = byte
    with ZipFile(apk := io.BytesIO(), "w") as archive:
        archive.writestr("AndroidManifest.xml", bytes(manifest))
    with suppress(BadApk):
        assert isinstance(read_apk(apk.getvalue()).name, str)
