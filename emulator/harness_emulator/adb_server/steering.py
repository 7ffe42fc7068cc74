"""Leads the clients that ignore ANDROID_ADB_SERVER_PORT to the episode's server, and to no other."""

import os
import shlex
import sys
from functools import cache
from pathlib import Path

from harness.errors import UsageError
from harness_emulator.adb_server.loopback import listener
from harness_emulator.sdk.tools import Sdk

DEFAULT_PORT = 5037
# Keeps the options before adb's command, but for those that choose a server.
_WRAPPER = """#!/bin/sh
state=options
for word do
    shift
    case $state:$word in
        dropping:*) state=options; continue ;;
        keeping:*) state=options ;;
        options:-[PHL]) state=dropping; continue ;;
        options:-[PHL]*) continue ;;
        options:-[st]) state=keeping ;;
        options:-*) ;;
        *) state=command ;;
    esac
    set -- "$@" "$word"
done
exec {adb} -P {port} "$@"
"""


def steering(folder: Path, adb: Path, port: int, path: str) -> dict[str, str]:
    """Makes an SDK in the folder whose `adb` knows one server, and returns variables that name it."""
    sdk = folder / "sdk"
    wrapper = sdk / "platform-tools" / "adb"
    wrapper.parent.mkdir(parents=True)
    wrapper.write_text(_WRAPPER.format(adb=shlex.quote(str(adb.absolute())), port=port))
    wrapper.chmod(0o755)
    for part in Sdk.find().root.absolute().glob("*"):  # Appium also needs the build tools
        if part.name not in ("platform-tools", "emulator"):
            (sdk / part.name).symlink_to(part)
    return {
        "ANDROID_ADB_SERVER_PORT": str(port),
        "PATH": f"{wrapper.parent}{os.pathsep}{path}",
        "ANDROID_HOME": str(sdk),
        "ANDROID_SDK_ROOT": str(sdk),
        "ADBUTILS_ADB_PATH": str(wrapper),
        "MIDSCENE_ADB_PATH": str(wrapper),
        # mobile-mcp would otherwise share one daemon, and its phone, with all of this user's runs.
        "MOBILECLI_HOME": str(folder / "mobilecli"),
    }


@cache
def warn_of_default_server() -> None:
    try:
        listener(DEFAULT_PORT).close()
    except UsageError:
        print(
            f"Warning: port {DEFAULT_PORT} is taken, probably by adb. A program that opens it "
            "without running `adb` would reach that server's devices. For such a program, run "
            f"`adb kill-server` and pass --adb-port {DEFAULT_PORT}.",
            file=sys.stderr,
        )
