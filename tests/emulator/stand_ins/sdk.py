"""Stands in for the Android SDK's programs: it acts as the one whose name it is called by.

All state is files in $STAND_IN. `calls` logs every call; a file named after a fault turns it on.
"""

import json
import os
import shlex
import shutil
import signal
import sys
from pathlib import Path

STATE = Path(os.environ["STAND_IN"])
PROGRAM, WORDS = Path(sys.argv[0]).name, sys.argv[1:]
STOCK = "package:com.google.android.deskclock versionCode:1\n"


def fault(name):
    return (STATE / name).exists()


def after(flag):
    return WORDS[WORDS.index(flag) + 1]


def java():
    if fault("no-java"):
        sys.exit("The operation couldn't be completed. Unable to locate a Java Runtime.")
    print(f'openjdk version "{"1.8.0_392" if fault("old-java") else "17.0.15"}"', file=sys.stderr)


def sdkmanager():
    root = Path(WORDS[0].removeprefix("--sdk_root="))
    if sys.stdin.readline() != "y\n" or fault("disk-full"):
        return
    for package in WORDS[2:]:
        folder = root.joinpath(*package.split(";"))
        folder.mkdir(parents=True)
        if name := {"platform-tools": "adb", "emulator": "emulator"}.get(package):
            shutil.copy(sys.argv[0], folder / name)


def avdmanager():
    folder = Path(os.environ["ANDROID_AVD_HOME"], f"{after('--name')}.avd")
    folder.mkdir(parents=True)
    (folder / "config.ini").write_text(f"image={after('--package')}\nhw.ramSize = 1536\n")


def emulator():
    if WORDS == ["-accel-check"]:
        sys.exit("KVM requires a CPU that supports vmx or svm" if fault("no-kvm") else 0)
    if WORDS == ["-list-avds"]:
        for folder in Path(os.environ["ANDROID_AVD_HOME"]).glob("*.avd"):
            print(folder.stem)
        return
    if fault("crashes"):
        sys.exit("PANIC: broken AVD system path")
    if fault("ignores-sigterm"):
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    serial = f"emulator-{after('-port')}"
    snapshot = STATE / "snapshot"
    saved = "-snapshot" in WORDS and snapshot.exists()
    (STATE / f"{serial}.packages").write_text(snapshot.read_text() if saved else STOCK)
    with (STATE / "pids").open("a") as pids:
        pids.write(f"{os.getpid()} {serial}\n")
    signal.pause()


def running():
    pids = (STATE / "pids").read_text().splitlines() if (STATE / "pids").exists() else []
    serials = []
    for pid, serial in map(str.split, pids):
        try:
            os.kill(int(pid), 0)
            serials.append(serial)
        except ProcessLookupError:
            pass
    return serials


def adb():
    others = json.loads(os.environ.get("STAND_IN_ATTACHED", "{}"))
    devices = others | dict.fromkeys(running(), "device")
    if WORDS == ["devices"]:
        print("List of devices attached", *(f"{s}\t{t}" for s, t in devices.items()), sep="\n")
        return
    _, serial, command, *rest = WORDS
    if serial not in devices:
        sys.exit(f"adb: device '{serial}' not found")
    packages = STATE / f"{serial}.packages"
    packages.touch()
    if command == "install":
        apk = Path(rest[-1])
        if fault(f"rejects-{apk.stem}"):
            sys.exit("Failure [INSTALL_FAILED_INSUFFICIENT_STORAGE]")
        if not fault(f"loses-{apk.stem}"):
            index = apk.with_name("versions.json")
            version = json.loads(index.read_text())[apk.stem] if index.exists() else apk.read_text()
            line = f"package:{apk.stem} versionCode:{version}\n"
            packages.write_text(packages.read_text() + line)
    elif command == "uninstall":
        lines = packages.read_text().splitlines(keepends=True)
        packages.write_text("".join(line for line in lines if f":{rest[0]} " not in line))
    elif command == "emu":
        shutil.copy(packages, STATE / "snapshot")
        print("KO: not enough space" if fault("no-snapshot") else "OK")
    elif command == "shell":
        match shlex.split(rest[0]):
            case ["getprop", "sys.boot_completed"]:
                print("" if fault("never-boots") else "1")
            case ["service", "list"]:
                print("0\tactivity: [a]\n1\tpackage: [p]\n2\twindow: [w]")
            case ["pm", "list", *_]:
                print(packages.read_text())
            case ["cmd", "package", "set-home-activity", _]:
                print("Error: Failed to set default home." if fault("keeps-home") else "Success")
            case ["settings", "get", _, key]:
                print("0.5" if key == "window_animation_scale" else "null")


with (STATE / "calls").open("a") as calls:
    calls.write(" ".join([PROGRAM, *WORDS]) + "\n")
globals()[PROGRAM]()
