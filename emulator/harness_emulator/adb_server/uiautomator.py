"""The JSON-RPC server that uiautomator2 expects on the device."""

import base64
import io
from contextlib import suppress
from typing import Any

from PIL import Image

from harness.actions import Key
from harness.errors import HarnessError, InvalidAction
from harness_emulator.adb_server.hierarchy import Widget, dump, select
from harness_emulator.adb_server.keys import META_CONTROL, META_SHIFT, keycode
from harness_emulator.adb_server.system import LONG_PRESS_MS, System
from harness_emulator.adb_server.web import BAD_ARGUMENTS, json_object

PORT = 9008
_MS_PER_STEP = 5
_DOWN, _UP = 0, 1
_KEY_NAMES = {"delete": "del", "recent": "app_switch"}
_RELATIVES = ("childOrSibling", "childOrSiblingSelector")
_MOST_SWIPES = 50


class _NotFound(Exception):
    pass


async def respond(system: System, method: str, path: str, body: bytes) -> tuple[int, object]:
    if path == "/ping":
        return 200, b"pong"
    if (method, path) != ("POST", "/jsonrpc/0"):
        return 404, b"Not found"
    request: dict[str, Any] = {}
    try:
        request = json_object(body)
        result = await _call(system, [request["method"], *(request.get("params") or ())])
        return 200, {"jsonrpc": "2.0", "id": request.get("id"), "result": result}
    except _NotFound as missing:
        code, message = -32002, f"androidx.test.uiautomator.UiObjectNotFoundException: {missing}"
    except NotImplementedError as absent:
        system.handset.unsupported(f"uiautomator2 {absent}")
        code, message = -32601, f"Not available on the virtual phone: {absent}"
    except HarnessError as error:
        code, message = -32001, str(error)
    except BAD_ARGUMENTS as error:
        code, message = -32602, f"Invalid parameters: {error}"
    failure = {"code": code, "message": message, "data": message}
    return 200, {"jsonrpc": "2.0", "id": request.get("id"), "error": failure}


async def _call(system: System, call: list[Any]) -> object:
    """Takes the method's name followed by its parameters."""
    if call[1:] and isinstance(call[1], dict):
        return await _on_selection(system, *call)
    match call:
        case ("deviceInfo",):
            return await _device_info(system)
        case "dumpWindowHierarchy", *_:
            return dump(await system.widgets(cached=True))
        case "takeScreenshot", scale, quality:
            return _jpeg(await system.screenshot(), scale, quality)
        case ("getClipboard",):
            return system.clipboard
        case "setClipboard", _, str(text):
            system.clipboard = text
            return None
        case ("getLastToast",):
            return next(
                (e.label for e in (await system.view()).elements if e.role == "alert"), None
            )
        case "wakeUp" | "freezeRotation" | "clearLastToast" | "waitForIdle", *_:
            return None
    try:
        await _input(system, call)
    except InvalidAction:
        return False  # an error would send the client to install a keyboard of its own
    return True


async def _input(system: System, call: list[Any]) -> None:
    match call:
        case "click", x, y, *held:
            await system.stroke((x, y), (x, y), *held)
        case "swipe" | "drag", x1, y1, x2, y2, steps:
            await system.stroke((x1, y1), (x2, y2), steps * _MS_PER_STEP)
        case "swipePoints", [x1, y1, *_, x2, y2], steps:
            await system.stroke((x1, y1), (x2, y2), steps * _MS_PER_STEP)
        case "injectInputEvent", action, x, y, _:
            if action == _DOWN:
                system.finger_down((x, y))
            elif action == _UP:
                await system.finger_up((x, y))
        case "pressKey", name:
            await system.press(keycode(_KEY_NAMES.get(name, name)))
        case "pressKeyCode", code, *rest:
            meta = rest[0] if rest else 0
            await system.press(
                code, control=bool(meta & META_CONTROL), shift=bool(meta & META_SHIFT)
            )
        case ("openNotification",):
            await system.perform(Key("notifications"))
        case ("pasteClipboard",):
            await system.type(system.clipboard)
        case ("clearInputText",):
            await system.perform(Key("clear"))
        case _:
            raise NotImplementedError(call[0])


async def _on_selection(
    system: System, method: str, selector: dict[str, Any], *rest: Any
) -> object:
    """Nothing waits: the host's clock never changes a screen."""
    found = await _find(system, selector)
    match method:
        case "exist" | "waitForExists":
            return bool(found)
        case "waitUntilGone":
            return not found
        case "count":
            return len(found)
        case "objInfoOfAllInstances":
            return list(map(_info, found))
    if not found:
        raise _NotFound(selector)
    widget = found[0]
    call: list[Any] = [method, *rest]
    match call:
        case ("objInfo",):
            return _info(widget)
        case ("getText",):
            return widget.text
        case "click" | "longClick", *_:
            await system.stroke(widget.centre, widget.centre, LONG_PRESS_MS * (method != "click"))
        case ("setText", _) | ("clearTextField",):
            if system.awkward and method == "setText" and not {"index", "instance"} & {*selector}:
                await system.stroke(widget.centre, widget.centre)  # as the real server does
            await system.set_text(widget, "".join(filter(None, rest)))
        case "scrollForward" | "flingForward" | "scrollBackward" | "flingBackward", vertical, *_:
            return await _scroll(system, widget, vertical, forward=method.endswith("Forward"))
        case "scrollToEnd" | "flingToEnd" | "scrollToBeginning" | "flingToBeginning", vertical, *_:
            for _ in range(_MOST_SWIPES):
                if not await _scroll(system, widget, vertical, forward=method.endswith("End")):
                    break
        case "scrollTo", target, vertical:
            for forward in (False, True):
                for _ in range(_MOST_SWIPES):
                    if await _find(system, target):
                        return True
                    if not await _scroll(system, widget, vertical, forward=forward):
                        break
            return False
        case _:
            raise NotImplementedError(method)
    return True


async def _find(system: System, selector: dict[str, Any]) -> list[Widget]:
    if selector.get(_RELATIVES[0]):
        raise NotImplementedError("child and sibling selectors")
    criteria = {key: value for key, value in selector.items() if key not in ("mask", *_RELATIVES)}
    return select(await system.widgets(cached=True), criteria)


async def _scroll(system: System, widget: Widget, vertical: bool, *, forward: bool) -> bool:
    """Says whether anything moved."""
    (left, top, right, bottom), (x, y) = widget.bounds, widget.centre
    reach = 0.3 if forward else -0.3
    dx, dy = (0, reach * (bottom - top)) if vertical else (reach * (right - left), 0)
    before = await system.view()
    with suppress(InvalidAction):
        await system.stroke((x + dx, y + dy), (x - dx, y - dy))
    return await system.view() != before


def _info(widget: Widget) -> dict[str, object]:
    bounds = dict(zip(("left", "top", "right", "bottom"), widget.bounds, strict=True))
    flags = widget.flags
    return {
        "longClickable": flags.pop("long-clickable"),
        **flags,
        "bounds": bounds,
        "visibleBounds": bounds,
        "childCount": len(widget.children),
        "className": widget.kind,
        "contentDescription": widget.description,
        "packageName": widget.package,
        "resourceName": None,
        "text": widget.text,
    }


async def _device_info(system: System) -> dict[str, object]:
    width, height = system.handset.size
    return {
        "currentPackageName": (await system.view()).activity.package,
        "displayWidth": width,
        "displayHeight": height,
        "displayRotation": 0,
        "displaySizeDpX": width * 160 // system.density,
        "displaySizeDpY": height * 160 // system.density,
        "productName": system.properties["ro.product.name"],
        "sdkInt": int(system.properties["ro.build.version.sdk"]),
        "naturalOrientation": True,
        "screenOn": True,
    }


def _jpeg(png: bytes, scale: float, quality: int) -> str:
    picture, out = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    if 0 < scale < 1:
        picture = picture.resize((round(picture.width * scale), round(picture.height * scale)))
    picture.save(out, "JPEG", quality=quality)
    return base64.b64encode(out.getvalue()).decode()
