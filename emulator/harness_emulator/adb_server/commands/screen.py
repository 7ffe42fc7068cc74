"""input, screencap and uiautomator."""

import base64
import io
import re
import struct

from PIL import Image

from harness.actions import Key
from harness_emulator.adb_server.commands.base import Call, Handler, Unsupported
from harness_emulator.adb_server.hierarchy import dump
from harness_emulator.adb_server.keys import CONTROL, DELETE, SHIFT, keycode
from harness_emulator.adb_server.system import APPIUM_KEYBOARD

_SOURCES = ("touchscreen", "touchpad", "keyboard", "mouse", "stylus", "dpad")
_SWIPE_MS = 300
_RGBA_8888 = _SRGB = 1


async def input_(call: Call) -> str:
    system, words = call.system, call.arguments
    words = words[1:] if words[0] in _SOURCES else words
    match words[2:] if words[0] == "-d" else words:
        case ["tap", x, y]:
            await system.stroke((float(x), float(y)), (float(x), float(y)))
        case ["swipe" | "draganddrop", x1, y1, x2, y2, *rest]:
            duration = float(rest[0]) if rest else _SWIPE_MS
            await system.stroke((float(x1), float(y1)), (float(x2), float(y2)), duration)
        case ["motionevent", "DOWN" | "down", x, y]:
            system.finger_down((float(x), float(y)))
        case ["motionevent", "UP" | "up", x, y]:
            await system.finger_up((float(x), float(y)))
        case ["motionevent", "MOVE" | "move", _, _]:
            pass
        case ["text", text, *_]:  # Android drops further words too
            await _text(call, text.replace("%s", " "))
        case ["keyevent", *keys] if keys:
            await _keys(call, list(map(keycode, keys)))
        case ["keycombination", *held, key]:
            codes = set(map(keycode, held))
            control, shift = bool(codes & {*CONTROL}), bool(codes & {*SHIFT})
            await system.press(keycode(key), control=control, shift=shift)
        case _:
            raise call.unsupported()
    return ""


async def statusbar(call: Call) -> str:
    match call.arguments[:1]:
        case ["expand-notifications" | "expand-settings"]:
            await call.system.perform(Key("notifications"))
        case ["collapse"] if (await call.system.view()).shade_open:
            await call.system.perform(Key("back"))
    return ""


async def _keys(call: Call, codes: list[int]) -> None:
    """Clients clear a field with a hundred deletions. Those that find it empty are no input."""
    system = call.system
    for number, code in enumerate(codes):
        if number and code == DELETE:
            fields = (e for e in (await system.view()).elements if "focused" in e.state)
            if not any(field.value for field in fields):
                continue
        await system.press(code)


async def _text(call: Call, text: str) -> None:
    if not text.isascii():
        raise Unsupported(
            "input text types only ASCII, as on Android; nothing was typed. "
            "Use: am broadcast -a ADB_INPUT_B64 --es msg BASE64",
            255,
        )
    if call.system.settings["secure"].get("default_input_method") == APPIUM_KEYBOARD:
        text = re.sub(r"&([A-Za-z0-9+,]*)-", _from_imap_utf7, text)
    await call.system.type(text)


def _from_imap_utf7(run: re.Match[str]) -> str:
    return base64.b64decode(run[1] + "==", altchars=b"+,").decode("utf-16-be") or "&"


async def _screencap(call: Call) -> bytes:
    options, paths = call.split("-d")
    data = await call.system.screenshot()
    if "-p" not in options and not (paths and paths[0].endswith(".png")):
        picture = Image.open(io.BytesIO(data)).convert("RGBA")
        data = struct.pack("<4I", *picture.size, _RGBA_8888, _SRGB) + picture.tobytes()
    return _deliver(call, paths[0] if paths else "/dev/stdout", data)


async def _uiautomator(call: Call) -> bytes:
    verb, *paths = call.split()[1]
    if verb != "dump":
        raise call.unsupported()
    path = paths[0] if paths else "/sdcard/window_dump.xml"
    shown = _deliver(call, path, dump(await call.system.widgets()).encode())
    return shown + f"UI hierchary dumped to: {path}\n".encode()  # Android's own spelling


def _deliver(call: Call, path: str, data: bytes) -> bytes:
    if path in ("/dev/tty", "/dev/stdout", "/proc/self/fd/1"):
        return data
    call.system.files.write(path, data)
    return b""


COMMANDS: dict[str, Handler] = {
    "input": input_,
    "screencap": _screencap,
    "uiautomator": _uiautomator,
}
