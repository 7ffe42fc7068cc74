"""Every command that the device's shell knows."""

from harness_emulator.adb_server.commands import activities, device, packages, screen, unix, yadb
from harness_emulator.adb_server.commands.base import Call, Handler, Unsupported

_SERVICES: dict[str, Handler] = {
    "activity": activities.am,
    "package": packages.pm,
    "input": screen.input_,
    "input_method": device.ime,
    "settings": device.settings,
    "window": device.wm,
    "appops": unix.true,
    "statusbar": screen.statusbar,
}


async def _cmd(call: Call) -> str | bytes:
    service, *arguments = call.arguments
    if service not in _SERVICES:
        raise Unsupported(f"cmd: Can't find service: {service}", 20)
    return await _SERVICES[service](Call(call.system, arguments, call.pipes))


COMMANDS: dict[str, Handler] = {
    "cmd": _cmd,
    **activities.COMMANDS,
    **device.COMMANDS,
    **packages.COMMANDS,
    **screen.COMMANDS,
    **unix.COMMANDS,
    **yadb.COMMANDS,
}
