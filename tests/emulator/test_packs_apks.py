"""The APKs that are filled in for packs' apps, as Android's own tools read them."""

import shutil
from dataclasses import replace

import pytest

from harness import plugins
from harness.errors import UsageError
from harness.phone.base import DeviceOptions
from harness_emulator import kinds
from harness_emulator.adb_server.manifest import read_apk
from harness_emulator.packages import ALL_IN_ONE, all_in_one_for, apks_for, shipped
from harness_emulator.shell.resources import BLANKS, Entry
from tests.emulator.test_apks import output

FOOD = plugins.apps()["food"]
TEA = replace(FOOD, id="tea", name="Thé & <茶> 🙂", icon="coffee")


def test_androids_tools_accept_a_packs_apk(needs):
    needs([tool for tool in ("aapt", "apksigner", "zipalign") if not shutil.which(tool)])
    food, tea = apks_for([FOOD, TEA])
    assert food == shipped(FOOD.package)
    for apk in (tea, all_in_one_for([FOOD, TEA])):
        output("apksigner", "-JXX:TieredStopAtLevel=1", "verify", apk.path)
        output("zipalign", "-c", "4", apk.path)
    badging = output("aapt", "dump", "badging", tea.path)
    assert f"name='dev.usual.tea' versionCode='{tea.version}'" in badging
    assert f"ShellActivity'  label='{TEA.name}'" in badging
    entry = Entry.of(TEA)
    assert entry.colours[0][1:] in output("aapt", "dump", "--values", "resources", tea.path)
    glyph = output("aapt", "dump", "xmltree", tea.path, "res/drawable/glyph_blank0.xml")
    assert entry.outline in glyph and entry.colours[1][1:] in glyph


def test_the_all_in_one_apk_gains_only_the_packs_icons():
    assert all_in_one_for([FOOD]) == shipped(ALL_IN_ONE)
    package = read_apk(all_in_one_for([FOOD, TEA]).path.read_bytes())
    shown = {entry.name: entry.meta["app"] for entry in package.activities if entry.launcher}
    assert shown == {f"{ALL_IN_ONE}.{key}": key for key in [*plugins.apps(), "tea"]}


def test_a_changed_app_is_a_new_version():
    first, again, renamed = apks_for([TEA, TEA, replace(TEA, name="Tea")])
    assert first == again and first.version != renamed.version


def test_what_cannot_be_packed_is_explained():
    with pytest.raises(UsageError, match="Change the app's id"):
        apks_for([replace(TEA, id="tea-time")])
    with pytest.raises(UsageError, match="room for 12"):
        all_in_one_for([replace(TEA, id=f"tea{n}") for n in range(len(BLANKS) + 1)])
    remote = DeviceOptions(argument="http://127.0.0.1:1", settings={"public_url": "http://a.test"})
    with pytest.raises(UsageError, match=r"dev\.usual\.all-\d+\.apk.*appium:app"):
        kinds.appium({"tea": TEA}, remote)
