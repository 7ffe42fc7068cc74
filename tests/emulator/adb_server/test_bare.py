"""The bare phone: each set-up step that real Android needs is needed here too."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from harness.phone.live import Link, live_routes
from harness.phone.server import app_server, serve
from harness.phone.ui_state import UiState
from harness.world import World
from harness_emulator.packages import ACTIVITY, shipped
from tests.emulator.adb_server.demo import APP, APPS, NOW
from tests.emulator.adb_server.rig import Background, adb, eventually

COMPONENT = f"{APP.package}/{ACTIVITY}"


@pytest.fixture
def host(bare_device):
    """The app server's port, and the address at which the device should find the app."""
    link = Link(APPS)
    link.show(UiState(World(NOW), APPS))
    with Background() as background:
        base = background.enter(serve(app_server(live_routes({link.token: link}))))
        yield base.rpartition(":")[2], f"http://127.0.0.1:8765/{link.token}/{APP.id}/"
        for package in (APP.package, "dev.usual.all"):
            adb("uninstall", package, check=False)
        adb("reverse", "--remove-all")


def screen():
    xml = adb("exec-out", "uiautomator", "dump", "/dev/tty").stdout.rpartition(b"UI hier")[0]
    nodes = ElementTree.fromstring(xml).iter("node")
    return {node.get("content-desc") or node.get("text"): node for node in nodes}


def centre(label):
    bounds = eventually(lambda: label in (shown := screen()) and shown[label].get("bounds"))
    left, top, right, bottom = map(int, bounds[1:-1].replace("][", ",").split(","))
    return (left + right) // 2, (top + bottom) // 2


def start(url, component=COMPONENT, check=True):
    return adb("shell", "am", "start", "-n", component, "--es", "url", url, check=check)


def test_an_app_needs_its_apk_an_address_and_the_tunnel(host):
    port, url = host
    assert b"does not exist" in start(url, check=False).stderr
    adb("install", shipped(APP.package).path)
    adb("shell", "input", "tap", *centre(APP.id))
    assert "No server" in screen()
    start(url.replace("8765", port))  # the host's loopback is not the device's
    assert "Webpage not available" in screen()
    start(url)
    assert "Webpage not available" in screen()
    adb("reverse", "tcp:8765", f"tcp:{port}")
    eventually(lambda: "Idle" in screen())  # the shell retries by itself
    picture = Image.open(io.BytesIO(adb("exec-out", "screencap", "-p").stdout))
    assert (picture.size, picture.getpixel((1070, 100))) == ((1080, 2400), (255, 255, 255))


def test_input_reaches_the_page(host):
    port, url = host
    adb("install", shipped("dev.usual.all").path)
    adb("reverse", "tcp:8765", f"tcp:{port}")
    start(url, f"dev.usual.all/.{APP.id}")
    adb("shell", "input", "swipe", *centre("Press"), *centre("Press"), 900)
    eventually(lambda: "Held" in screen())
    adb("shell", "input", "tap", *centre("Line"))
    eventually(lambda: screen()["Line"].get("focused") == "true")
    eventually(lambda: b"inputArea" in adb("exec-out", "uiautomator", "dump", "/dev/tty").stdout)
    adb("shell", "input keyevent BACK")  # which the keyboard takes
    eventually(lambda: screen()["Line"].get("focused") == "false")
    adb("shell", "input", "tap", *centre("Line"))
    eventually(lambda: screen()["Line"].get("focused") == "true")
    adb("shell", "input text hi%sthere!; input keyevent DEL ENTER")
    eventually(lambda: "Sent" in screen())
    assert screen()["Line"].get("text") == "hi there"
    eventually(lambda: "Row 10" in screen())  # once the keyboard has gone
    adb("shell", "input swipe 540 2000 540 1000")
    eventually(lambda: "Row 0" not in screen())
    adb("shell", "input", "tap", *centre("Row 10"))
    eventually(lambda: "Detail" in screen())
    adb("shell", "input keyevent BACK")
    eventually(lambda: "Row 10" in screen())
    adb("shell", "input keyevent BACK")
    assert "Apps" in screen()


def test_the_address_outlives_a_stop_and_the_tunnel_goes_with_its_connection(host, bare_device):
    (port, url), (serial, _) = host, bare_device
    adb("install", shipped(APP.package).path)
    adb("reverse", "tcp:8765", f"tcp:{port}")
    assert f"tcp:8765 tcp:{port}".encode() in adb("reverse", "--list").stdout
    start(url)
    adb("shell", f"am force-stop {APP.package}; monkey -p {APP.package} 1")
    eventually(lambda: "Idle" in screen())
    adb("disconnect", serial)
    adb("connect", serial)
    assert not adb("wait-for-device", "reverse", "--list").stdout.strip()
    start(url)
    assert "Webpage not available" in screen()
    adb("shell", f"pm clear {APP.package}; monkey -p {APP.package} 1")
    assert "No server" in screen()
