"""Checks of this machine. Each returns what it found, or raises UsageError with the fix."""

from harness.phone.base import DeviceOptions
from harness.plugins import open_device
from harness_emulator.adb import attached, find_adb
from harness_emulator.sdk.tools import Sdk, require_kvm


async def browser(options: DeviceOptions) -> str:
    async with open_device("virtual", options) as device:
        return device.description.rpartition(", ")[2]


async def adb(*, ask_server: bool) -> str:
    program = find_adb()
    if not ask_server:  # asking starts a server, which would outlive us
        return str(program)
    devices = ", ".join(f"{serial} ({state})" for serial, state in attached().items())
    return f"{program}; attached: {devices or 'nothing'}"


async def sdk() -> str:
    found = Sdk.find()
    found.require("emulator")
    return str(found.root)


async def acceleration() -> str:
    found = Sdk.find()
    if found.tool("emulator"):
        found.require_acceleration()
        return "the emulator can use it"
    require_kvm()
    return "nothing stands in the way"
