"""Commands about the device itself: settings, keyboards, the display and the clock."""

import re
from datetime import UTC

from harness_emulator.adb_server.commands.base import Call, Failure, Handler, lines
from harness_emulator.adb_server.commands.unix import true
from harness_emulator.adb_server.system import ADB_KEYBOARD, APPIUM_KEYBOARD, KEYBOARD

_KEYBOARDS = (KEYBOARD, ADB_KEYBOARD, APPIUM_KEYBOARD, "io.appium.settings/.EmptyIME")


async def settings(call: Call) -> str:
    words = call.arguments[2:] if call.arguments[0] == "--user" else call.arguments
    verb, namespace, *rest = words
    if (table := call.system.settings.get(namespace)) is None:
        raise Failure(f"Invalid namespace '{namespace}'", 255)
    match verb, *rest:
        case "get", key:
            return table.get(key, "null") + "\n"
        case "put", key, value, *_:
            table[key] = value
            return ""
        case "delete", key:
            return f"Deleted {int(table.pop(key, None) is not None)} rows\n"
        case ("list",):
            return lines(f"{key}={value}" for key, value in sorted(table.items()))
    raise call.unsupported()


async def ime(call: Call) -> str:
    secure, (options, operands) = call.system.settings["secure"], call.split("--user")
    installed = [name for name in _KEYBOARDS if name.partition("/")[0] in call.system.packages]
    enabled = [name for name in installed if name in secure.get("enabled_input_methods", "")]
    match operands:
        case ["list"]:
            names = installed if "-a" in options else enabled
            return lines(name if "-s" in options else f"{name}:\n  mId={name}" for name in names)
        case ["set", name] if name in enabled:
            secure["default_input_method"] = name
            return f"Input method {name} selected for user #0\n"
        case ["enable" | "disable" as verb, name] if name in installed:
            others = [other for other in enabled if other != name]
            secure["enabled_input_methods"] = ":".join(others + [name] * (verb == "enable"))
            return f"Input method {name}: now {verb}d for user #0\n"
        case ["set" | "enable" | "disable", name]:
            raise Failure(f"Unknown input method {name} cannot be selected for user #0", 255)
        case ["reset"]:
            secure["default_input_method"] = KEYBOARD
            return ""
    raise call.unsupported()


async def wm(call: Call) -> str:
    match call.arguments:
        case ["size"]:
            return "Physical size: {}x{}\n".format(*call.system.handset.size)
        case ["density"]:
            return f"Physical density: {call.system.density}\n"
        case ["size" | "density", "reset"] | ["dismiss-keyguard"]:
            return ""
    raise call.unsupported()


async def _date(call: Call) -> str:
    options, operands = call.split()
    layout = operands[0] if operands else "+%a %b %e %H:%M:%S %Z %Y"
    if not layout.startswith("+"):
        raise Failure("date: cannot set date: Operation not permitted")
    if options.keys() - {"-u"}:
        raise call.unsupported()
    layout = layout[1:].replace("%s", str(call.system.timestamp))  # libc's uses the host's zone
    layout = re.sub(r"%([1-9]?)N", lambda digits: "0" * int(digits[1] or 9), layout)
    return call.system.handset.now.replace(tzinfo=UTC).strftime(layout) + "\n"


async def _getprop(call: Call) -> str:
    properties = call.system.properties
    if not call.arguments:
        return lines(f"[{key}]: [{value}]" for key, value in sorted(properties.items()))
    return properties.get(call.arguments[0], "".join(call.arguments[1:2])) + "\n"


async def _service(call: Call) -> str:
    if call.arguments != ["list"]:
        raise call.unsupported()
    names = ("activity", "input", "input_method", "package", "settings", "window")
    return lines([f"Found {len(names)} services:", *(f"{i}\t{n}: []" for i, n in enumerate(names))])


async def _logcat(call: Call) -> str:
    options, heading = call.split("-v", "-b", "-t")[0], "--------- beginning of main\n"
    if "-c" in options:
        return ""
    return heading if options.keys() & {"-d", "-t"} else await call.stay(heading)


async def _id(call: Call) -> str:
    return "2000\n" if "-u" in call.arguments else "uid=2000(shell) gid=2000(shell)\n"


COMMANDS: dict[str, Handler] = {
    "appops": true,
    "date": _date,
    "getprop": _getprop,
    "id": _id,
    "ime": ime,
    "logcat": _logcat,
    "service": _service,
    "settings": settings,
    "wm": wm,
}
