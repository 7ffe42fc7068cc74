"""The emulator's life, from set-up to shutdown, against stand-ins for the SDK's programs."""

import json
import os
import signal
import subprocess
import sys
import time
import tomllib
import zipfile
from datetime import datetime
from pathlib import Path
from unittest.mock import Mock

import pytest

from harness.errors import DeviceError, UsageError
from harness.phone.base import DeviceOptions
from harness_emulator import kinds, process
from harness_emulator.devices import attached
from harness_emulator.devices.emulated import EmulatedDevice
from harness_emulator.packages import Apk
from harness_emulator.sdk import emulator, tools
from harness_emulator.sdk.setup import set_up

SOURCE = f"#!{sys.executable} -IS\n" + (Path(__file__).parent / "stand_ins/sdk.py").read_text()


class Machine:
    def __init__(self, folder):
        self.folder, self.sdk = folder, tools.Sdk(folder / "sdk")
        self.apks = [Apk(f"dev.usual.{name}", folder / f"dev.usual.{name}.apk", 7) for name in "ab"]
        for apk in self.apks:
            apk.path.write_text("7")

    def install_sdk(self, avd="usual"):
        for name in ("platform-tools/adb", "emulator/emulator"):
            (program := self.sdk.root / name).parent.mkdir(parents=True)
            program.write_text(SOURCE)
            program.chmod(0o755)
        (self.folder / "avd" / f"{avd}.avd").mkdir(parents=True)

    def set_up(self, avd="usual", agree=lambda sdk, packages: None):
        said = []
        set_up(avd, self.apks, agree, said.append)
        return "\n".join(said)

    def device(self):
        return EmulatedDevice(self.sdk, "usual", self.apks, 4321)

    def fault(self, name):
        (self.folder / name).touch()

    def calls(self, part=""):
        log = self.folder / "calls"
        return (
            [call for call in log.read_text().splitlines() if part in call] if log.exists() else []
        )

    def running(self):
        listing = self.folder / "pids"
        pids = [int(word) for word in listing.read_text().split()[::2]] if listing.exists() else []
        return [pid for pid in pids if alive(pid)]


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


@pytest.fixture
def machine(tmp_path, monkeypatch):
    downloads = tmp_path / "downloads"
    downloads.mkdir()
    for system in ("linux", "mac"):
        with zipfile.ZipFile(
            downloads / f"commandlinetools-{system}-11076708_latest.zip", "w"
        ) as z:
            for name in ("sdkmanager", "avdmanager"):
                z.writestr(f"cmdline-tools/bin/{name}", SOURCE)
    (tmp_path / "kvm").touch()
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/java").write_text(SOURCE)
    (tmp_path / "bin/java").chmod(0o755)
    for name, value in {
        "STAND_IN": tmp_path,
        "ANDROID_HOME": tmp_path / "sdk",
        "ANDROID_AVD_HOME": tmp_path / "avd",
        "SDK_TEST_BASE_URL": f"{downloads.as_uri()}/",
        "JAVA_HOME": tmp_path,
        "PATH": tmp_path,
    }.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tools, "KVM", tmp_path / "kvm")
    monkeypatch.setattr(tools.platform, "system", lambda: "Linux")
    monkeypatch.setattr(tools.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(process, "POLL", 0.02)
    monkeypatch.setattr(attached, "UiAutomatorControls", lambda adb: Mock())
    machine = Machine(tmp_path)
    yield machine
    left = machine.running()
    for pid in left:
        os.kill(pid, signal.SIGKILL)
    assert not left


def test_setup_on_a_bare_machine(machine):
    Path("harness.toml").write_text('# mine\ntrials = 3\n\n[eval]\nagent = "myagent"\n')
    said = machine.set_up()

    image = "system-images;android-34;google_apis;x86_64"
    assert machine.calls("sdkmanager")[0].endswith(f"--install platform-tools emulator {image}")
    hardware = (machine.folder / "avd/usual.avd/config.ini").read_text()
    assert image in hardware and "hw.ramSize=3072" in hardware and "1536" not in hardware
    assert (machine.folder / "snapshot").read_text().count("dev.usual.") == 3
    calls = "\n".join(machine.calls()).partition("snapshot save")[0]
    assert "disable-user --user 0 com.google.android.deskclock\n" in calls
    assert "set-home-activity dev.usual.shell.home/" in calls and "-gpu auto" in calls
    config = Path("harness.toml").read_text()
    assert tomllib.loads(config) == {
        "trials": 3,
        "device": "emulator",
        "eval": {"agent": "myagent"},
    }
    assert "# mine" in config and 'Wrote device = "emulator" to harness.toml' in said


def test_setup_reuses_a_named_avd_and_downloads_nothing(machine):
    machine.install_sdk("Pixel_7")
    machine.set_up("Pixel_7", agree=Mock(side_effect=AssertionError))
    assert not machine.calls("avdmanager")
    assert tomllib.loads(Path("harness.toml").read_text()) == {"device": "emulator:Pixel_7"}


def test_setup_downloads_nothing_without_consent(machine):
    with pytest.raises(UsageError, match="declined"):
        machine.set_up(agree=Mock(side_effect=UsageError("declined")))
    assert not machine.sdk.root.exists()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("disk-full", "did not install platform-tools.*disk space"),
        ("rejects-dev.usual.b", "did not install dev.usual.b.*INSUFFICIENT_STORAGE"),
        ("loses-dev.usual.a", "did not install dev.usual.a"),
        ("no-java", "need Java 17.*no working Java"),
        ("old-java", "need Java 17.*version 8"),
        ("keeps-home", "kept its own home screen"),
        ("no-snapshot", "snapshot was not saved.*disk space"),
    ],
)
def test_a_failed_setup_names_the_cause_and_changes_no_default(machine, fault, message):
    machine.fault(fault)
    with pytest.raises((UsageError, DeviceError), match=message):
        machine.set_up()
    assert not Path("harness.toml").exists()


def test_the_image_fits_the_host(machine, monkeypatch):
    monkeypatch.setattr(tools.platform, "machine", lambda: "arm64")
    with pytest.raises(UsageError, match="no emulator for Linux on Arm"):
        tools.system_image()
    monkeypatch.setattr(tools.platform, "system", lambda: "Darwin")
    assert tools.system_image().endswith(";arm64-v8a")
    monkeypatch.setattr(tools.platform, "machine", lambda: "x86_64")
    for sysctl, image in (("1\n", ";arm64-v8a"), ("unknown oid", ";x86_64")):  # Rosetta; Intel
        monkeypatch.setattr(tools, "_output", lambda *command, said=sysctl: said)
        assert tools.system_image().endswith(image)


async def test_runs_keep_to_the_renderer_that_was_set_up(machine, monkeypatch):
    machine.install_sdk()
    set_up("usual", [], Mock(), Mock(), "software")
    settings = tomllib.loads(Path("harness.toml").read_text())["device-settings"]
    machine.fault("crashes")
    with pytest.raises(UsageError, match="PANIC"):
        async with kinds.emulator({}, DeviceOptions(settings=settings)):
            pass
    assert len(machine.calls("-gpu software")) == 2


def test_no_kvm_is_found_before_any_download(machine):
    tools.KVM.unlink()
    with pytest.raises(UsageError, match=r"need KVM.*usermod"):
        machine.set_up()
    assert not machine.sdk.root.exists()


def test_a_run_names_what_the_machine_lacks(machine):
    with pytest.raises(UsageError, match=r"adb is not installed.*apt-get install adb"):
        kinds.adb({}, DeviceOptions(argument="phone"))
    with pytest.raises(UsageError, match=r"no `emulator`.*harness emulator setup"):
        kinds.emulator({}, DeviceOptions())
    machine.install_sdk("other")
    with pytest.raises(UsageError, match=r"no Android virtual device named 'usual'.*setup"):
        kinds.emulator({}, DeviceOptions())
    machine.fault("no-kvm")
    with pytest.raises(UsageError, match=r"no hardware acceleration.*usermod"):
        kinds.emulator({}, DeviceOptions())


@pytest.mark.parametrize(
    ("fault", "message"),
    [("never-boots", "not ready after 1 s.*setup"), ("crashes", "ended while.*\n.*PANIC")],
)
async def test_an_emulator_that_does_not_boot_stops_the_run(machine, monkeypatch, fault, message):
    machine.install_sdk()
    machine.fault(fault)
    monkeypatch.setattr(emulator, "BOOT_TIMEOUT", 1 if fault == "never-boots" else 60)
    with pytest.raises(UsageError, match=message):
        async with kinds.emulator({}, DeviceOptions(workers=2)):
            pytest.fail("the run began")


def test_emulators_share_the_snapshot_and_leave_other_devices_alone(machine, monkeypatch):
    others = {"emulator-5554": "device", "R58M123": "device"}
    monkeypatch.setenv("STAND_IN_ATTACHED", json.dumps(others))
    machine.install_sdk()
    machine.set_up()
    installs = len(machine.calls(" install "))
    devices = [machine.device(), machine.device()]
    for device in devices:
        device.ready()
        device.show_time(datetime(2026, 3, 2, 9, 5))
    assert len(machine.running()) == len(set(machine.calls("-read-only -snapshot usual"))) == 2
    assert len(machine.calls(" install ")) == installs
    for expected in ("reverse tcp:8765 tcp:4321", "hhmm 0905", "set-time 1772442300000"):
        assert len(machine.calls(expected)) == 2
    assert len(machine.calls("animator_duration_scale 0")) == 3
    for device in devices:
        device.close()
    assert not any(machine.calls(f"-s {serial}") for serial in others)


def test_a_dead_emulator_is_replaced(machine):
    machine.install_sdk()
    device = machine.device()
    first = device.ready()
    assert device.ready() is first
    (pid,) = machine.running()
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    assert device.ready() is not first
    assert len(machine.running()) == 1 and pid not in machine.running()
    device.close()


def test_an_emulator_that_will_not_stop_is_killed(machine, monkeypatch):
    monkeypatch.setattr(process, "GRACE", 0.1)
    machine.install_sdk()
    machine.fault("ignores-sigterm")
    device = machine.device()
    device.ready()
    device.close()
    assert not machine.running()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_during_boot_stops_the_emulators(machine, stop):
    machine.install_sdk()
    machine.fault("never-boots")
    script = (
        "import asyncio, signal; from harness_emulator import kinds\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "async def main():\n"
        "    async with kinds.emulator({}, kinds.DeviceOptions(workers=2)): pass\n"
        "asyncio.run(main())"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL) as run:
        while len(machine.running()) < 2 and run.poll() is None:
            time.sleep(0.05)
        run.send_signal(stop)
        assert run.wait(60) == -signal.SIGINT
    assert not machine.running()


def test_a_named_phone_is_updated_and_then_left_as_it_was(machine, monkeypatch):
    monkeypatch.setenv("STAND_IN_ATTACHED", '{"R58M123": "device", "locked": "unauthorized"}')
    machine.install_sdk()
    (machine.folder / "R58M123.packages").write_text(
        "package:dev.usual.a versionCode:7\npackage:dev.usual.b versionCode:9\n"
        "package:dev.usual.all versionCode:1\npackage:org.theirs versionCode:1\n"
        "package:dev.usual.old_pack versionCode:1\n"
    )
    device = attached.AttachedDevice("R58M123", machine.apks, 4321)
    device.ready()
    device.ready()
    device.close()
    assert [call.split(maxsplit=3)[3] for call in machine.calls("install ")] == [
        "uninstall dev.usual.all",
        "uninstall dev.usual.old_pack",
        "uninstall dev.usual.b",
        f"install -r {machine.apks[1].path}",
    ]
    assert len(machine.calls("reverse tcp:8765 tcp:4321")) == 2
    restored = machine.calls("command exit")[0]
    assert "put global window_animation_scale 0.5" in restored
    assert "delete global sysui_demo_allowed" in restored
    assert not machine.calls("set-time")

    for serial, message in [("locked", "allow USB debugging"), ("typo", "one of: R58M123, locked")]:
        with pytest.raises(DeviceError, match=message):
            attached.AttachedDevice(serial, [], 4321).ready()
