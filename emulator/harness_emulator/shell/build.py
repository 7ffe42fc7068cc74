"""Builds the APKs from the installed apps: `python -m harness_emulator.shell.build`.

The same apps and tools give the same bytes. Needs a JDK, Maven, aapt2, zipalign and apksigner.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from filelock import FileLock

from harness.errors import UsageError
from harness.ui.screen import App
from harness_emulator.packages import ALL_IN_ONE, APK_FOLDER, HOME, INDEX
from harness_emulator.shell.resources import BLANKS, MIN_SDK, Entry, home_sources, sources
from harness_emulator.shell.signing import KEY, PASSWORD

HERE = Path(__file__).parent
TOOLS = ("javac", "java", "mvn", "aapt2", "zipalign", "apksigner")
FRAMEWORK_RESOURCES = Path("/usr/share/android-framework-res/framework-res.apk")
# The oldest Android that we support, so that a call to anything newer fails to compile.
FRAMEWORK = "org.robolectric:android-all:8.0.0_r4-robolectric-r1"
DEXER = "com.jakewharton.android.repackaged:dalvik-dx:16.0.1"
MAVEN_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1"


def missing_tools() -> list[str]:
    missing = [tool for tool in TOOLS if not shutil.which(tool)]
    return missing if FRAMEWORK_RESOURCES.exists() else [*missing, "android-framework-res"]


def build(apps: Sequence[App], out: Path, *, sign: bool = True) -> None:
    """Replaces the APKs in `out` with one for each app, one for them all, home and the templates."""
    if missing := missing_tools():
        raise UsageError(
            f"Building the APKs needs {', '.join(missing)}. On Debian or Ubuntu: apt-get install "
            "default-jdk-headless maven aapt zipalign apksigner android-framework-res"
        )
    if not apps:
        raise UsageError("No apps are installed, so there is nothing to build.")
    entries = sorted(map(Entry.of, apps), key=lambda entry: entry.id)
    contents = {f"dev.usual.{entry.id}": [entry] for entry in entries} | {ALL_IN_ONE: entries}
    packages = {package: sources(package, held) for package, held in contents.items()}
    packages[HOME] = home_sources()
    templates = {
        "templates/one": sources(f"dev.usual.{BLANKS[0].id}", BLANKS[:1]),
        "templates/all": sources(ALL_IN_ONE, [*entries, *BLANKS]),
    }
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        work, everything = Path(scratch), packages | templates
        shell, home = pool.map(partial(_dex, work), ("ShellActivity", "HomeActivity"))

        def package(name: str) -> int:
            dex = home if name == HOME else shell
            return _package(name, everything[name], dex, work, sign and name in packages)

        versions = dict(zip(everything, pool.map(package, everything), strict=True))
        (out / "templates").mkdir(parents=True, exist_ok=True)
        for old in out.glob("*.apk"):
            old.unlink()
        for name in everything:
            shutil.copyfile(work / f"{name}.apk", out / f"{name}.apk")
    index = {name: versions[name] for name in packages}
    (out / INDEX).write_text(json.dumps(index, indent=2) + "\n")


def maven_jar(coordinates: str) -> Path:
    """A jar from the local Maven repository, which Maven fetches on first use."""
    group, artifact, version = coordinates.split(":")
    repository = Path.home() / ".m2" / "repository"
    jar = repository.joinpath(*group.split("."), artifact, version, f"{artifact}-{version}.jar")
    if not jar.exists():
        where = f"-Dmaven.repo.local={repository}"
        repository.mkdir(parents=True, exist_ok=True)
        with FileLock(
            repository / ".usual.lock"
        ):  # two Mavens would corrupt each other's downloads
            _run("mvn", "-q", "-B", where, f"{MAVEN_PLUGIN}:get", f"-Dartifact={coordinates}")
    return jar


def _dex(work: Path, activity: str) -> bytes:
    classes, dex = work / activity, work / f"{activity}.dex"
    classes.mkdir()
    compiler = ("javac", "--release", "8", "-g:source,lines", "-proc:none", "-d", classes)
    _run(*compiler, "-cp", maven_jar(FRAMEWORK), HERE / f"{activity}.java")
    dexer = ("java", "-cp", maven_jar(DEXER), "com.android.dx.command.Main", "--dex")
    _run(*dexer, f"--min-sdk-version={MIN_SDK}", f"--output={dex}", classes)
    return dex.read_bytes()


def _package(package: str, files: dict[str, str], dex: bytes, work: Path, sign: bool) -> int:
    """Writes `work/PACKAGE.apk` and returns its version code."""
    folder = work / package
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    # A checksum as the version: one `pm list packages` then tells which installs are stale.
    version = zlib.crc32(dex + json.dumps(files).encode()) % 2_000_000_000 + 1
    compiled, linked, apk = folder / "res.zip", folder / "linked.apk", work / f"{package}.apk"
    _run("aapt2", "compile", "--dir", folder / "res", "-o", compiled)
    inputs = ("-I", FRAMEWORK_RESOURCES, "--manifest", folder / "AndroidManifest.xml", compiled)
    _run("aapt2", "link", "--version-code", version, "--version-name", "1", "-o", linked, *inputs)
    with zipfile.ZipFile(linked, "a") as archive:  # appending leaves resources.arsc uncompressed
        archive.writestr(zipfile.ZipInfo("classes.dex"), dex)
    _run("zipalign", "-f", "-p", "4", linked, apk)
    if sign:
        schemes = ("--v1-signing-enabled", "false", "--v4-signing-enabled", "false")
        _run("apksigner", "sign", "--ks", KEY, "--ks-pass", f"pass:{PASSWORD}", *schemes, apk)
    return version


def _run(*command: object) -> None:
    words = [str(word) for word in command]
    # Zip entries are dated in local time.
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | {"TZ": "UTC"})
    if done.returncode:
        raise UsageError(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")


def main() -> None:
    from harness import plugins

    apps = list(plugins.apps().values())
    try:
        build(apps, APK_FOLDER)
    except UsageError as error:
        sys.exit(str(error))
    print(f"Built {len(apps)} apps and the all-in-one APK in {APK_FOLDER}")


if __name__ == "__main__":
    main()
