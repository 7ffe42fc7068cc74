"""The real adb, uiautomator2 and Appium, unmodified, against the virtual phone."""

import base64
import io
import random
import shlex
from xml.etree import ElementTree

import adbutils
import pytest
import uiautomator2
from appium import webdriver
from appium.options.common import AppiumOptions
from PIL import Image
from selenium.common import exceptions
from selenium.webdriver import ActionChains

from harness_emulator.packages import shipped
from tests.emulator.adb_server.demo import APP, TRICKY
from tests.emulator.adb_server.rig import adb, appium_capabilities


def shell(*words):
    return adb("shell", *words).stdout.decode()


def test_adb_lists_the_device(phone):
    assert b"device product:usual model:Usual_virtual_phone" in adb("devices", "-l").stdout


def test_adb_launches_touches_and_types(phone):
    shell("monkey", "-p", APP.package, "-c", "android.intent.category.LAUNCHER", 1)
    assert APP.package in shell("dumpsys window | grep mCurrentFocus")
    shell("input", "tap", *phone.centre("Notes"))
    shell("input", "text", "a%sb")
    shell(
        "am broadcast -a ADB_INPUT_B64 --es msg", base64.b64encode(f"{TRICKY}\n".encode()).decode()
    )
    shell("am broadcast -a ADB_INPUT_B64 --es msg", "")
    shell("am broadcast -a ADB_INPUT_TEXT --es msg", shlex.quote(TRICKY))
    assert phone.shown["Notes"].value == f"a b{TRICKY}\n{TRICKY}"
    shell("uiautomator dump")
    tree = ElementTree.fromstring(adb("exec-out", "cat", "/sdcard/window_dump.xml").stdout)
    assert tree.find(".//node[@focused='true']").get("text") == phone.shown["Notes"].value


def test_every_way_to_a_screenshot_gives_the_frame(phone, tmp_path):
    shell("screencap -p /sdcard/s.png")
    adb("pull", "/sdcard/s.png", tmp_path)
    assert (tmp_path / "s.png").read_bytes() == phone.frame.png
    assert adb("exec-out", "screencap", "-p").stdout == phone.frame.png
    assert adb("shell", "screencap", "-p").stdout == phone.frame.png
    assert len(adb("exec-out", "screencap").stdout) == 16 + 4 * 1080 * 2400


def test_files_make_the_round_trip(phone, tmp_path):
    (tmp_path / "up").mkdir()
    (tmp_path / "up/é big").write_bytes(data := random.Random(0).randbytes(2_500_000))
    adb("push", tmp_path / "up", "/sdcard/")
    adb("pull", "/storage/emulated/0/up", tmp_path / "down")
    assert (tmp_path / "down/é big").read_bytes() == data
    assert adb("pull", tmp_path / "up/é big", tmp_path / "leak", check=False).returncode == 1


def test_status_and_errors_reach_the_client(phone):
    done = adb("shell", "echo out; frobnicate now", check=False)
    assert (done.returncode, done.stdout) == (127, b"out\n")
    assert b"frobnicate: inaccessible or not found" in done.stderr
    assert phone.refused == ["frobnicate now"]


def test_a_shell_reads_commands_from_standard_input(phone):
    assert adb("shell", stdin=b"X=1\necho $X\nwm density").stdout == b"1\nPhysical density: 480\n"
    assert b"\r\nhi\r\n" in adb("shell", "-tt", stdin=b"echo hix\x7f\rexit\r").stdout


def test_install_reads_the_apk_and_refuses_what_is_none(phone, tmp_path):
    apk = shipped("dev.usual.all")
    adb("install", "-r", apk.path)
    assert f"package:{apk.package} versionCode:{apk.version}" in shell(
        "pm list packages -3 --show-versioncode"
    )
    adb("uninstall", apk.package)
    assert apk.package not in shell("pm list packages")
    (tmp_path / "cut.apk").write_bytes(apk.path.read_bytes()[:500])
    assert b"INSTALL_PARSE_FAILED" in adb("install", tmp_path / "cut.apk", check=False).stderr


def test_uiautomator2(phone, adb_port):
    device = uiautomator2.connect(adbutils.AdbClient(port=adb_port).device(phone.serial))
    device.app_start(APP.package)
    assert device.app_current()["package"] == device.info["currentPackageName"] == APP.package
    assert device.screenshot().size == device.window_size() == (1080, 2400)
    device(text="Press").click()
    assert device(textStartsWith="Tap").get_text() == "Tapped"
    device.long_click(*phone.centre("Press"))
    assert device.xpath("//*[@text='Held']").exists
    device.double_click(*phone.centre("Press"))
    assert "Tapped" in phone.shown
    device(description="Line").set_text("old")
    device.send_keys(TRICKY, clear=True)
    device.press("enter")
    assert (phone.shown["Line"].value, "Sent" in phone.shown) == (TRICKY, True)
    device.swipe(0.5, 0.9, 0.5, 0.5)
    assert "Row 0" not in phone.shown
    assert device(scrollable=True).scroll.to(text="Row 30") and "Row 30" in phone.shown
    with pytest.raises(uiautomator2.UiObjectNotFoundError):
        device(text="Absent").info  # noqa: B018
    device.app_stop(APP.package)
    assert phone.frame.app == "launcher"
    assert phone.refused == []


def test_appium(phone, adb_port, appium_url):
    options = AppiumOptions().load_capabilities(appium_capabilities(phone.serial, adb_port))
    with webdriver.Remote(appium_url, options=options) as driver:
        driver.activate_app(APP.package)
        assert driver.current_package == APP.package
        assert Image.open(io.BytesIO(driver.get_screenshot_as_png())).size == (1080, 2400)
        assert driver.get_window_size() == {"width": 1080, "height": 2400}
        press = driver.find_element("xpath", "//android.widget.Button[@text='Press']")
        press.click()
        assert 'text="Tapped"' in driver.page_source
        driver.tap([phone.centre("Press")], 800)
        assert driver.find_element("-android uiautomator", 'new UiSelector().text("Held")')
        line = driver.find_element("accessibility id", "Line")
        line.send_keys("old")
        line.clear()
        driver.switch_to.active_element.send_keys(TRICKY)
        ActionChains(driver).send_keys("!").perform()
        driver.execute_script("mobile: type", {"text": "é&"})
        assert line.text == phone.shown["Line"].value == f"{TRICKY}!é&"
        driver.press_keycode(66)
        assert "Sent" in phone.shown
        driver.swipe(540, 2000, 540, 1000, 300)
        assert "Row 0" not in phone.shown
        driver.tap([phone.centre("Row 10")])
        with pytest.raises(exceptions.StaleElementReferenceException):
            press.click()
        with pytest.raises(exceptions.NoSuchElementException):
            driver.find_element("id", "absent")
        driver.back()
        assert "Row 10" in phone.shown
        assert driver.terminate_app(APP.package)
        assert phone.frame.app == "launcher"
    assert phone.refused == []
