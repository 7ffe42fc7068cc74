"""Everything that `harness emulator setup` does."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from harness.errors import UsageError
from harness_emulator.devices.preparation import steady
from harness_emulator.packages import Apk
from harness_emulator.process import kill_as_ctrl_c
from harness_emulator.sdk.emulator import DEFAULT_AVD, SNAPSHOT, Emulator, avds
from harness_emulator.sdk.home import take_home_screen
from harness_emulator.sdk.tools import Sdk, require_java, require_kvm, system_image
from harness_emulator.settings import GPU, checked_gpu

CONFIG = Path("harness.toml")
# No hardware keyboard, so that the soft one appears as it does on the virtual phone.
HARDWARE = {"hw.cpu.ncore": "2", "hw.ramSize": "3072", "hw.keyboard": "no"}


@kill_as_ctrl_c()
def set_up(
    avd: str,
    apks: Sequence[Apk],
    agree: Callable[[Sdk, list[str]], None],
    say: Callable[[str], None],
    gpu: str | None = None,
) -> None:
    """`agree` raises unless the user accepts the download of these SDK packages."""
    if not re.fullmatch(r"\w[\w.-]*", avd, re.ASCII):
        raise UsageError(f"An AVD's name has letters, digits, `.`, `_` and `-` only, not {avd!r}.")
    config = _read_config()
    settings = config.get("device-settings", {})
    if not isinstance(settings, dict):
        raise UsageError(f"In {CONFIG}, device-settings must be a table.")
    mode = checked_gpu(gpu or settings.get("gpu", GPU))
    sdk, image = Sdk.find(), system_image()
    if sdk.tool("emulator"):
        sdk.require_acceleration()
    else:
        require_kvm()
    exists = sdk.tool("emulator") is not None and avd in avds(sdk)
    missing = sdk.missing(["platform-tools", "emulator", *([] if exists else [image])])
    if not (exists or sdk.tool("avdmanager") or missing):
        missing = ["cmdline-tools;latest"]
    if missing:
        agree(sdk, missing)
        say(f"Installing {', '.join(missing)} in {sdk.root}")
        sdk.install(missing)
        sdk.require_acceleration()
    if exists or avd in avds(sdk):
        say(f"Reusing the virtual device {avd!r}")
    else:
        say(f"Creating the virtual device {avd!r} from {image}")
        _create(sdk, avd, image)

    say("Booting it")
    emulator = Emulator(sdk, avd, mode, writable=True)
    try:
        emulator.wait_for_boot()
        say(f"Installing {len(apks)} apps")
        take_home_screen(emulator.adb, apks)
        steady(emulator.adb)
        say(f"Saving the snapshot {SNAPSHOT!r}")
        emulator.save_snapshot()
    finally:
        emulator.stop()

    config["device"] = device = "emulator" if avd == DEFAULT_AVD else f"emulator:{avd}"
    if gpu:  # a snapshot loads only with the renderer that saved it
        config.setdefault("device-settings", {})["gpu"] = gpu
    CONFIG.write_text(tomlkit.dumps(config), encoding="utf-8")
    say(f'Wrote device = "{device}" to {CONFIG}, so `harness eval` in this folder uses emulators.')


def _create(sdk: Sdk, avd: str, image: str) -> None:
    require_java()
    wanted = ("--name", avd, "--package", image, "--device", "pixel_6")
    sdk.run("avdmanager", "create", "avd", *wanted, answers="no\n")
    user_home = os.environ.get("ANDROID_USER_HOME") or Path.home() / ".android"
    home = Path(os.environ.get("ANDROID_AVD_HOME") or Path(user_home, "avd"))
    ini = home / f"{avd}.avd" / "config.ini"
    if not ini.exists():
        raise UsageError(
            f"avdmanager did not put {avd!r} in {home}, where the emulator looks. "
            "Create that folder, set ANDROID_AVD_HOME to it, and try again."
        )
    kept = [
        line for line in ini.read_text().splitlines() if line.split("=")[0].strip() not in HARDWARE
    ]
    ini.write_text("\n".join([*kept, *(f"{key}={value}" for key, value in HARDWARE.items()), ""]))


def _read_config() -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(CONFIG.read_text(encoding="utf-8-sig") if CONFIG.exists() else "")
    except (TOMLKitError, UnicodeDecodeError, OSError) as error:
        raise UsageError(f"Cannot update {CONFIG}: {error}. Repair it, as UTF-8.") from error
