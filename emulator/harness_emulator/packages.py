"""The APKs that ship with the harness, and how Android names what is inside them."""

import json
from dataclasses import dataclass
from pathlib import Path

from harness.errors import UsageError

APK_FOLDER = Path(__file__).parent / "apks"
INDEX = "versions.json"
ACTIVITY = "dev.usual.shell.ShellActivity"
ALL_IN_ONE = "dev.usual.all"
BUILD_COMMAND = "python -m harness_emulator.shell.build"


@dataclass(frozen=True)
class Apk:
    package: str
    path: Path
    version: int


def shipped(package: str) -> Apk:
    versions: dict[str, int] = json.loads((APK_FOLDER / INDEX).read_text())
    path = APK_FOLDER / f"{package}.apk"
    if package not in versions or not path.exists():
        raise UsageError(f"There is no APK for {package}. Build the APKs with `{BUILD_COMMAND}`.")
    return Apk(package, path, versions[package])
