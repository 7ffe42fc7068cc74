"""The APKs that ship with the harness, and how Android names what is inside them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from harness.errors import UsageError
from harness.extras import require_extra
from harness.ui.screen import App

APK_FOLDER = Path(__file__).parent / "apks"
TEMPLATES = APK_FOLDER / "templates"
INDEX = "versions.json"
ACTIVITY = "dev.usual.shell.ShellActivity"
ALL_IN_ONE = "dev.usual.all"
HOME, HOME_ACTIVITY = "dev.usual.shell.home", "dev.usual.shell.HomeActivity"
BUILD_COMMAND = "python -m harness_emulator.shell.build"


@dataclass(frozen=True)
class Apk:
    package: str
    path: Path
    version: int


def apks_for(apps: Iterable[App]) -> list[Apk]:
    """The shipped one, or for a pack's app one that is made now."""
    known = shipped_versions().keys() - {ALL_IN_ONE}
    return [shipped(a.package) if a.package in known else _made([a], alone=True) for a in apps]


def all_in_one_for(apps: Iterable[App]) -> Apk:
    known = shipped_versions().keys() - {ALL_IN_ONE}
    added = [app for app in apps if app.package not in known]
    return _made(added, alone=False) if added else shipped(ALL_IN_ONE)


def _made(apps: list[App], *, alone: bool) -> Apk:
    require_extra("android", "cryptography", "fontTools")
    from harness_emulator.shell import filling

    return filling.own_apk(*apps) if alone else filling.all_in_one_with(apps)


def shipped_versions() -> dict[str, int]:
    return dict(json.loads((APK_FOLDER / INDEX).read_text()))


def shipped(package: str) -> Apk:
    versions, path = shipped_versions(), APK_FOLDER / f"{package}.apk"
    if package not in versions or not path.exists():
        raise UsageError(f"There is no APK for {package}. Build the APKs with `{BUILD_COMMAND}`.")
    return Apk(package, path, versions[package])
