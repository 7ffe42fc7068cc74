"""app_process, for the one program that agents push and run with it: yadb."""

from harness.actions import Key
from harness_emulator.adb_server.commands.base import Call, Handler
from harness_emulator.adb_server.hierarchy import dump

_MAIN = "com.ysbing.yadb.Main"


async def _app_process(call: Call) -> str:
    system, words = call.system, call.arguments
    match words[words.index(_MAIN) + 1 :] if _MAIN in words else None:
        case ["-keyboard", text, *_]:  # it pastes
            system.clipboard = text.replace("\\n", "\n")
            await system.type(system.clipboard)
            return "Copy text:true\n"
        case ["-keyboardClear"]:
            await system.perform(Key("clear"))
        case ["-readClipboard"]:
            return system.clipboard + "\n"
        case ["-writeClipboard", text]:
            system.clipboard = text
        case ["-touch", x, y, *held]:
            point = float(x), float(y)
            await system.stroke(point, point, *map(float, held[:1]))
        case ["-swipe", x1, y1, x2, y2, duration]:
            await system.stroke((float(x1), float(y1)), (float(x2), float(y2)), float(duration))
        case ["-screenshot", path]:
            system.files.write(path, await system.screenshot())
        case ["-layout", path]:
            system.files.write(path, dump(await system.widgets()).encode())
        case _:
            raise call.unsupported()
    return ""


COMMANDS: dict[str, Handler] = {"app_process": _app_process}
