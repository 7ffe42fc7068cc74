"""What `--device` can name: the entry points of the group `harness.devices`.

The clients are optional, so each is imported only once it is known to be there.
"""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import unquote, urlsplit

from harness.errors import UsageError
from harness.extras import require_extra
from harness.phone.base import DeviceOptions
from harness.ui.screen import App
from harness_emulator.adb import find_adb
from harness_emulator.devices.base import Device
from harness_emulator.fleet import Fleet, open_fleet
from harness_emulator.packages import ALL_IN_ONE, all_in_one_for, apks_for, shipped
from harness_emulator.settings import Settings

if TYPE_CHECKING:
    from harness_emulator.clouds.base import Cloud

T = TypeVar("T")
Apps = Mapping[str, App]
Opening = AbstractAsyncContextManager[Fleet]


def adb(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("android", "uiautomator2", "filelock")
    from harness_emulator.devices.attached import AttachedDevice

    find_adb()
    named = list(dict.fromkeys(filter(None, map(str.strip, options.argument.split(",")))))
    if not named:
        raise UsageError("Name the device, as in --device adb:SERIAL. `adb devices` lists them.")
    serials, apks = _one_each(named, options), apks_for(apps.values())

    def supply(port: int, held: ExitStack) -> list[Device]:
        return [AttachedDevice(_reserve(serial, held), apks, port) for serial in serials]

    return open_fleet("Android over adb", apps, options, _local(options), supply)


def emulator(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("android", "uiautomator2", "filelock")
    from harness_emulator.devices.emulated import EmulatedDevice
    from harness_emulator.sdk.emulator import DEFAULT_AVD, require_avd
    from harness_emulator.sdk.tools import Sdk

    sdk, avd = Sdk.find(), options.argument or DEFAULT_AVD
    sdk.require_acceleration()
    require_avd(sdk, avd)
    find_adb()
    apks, gpu = apks_for(apps.values()), Settings.read(options.settings).gpu

    def supply(port: int, held: ExitStack) -> list[Device]:
        return [EmulatedDevice(sdk, avd, apks, port, gpu) for _ in range(options.workers)]

    return open_fleet(f"Android emulator {avd!r}", apps, options, _local(options), supply)


def appium(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("android", "appium", "filelock")
    from harness_emulator.devices.appium import LocalAppiumDevice, RemoteAppiumDevice

    settings, url = Settings.read(options.settings), options.argument.rstrip("/")
    try:
        address = urlsplit(url)
    except ValueError:
        address = urlsplit("")
    if address.scheme not in ("http", "https") or not address.hostname:
        raise UsageError("Name the server, as in --device appium:http://127.0.0.1:4723.")
    wanted = _one_each(settings.capabilities, options)
    if not settings.public_url:
        if address.hostname not in ("127.0.0.1", "localhost", "::1"):
            raise UsageError(
                f"A device behind {address.hostname} has no route back to this machine, which "
                "serves the apps. Pass --public-url."
            )
        if not all("appium:udid" in one for one in wanted):
            raise UsageError(
                "Appium would take whichever phone is attached. Name one: write "
                '{"appium:udid": "SERIAL"} to a file and pass it as --capabilities FILE.'
            )

    elif (apk := all_in_one_for(apps.values())) != shipped(ALL_IN_ONE) and not all(
        str(one.get("appium:app")).endswith(apk.path.name) for one in wanted
    ):
        raise UsageError(
            f"The apps of your packs are in {apk.path}. Copy it to where the Appium server can "
            'read it, and name it in the capability "appium:app".'
        )

    def supply(port: int, held: ExitStack) -> list[Device]:
        if settings.public_url:
            secrets = [address.password or "", unquote(address.password or "")]
            return [RemoteAppiumDevice(url, one, secrets, settings.public_url) for one in wanted]
        for one in wanted:
            _reserve(str(one["appium:udid"]), held)
        apks = apks_for(apps.values())
        return [LocalAppiumDevice(url, one, apks, port) for one in wanted]

    return open_fleet("Android over Appium", apps, options, settings, supply)


def browserstack(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("android", "appium", "requests")
    from harness_emulator.clouds.browserstack import BrowserStack

    return _rent(BrowserStack(), apps, options)


def saucelabs(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("android", "appium", "requests")
    from harness_emulator.clouds.saucelabs import SauceLabs

    return _rent(SauceLabs(), apps, options)


def aws(apps: Apps, options: DeviceOptions) -> Opening:
    require_extra("aws", "appium", "requests", "boto3")
    from harness_emulator.clouds.aws import DeviceFarm

    return _rent(DeviceFarm(), apps, options)


def _rent(cloud: "Cloud", apps: Apps, options: DeviceOptions) -> Opening:
    from harness_emulator.clouds.base import CloudDevice

    if options.argument:
        raise UsageError(f"Choose a device at {cloud.name} with --capabilities FILE, not a colon.")
    settings = Settings.read(options.settings)
    sets = settings.capabilities
    wanted = _one_each(sets * options.workers if len(sets) == 1 else sets, options)
    apk = all_in_one_for(apps.values())

    def supply(port: int, held: ExitStack) -> list[Device]:
        server_url = settings.public_url or held.enter_context(cloud.tunnel(port))
        uploaded = cloud.upload(apk)
        return [CloudDevice(cloud, uploaded, one, server_url) for one in wanted]

    return open_fleet(f"Android at {cloud.name}", apps, options, settings, supply)


def _local(options: DeviceOptions) -> Settings:
    """adb brings its own route, whatever harness.toml says for other devices."""
    Settings.read(options.settings)
    return Settings.read({})


def _one_each(devices: Sequence[T], options: DeviceOptions) -> Sequence[T]:
    if len(devices) < options.workers:
        raise UsageError(
            f"--workers {options.workers} needs as many devices, and you named {len(devices)}. "
            f"Name more, or pass --workers {len(devices)}."
        )
    return devices[: options.workers]


def _reserve(serial: str, held: ExitStack) -> str:
    from harness_emulator.reservation import reserve

    if (lock := reserve(serial)) is None:
        raise UsageError(
            f"Another harness process is using {serial}. Wait for it, or name another device. "
            "`harness verify` on a named device needs --workers 1."
        )
    held.callback(lock.release)
    return serial
