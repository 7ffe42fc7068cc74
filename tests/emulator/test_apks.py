"""The shipped APKs. If one of these fails: python -m harness_emulator.shell.build"""

import json
import os
import re
import shutil
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import plugins
from harness.errors import UsageError
from harness_emulator.packages import (
    ACTIVITY,
    ALL_IN_ONE,
    APK_FOLDER,
    BUILD_COMMAND,
    HOME,
    INDEX,
    TEMPLATES,
    shipped,
)
from harness_emulator.shell import build

APPS = list(plugins.apps().values())
PACKAGES = sorted([ALL_IN_ONE, HOME, *(app.package for app in APPS)])
STALE = f"The APKs are out of date. Run `{BUILD_COMMAND}` with JDK 17, and commit them."


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def contents(apk):
    with zipfile.ZipFile(apk) as archive:
        return {entry.filename: (entry.compress_type, entry.CRC) for entry in archive.infolist()}


def test_every_app_has_an_apk():
    assert sorted(apk.stem for apk in APK_FOLDER.glob("*.apk")) == PACKAGES, STALE
    assert sorted(json.loads((APK_FOLDER / INDEX).read_text())) == PACKAGES, STALE
    with pytest.raises(UsageError, match=r"no APK for dev\.usual\.unbuilt.*shell\.build"):
        shipped("dev.usual.unbuilt")


def test_a_rebuild_gives_the_same_contents(tmp_path, needs):
    needs(build.missing_tools())
    build.build(APPS, tmp_path, sign=False)
    assert (tmp_path / INDEX).read_text() == (APK_FOLDER / INDEX).read_text(), STALE
    for package in PACKAGES:
        assert contents(shipped(package).path) == contents(tmp_path / f"{package}.apk"), STALE
    for name in ("one.apk", "all.apk"):
        assert contents(TEMPLATES / name) == contents(tmp_path / "templates" / name), STALE


def test_they_are_signed_and_aligned(needs):
    needs(build.missing_tools())

    def signer(package):
        path = shipped(package).path
        output("zipalign", "-c", "4", path)
        assert contents(path)["resources.arsc"][0] == zipfile.ZIP_STORED
        report = output("apksigner", "-JXX:TieredStopAtLevel=1", "verify", "--print-certs", path)
        return re.search(r"certificate DN: (.*)", report)[1]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        assert set(pool.map(signer, PACKAGES)) == {"CN=Usual public test key (not a secret)"}


def test_android_reads_each_package_label_and_icon(needs):
    needs([] if shutil.which("aapt") else ["aapt"])
    for app in APPS:
        apk = shipped(app.package)
        badging = output("aapt", "dump", "badging", apk.path)
        for expected in (
            f"package: name='{app.package}' versionCode='{apk.version}'",
            "sdkVersion:'26'\ntargetSdkVersion:'34'",
            f"launchable-activity: name='{ACTIVITY}'  label='{app.name}'",
            f"/icon_{app.id}.xml",
        ):
            assert expected in badging, STALE
        assert re.findall(r"uses-permission: name='(.*)'", badging) == [
            "android.permission.INTERNET"
        ]
    manifest = output("aapt", "dump", "xmltree", shipped(ALL_IN_ONE).path, "AndroidManifest.xml")
    assert re.findall(rf'="{ALL_IN_ONE}\.(\w+)"', manifest) == sorted(app.id for app in APPS), STALE
    assert manifest.count('="android.intent.category.LAUNCHER"') == len(APPS)
