import pytest

from harness.phone.base import DeviceOptions
from harness.phone.virtual import open_virtual
from harness_emulator.adb_server.server import serve_adb
from tests.emulator.adb_server.demo import APPS, demo_handset
from tests.emulator.adb_server.rig import (  # noqa: F401
    Background,
    adb_port,
    appium_url,
    bare_device,
    connected,
)


@pytest.fixture(scope="module")
def served(adb_port):  # noqa: F811
    with Background() as background:
        device = background.enter(open_virtual(APPS, DeviceOptions()))
        handset = background.run(demo_handset(background.run(device.new_phone())))
        handset.serial = background.enter(serve_adb(handset))
        with connected(handset.serial):
            yield background, handset


@pytest.fixture
def phone(served):
    """The virtual phone on its launcher, connected to the private adb server."""
    background, handset = served
    background.run(handset.restart())
    return handset
