"""pm, which `adb install` and `adb uninstall` also reach."""

from harness_emulator.adb_server.commands.base import Call, Failure, Handler, lines
from harness_emulator.adb_server.manifest import BadApk, read_apk

_FEATURES = ("hardware.screen.portrait", "hardware.touchscreen", "software.webview")


async def pm(call: Call) -> str:
    system, packages = call.system, call.system.packages
    options, operands = call.split("--user", "-S", "-a", "-c", "-i")
    match operands:
        case ["list", "packages", *wanted]:
            return _listing(call, options, "".join(wanted[:1]))
        case ["list", "instrumentation", *_]:
            return lines(
                f"instrumentation:{package.name}/{runner} (target={target})"
                for package in packages.values()
                for runner, target in package.instruments.items()
            )
        case ["list", "features"]:
            return lines(f"feature:android.{name}" for name in _FEATURES)
        case ["query-activities", *_] if options.get("-c") == "android.intent.category.LAUNCHER":
            return _launchable(call, options, "".join(operands[1:2]))
        case ["path", name]:
            if name not in packages:
                raise Failure
            return f"package:{_path(name)}\n"
        case ["resolve-activity", name]:
            if name not in packages or (main := packages[name].main_activity) is None:
                return "No activity found\n"
            return f"priority=0 preferredOrder=0 match=0x108000 isDefault=false\n{main.component}\n"
        case ["install", *paths]:
            apk = await call.read(paths, int(options["-S"]) if "-S" in options else None)
            await _install(call, apk, downgrade="-d" in options)
        case ["uninstall", name]:
            if name not in system.handset.packages:
                raise Failure("Failure [DELETE_FAILED_INTERNAL_ERROR]")
            await system.stop(name, clear_data=True)
            system.handset.packages.pop(name, None)
        case ["clear", name]:
            if name not in packages:
                raise Failure("Failed")
            await system.stop(name, clear_data=True)
        case ["grant" | "revoke", _, _]:
            return ""
        case _:
            raise call.unsupported()
    return "Success\n"


def _listing(call: Call, options: dict[str, str], wanted: str) -> str:
    rows = []
    for name, package in call.system.packages.items():
        hidden_by = "-s" if name in call.system.handset.packages else "-3"
        if wanted in name and hidden_by not in options and "-d" not in options:
            path = f"{_path(name)}=" if "-f" in options else ""
            code = f" versionCode:{package.version_code}" if "--show-versioncode" in options else ""
            rows.append(f"package:{path}{name}{code}")
    return lines(rows)


def _launchable(call: Call, options: dict[str, str], package: str) -> str:
    declared = (activity for each in call.system.packages.values() for activity in each.activities)
    found = [a for a in declared if a.launcher and package in ("", a.package)]
    if "--components" in options:
        return lines(activity.component for activity in found)
    rows = [f"{len(found)} activities found:" if found else "No activities found"]
    for number, activity in enumerate(found):
        rows += [f"  Activity #{number}:", "    priority=0 preferredOrder=0 match=0x108000"]
        if "--brief" in options:
            rows.append(f"    {activity.component}")
        else:
            named = (f"      name={activity.name}", f"      packageName={activity.package}")
            rows += ["    ActivityInfo:", *named]
    return lines(rows)


async def _install(call: Call, apk: bytes, *, downgrade: bool) -> None:
    try:
        package = read_apk(apk)
    except BadApk as error:
        raise Failure(f"Failure [INSTALL_PARSE_FAILED_NOT_APK: {error}]") from error
    installed = call.system.handset.packages
    if old := installed.get(package.name):
        if old.version_code > package.version_code and not downgrade:
            raise Failure("Failure [INSTALL_FAILED_VERSION_DOWNGRADE]")
        await call.system.stop(package.name)
    installed[package.name] = package


def _path(package: str) -> str:
    return f"/data/app/{package}/base.apk"


COMMANDS: dict[str, Handler] = {"pm": pm}
