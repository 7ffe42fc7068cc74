"""Finds the Android SDK's programs, and installs the parts that are missing."""

import io
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
import zipfile
from dataclasses import dataclass
from pathlib import Path

from harness.errors import UsageError

API_LEVEL = 34
KVM = Path("/dev/kvm")
DOWNLOADS = "https://dl.google.com/android/repository/"
LICENCE = "https://developer.android.com/studio/terms"
SETUP = "Run `harness emulator setup`."
NO_ACCELERATION = (
    "On Linux, turn on virtualization (nested, inside a VM) and join the kvm group: "
    "`sudo usermod -aG kvm $USER`, then log in again. Without it, use `--device virtual`."
)
_FOLDERS = {
    "adb": "platform-tools",
    "emulator": "emulator",
    "sdkmanager": "cmdline-tools/*/bin",
    "avdmanager": "cmdline-tools/*/bin",
}
_USUAL_PLACES = {"darwin": "Library/Android/sdk"}


def system_image() -> str:
    """The image that this host can run at full speed."""
    arm = platform.machine().lower() in ("arm64", "aarch64")
    if platform.system() == "Darwin":  # under Rosetta, Python takes the machine for Intel's
        arm = arm or _output("/usr/sbin/sysctl", "-n", "hw.optional.arm64").strip() == "1"
    if arm and platform.system() != "Darwin":
        raise UsageError(
            f"Google ships no emulator for {platform.system()} on Arm. Use `--device virtual`, "
            "or attach a device and use `--device adb:SERIAL`."
        )
    return f"system-images;android-{API_LEVEL};google_apis;{'arm64-v8a' if arm else 'x86_64'}"


def require_kvm() -> None:
    """What can be known about acceleration before the emulator is downloaded."""
    if platform.system() == "Linux" and not os.access(KVM, os.R_OK | os.W_OK):
        cause = "may not be opened by this user" if KVM.exists() else "does not exist"
        raise UsageError(f"Emulators need KVM, and {KVM} {cause}. {NO_ACCELERATION}")


def require_java() -> None:
    """Runs it: on macOS, /usr/bin/java is there even when Java is not."""
    java = Path(home, "bin", "java") if (home := os.environ.get("JAVA_HOME")) else "java"
    found = re.search(r'version "(?:1\.)?(\d+)', _output(str(java), "-version"))
    if not found or int(found[1]) < 17:
        raise UsageError(
            f"Google's SDK tools need Java 17 or later, and `{java}` is "
            f"{f'version {found[1]}' if found else 'no working Java'}. Install it (apt-get install "
            "default-jre-headless; brew install --cask temurin), or set JAVA_HOME."
        )


def _output(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout + done.stderr


@dataclass(frozen=True)
class Sdk:
    root: Path

    @classmethod
    def find(cls) -> "Sdk":
        """The SDK that the environment names, else Android Studio's place. It may not exist."""
        named = os.environ.get("ANDROID_HOME") or os.environ.get("ANDROID_SDK_ROOT")
        return cls(Path(named or Path.home() / _USUAL_PLACES.get(sys.platform, "Android/Sdk")))

    def tool(self, name: str) -> Path | None:
        for folder in sorted(self.root.glob(_FOLDERS[name]), reverse=True):  # "latest" first
            if found := shutil.which(name, path=folder):
                return Path(found)
        return None

    def require(self, name: str) -> Path:
        if found := self.tool(name):
            return found
        raise UsageError(
            f"The Android SDK in {self.root} has no `{name}`. {SETUP} "
            "If your SDK is elsewhere, set ANDROID_HOME."
        )

    def run(self, name: str, *words: str, answers: str = "", timeout: float = 120) -> str:
        call = f"`{name} {' '.join(words)}`"
        try:
            done = subprocess.run(
                [self.require(name), *words],
                input=answers,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=timeout,
            )
        except subprocess.TimeoutExpired:
            raise UsageError(f"{call} did not finish in {timeout:g} s. Try it by hand.") from None
        if done.returncode:
            raise UsageError(f"{call} failed: {(done.stdout + done.stderr).strip()[-800:]}")
        return done.stdout

    def require_acceleration(self) -> None:
        self.require("emulator")
        try:
            self.run("emulator", "-accel-check")
        except UsageError as error:
            cause = "The emulator has no hardware acceleration (KVM on Linux)."
            raise UsageError(f"{cause} {NO_ACCELERATION}\n{error}") from None

    def missing(self, packages: list[str]) -> list[str]:
        return [name for name in packages if not self.root.joinpath(*name.split(";")).is_dir()]

    def install(self, packages: list[str]) -> None:
        """Installs packages and accepts their licences: the caller has asked the user."""
        require_java()
        if not self.tool("sdkmanager"):
            self._download_installer()
        wanted = (f"--sdk_root={self.root}", "--install", *packages)
        self.run("sdkmanager", *wanted, answers="y\n" * 20, timeout=3600)
        if absent := self.missing(packages):  # a declined licence also exits with 0
            raise UsageError(
                f"sdkmanager did not install {', '.join(absent)}. "
                "Run `sdkmanager --licenses`, check the free disk space, and try again."
            )

    def _download_installer(self) -> None:
        system = "mac" if sys.platform == "darwin" else "linux"
        base = os.environ.get("SDK_TEST_BASE_URL", DOWNLOADS)  # sdkmanager's own mirror setting
        url = f"{base}commandlinetools-{system}-11076708_latest.zip"
        target = self.root / "cmdline-tools" / "latest"
        try:
            with urllib.request.urlopen(url, timeout=60) as response:
                archive = zipfile.ZipFile(io.BytesIO(response.read()))
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.root) as unpacked:
                archive.extractall(unpacked)
                Path(unpacked, "cmdline-tools").rename(target)
        except (OSError, zipfile.BadZipFile) as error:
            raise UsageError(
                f"Could not fetch {url}: {error}. Unpack Android's command-line tools into "
                f"{target} yourself, or set ANDROID_HOME to an SDK that has them."
            ) from error
        for program in (target / "bin").iterdir():
            program.chmod(0o755)
