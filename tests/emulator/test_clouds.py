"""The clouds, through the real Appium client and boto3, against a local stand-in."""

import asyncio
import os
import runpy
import socket
import sys
from datetime import datetime
from pathlib import Path

import pytest

from harness import plugins
from harness.errors import UsageError
from harness.phone.base import DeviceOptions
from harness.world import World
from harness_emulator import kinds
from harness_emulator.clouds import aws, browserstack, saucelabs
from harness_emulator.clouds.base import merged
from harness_emulator.devices import appium_session
from harness_emulator.packages import ALL_IN_ONE, shipped

STAND_IN = runpy.run_path(str(Path(__file__).parent / "stand_ins/vendors.py"))
USER, KEY = STAND_IN["USER"], STAND_IN["KEY"]
CLOUDS = ("browserstack", "saucelabs", "aws")
TUNNEL = f"""#!{sys.executable} -IS
import os, signal, sys
open(os.environ["PATH"] + "/tunnel", "w").write(" ".join([str(os.getpid()), *sys.argv[1:]]))
print("[SUCCESS] You can now access your local server(s). Sauce Connect is up", flush=True)
signal.pause()
"""


@pytest.fixture
def vendor(monkeypatch, tmp_path):
    server = STAND_IN["Vendor"]()
    arn = "arn:aws:devicefarm:us-west-2:111122223333"
    for name, value in {
        "BROWSERSTACK_USERNAME": USER,
        "BROWSERSTACK_ACCESS_KEY": KEY,
        "SAUCE_USERNAME": USER,
        "SAUCE_ACCESS_KEY": KEY,
        "SAUCE_REGION": "us-west-1",
        "AWS_ACCESS_KEY_ID": USER,
        "AWS_SECRET_ACCESS_KEY": KEY,
        "AWS_ENDPOINT_URL": server.url,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": str(tmp_path / "none"),
        "AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "none"),
        "DEVICEFARM_PROJECT_ARN": f"{arn}:project:1",
        "DEVICEFARM_DEVICE_ARN": f"{arn}:device:1",
        "PATH": str(tmp_path),
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    monkeypatch.setattr(browserstack, "API", server.url)
    monkeypatch.setattr(browserstack, "HUB", f"{server.url}/wd/hub")
    monkeypatch.setattr(saucelabs, "API", server.url + "/{region}")
    monkeypatch.setattr(saucelabs, "HUB", server.url + "/{region}/wd/hub")
    monkeypatch.setattr(saucelabs, "HOST_ALIAS", "localhost")
    monkeypatch.setattr(aws, "POLL", 0.01)
    yield server
    server.shutdown()
    server.server_close()
    assert not server.sessions and set(server.rentals.values()) <= {"COMPLETED"}


def public(**more):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    return {"public_url": f"http://{address}", "listen": address, **more}


def rent(cloud, settings, **more):
    return getattr(kinds, cloud)(plugins.apps(), DeviceOptions(settings=settings, **more))


async def reset(phone):
    return await phone.reset(World(datetime(2026, 3, 2, 9)))


@pytest.mark.parametrize("cloud", CLOUDS)
async def test_one_upload_serves_every_worker(vendor, cloud):
    settings = public(capabilities={"deviceName": "Tern 4"})
    async with rent(cloud, settings, workers=2) as device:
        frame = await reset(await device.new_phone())
        assert (frame.size, frame.elements[0].label) == ((90, 200), "Apps")
        assert len(vendor.sessions) == 2 and KEY not in device.description
    assert vendor.uploads == [shipped(ALL_IN_ONE).path.read_bytes()]
    app = {"browserstack": "bs://c0ffee", "saucelabs": "storage:c0ffee", "aws": None}[cloud]
    for asked in vendor.requests:
        assert (asked.get("appium:app"), asked["appium:deviceName"]) == (app, "Tern 4")
    assert [name.rpartition(".")[0] for name, _ in vendor.launches] == [
        f"{ALL_IN_ONE}/{ALL_IN_ONE}"
    ] * 2


@pytest.mark.parametrize(
    ("cloud", "program", "block", "key", "host"),
    [
        ("browserstack", "BrowserStackLocal", "bstack:options", "localIdentifier", "bs-local.com"),
        ("saucelabs", "sc", "sauce:options", "tunnelName", "localhost"),
    ],
)
async def test_the_vendors_tunnel(vendor, tmp_path, cloud, program, block, key, host):
    (tmp_path / program).write_text(TUNNEL)
    (tmp_path / program).chmod(0o755)
    async with rent(cloud, {"capabilities": {block: {"build": "mine"}}}):
        pid, *words = (tmp_path / "tunnel").read_text().split()
    asked = vendor.requests[0][block]
    assert (asked[key], asked["accessKey"], asked["build"]) == (words[-1], KEY, "mine")
    assert vendor.launches[0][1] == host
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


@pytest.mark.parametrize("cloud", CLOUDS)
async def test_no_route_means_no_session(vendor, cloud):
    with pytest.raises(UsageError, match=r"no route back.*--public-url"):
        async with rent(cloud, {}):
            pass
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        wrong = public(public_url=f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(UsageError, match="does not lead to this machine"):
            async with rent(cloud, wrong):
                pass
    assert not (vendor.requests or vendor.uploads or vendor.rentals)


async def test_a_session_outlives_a_slow_model_and_ends_with_ctrl_c(vendor, monkeypatch):
    monkeypatch.setattr(appium_session, "KEEP_ALIVE", 0.05)
    thought = asyncio.Event()

    async def run():
        async with rent("browserstack", public()) as device:
            phone = await device.new_phone()
            vendor.idle_limit = 2
            await asyncio.sleep(2.2)
            await reset(phone)
            thought.set()
            await asyncio.Future()

    running = asyncio.create_task(run())
    await asyncio.wait_for(thought.wait(), 60)
    assert len(vendor.requests) == len(vendor.sessions) == 1
    running.cancel()  # what asyncio makes of Ctrl-C
    with pytest.raises(asyncio.CancelledError):
        await running


@pytest.mark.parametrize("cloud", ["saucelabs", "aws"])
async def test_a_session_that_arrives_after_ctrl_c_is_released(vendor, cloud):
    vendor.may_create.clear()
    opening = asyncio.create_task(rent(cloud, public()).__aenter__())
    await asyncio.to_thread(vendor.creating.wait, 60)
    opening.cancel()
    await asyncio.sleep(0.05)
    vendor.may_create.set()
    with pytest.raises(asyncio.CancelledError):
        await opening
    assert len(vendor.requests) == 1 and not vendor.sessions


@pytest.mark.parametrize("cloud", CLOUDS)
async def test_old_and_lost_sessions_are_replaced_between_episodes(vendor, cloud):
    async with rent(cloud, public()) as device:
        phone = await device.new_phone()
        await reset(phone)
        assert len(vendor.requests) == 1
        phone.handset.controls.started -= phone.handset.device.session_limit - 600
        await reset(phone)
        assert (len(vendor.requests), len(vendor.sessions)) == (2, 1)
        vendor.sessions.clear()
        await reset(phone)
        assert len(vendor.requests) == len(vendor.launches) == 3


@pytest.mark.parametrize("cloud", CLOUDS)
async def test_a_refusal_quotes_no_credential(vendor, cloud):
    vendor.refuse_sessions = True
    with pytest.raises(UsageError, match="No device") as refusal:
        async with rent(cloud, public()):
            pass
    assert KEY not in str(refusal.value) and "signed-path" not in str(refusal.value)


async def test_credentials_that_are_wrong_or_missing(vendor, monkeypatch):
    monkeypatch.setenv("SAUCE_ACCESS_KEY", "mistyped-key")
    with pytest.raises(UsageError, match=r"refused the login \(401.*ada:\[hidden\]"):
        async with rent("saucelabs", public()):
            pass
    monkeypatch.delenv("BROWSERSTACK_ACCESS_KEY")
    with pytest.raises(UsageError, match="needs BROWSERSTACK_ACCESS_KEY"):
        rent("browserstack", {})
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.setattr(aws.boto3, "DEFAULT_SESSION", None)
    with pytest.raises(UsageError, match="set AWS_ACCESS_KEY_ID"):
        async with rent("aws", public()):
            pass


@pytest.mark.parametrize("kind", ["adb", "emulator", "appium", *CLOUDS])
def test_a_missing_extra_names_the_install_command(monkeypatch, kind):
    monkeypatch.setattr("harness.extras.find_spec", lambda name: None)
    extra = "aws" if kind == "aws" else "android"
    with pytest.raises(UsageError, match=rf'pip install "usual-harness\[{extra}\]"'):
        plugins.open_device(kind, DeviceOptions())


@pytest.mark.parametrize(
    ("device", "settings", "message"),
    [
        ("appium", {}, "Name the server"),
        ("appium:http://grid.test", {}, "no route back"),
        ("appium:http://127.0.0.1:1", {}, "whichever phone is attached"),
        ("appium:http://127.0.0.1:1", {"capabilities": "absent.json"}, "Cannot read.*absent.json"),
        ("appium:http://127.0.0.1:1", {"capabilities": [1]}, "are an object"),
        ("appium:http://127.0.0.1:1", {"capabilites": {}}, "Did you mean 'capabilities'"),
        ("browserstack", {"public_url": "https://example.org/path"}, "no login or path"),
        ("browserstack", {"listen": "8765"}, "HOST:PORT"),
        ("browserstack:Pixel", {}, "--capabilities"),
    ],
)
def test_wrong_calls(vendor, device, settings, message):
    with pytest.raises(UsageError, match=message):
        plugins.open_device(device, DeviceOptions(settings=settings))


def test_a_vendors_block_must_be_an_object():
    with pytest.raises(UsageError, match="sauce:options must be an object"):
        merged({}, {"sauce:options": "nightly"}, "sauce:options", {})
