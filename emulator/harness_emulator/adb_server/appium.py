"""The WebDriver server that Appium's uiautomator2 driver expects on the device."""

import base64
import json
import re
from collections.abc import Mapping
from typing import Any

from lxml import etree

from harness.actions import Key, Tap
from harness.errors import HarnessError, InvalidAction
from harness_emulator.adb_server.gestures import perform_w3c
from harness_emulator.adb_server.hierarchy import Widget, dump, select, to_xml
from harness_emulator.adb_server.keys import META_CONTROL, META_SHIFT
from harness_emulator.adb_server.system import LONG_PRESS_MS, System
from harness_emulator.adb_server.web import BAD_ARGUMENTS, json_object

PORT = 6790
_SESSION = "usual"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_STRATEGIES = {"id": "resourceId", "accessibility id": "description", "class name": "className"}
_CRITERION = re.compile(r'\.(\w+)\(\s*("(?:[^"\\]|\\.)*"|true|false|\d+)\s*\)')
_ATTRIBUTES = {"contentDescription": "content-desc", "className": "class", "name": "text"}


class _Refusal(Exception):
    """Carries an HTTP status, one of WebDriver's error codes, and a message."""


class AppiumServer:
    def __init__(self, system: System) -> None:
        self._system = system
        self._handed_out: list[Widget] = []
        self._settings: dict[str, object] = {}

    async def respond(self, method: str, path: str, body: bytes) -> tuple[int, object]:
        route = re.sub(r"^/session/[^/]+", "", path).strip("/")
        try:
            value = await self._route(method, route, json_object(body))
            return 200, {"sessionId": _SESSION, "value": value}
        except _Refusal as refusal:
            status, code, message = refusal.args
        except NotImplementedError:
            self._system.handset.unsupported(f"Appium {method} {route}")
            status, code, message = 404, "unknown command", f"Not on the virtual phone: {route}"
        except InvalidAction as invalid:
            status, code, message = 400, "invalid element state", str(invalid)
        except HarnessError as error:
            status, code, message = 500, "unknown error", str(error)
        except BAD_ARGUMENTS as error:
            status, code, message = 400, "invalid argument", repr(error)
        return status, {"value": {"error": code, "message": message, "stacktrace": ""}}

    async def _route(self, method: str, route: str, body: dict[str, Any]) -> object:
        system = self._system
        match method, *route.split("/"):
            case "GET", "status":
                return {"ready": True, "message": "Ready to accept commands"}
            case "GET", "sessions":
                return []
            case "POST", "session":
                self._handed_out.clear()
                return {"sessionId": _SESSION, "capabilities": body.get("capabilities", {})}
            case "DELETE", "" | "actions":
                return None
            case _, "appium", "settings":
                self._settings |= body.get("settings", {})
                return self._settings if method == "GET" else None
            case "GET", "screenshot":
                return base64.b64encode(await system.screenshot()).decode()
            case "GET", "source":
                return dump(await system.widgets(), named_by_class=True)
            case "GET", "element", "active":
                return self._first([w for w in (await system.widgets()).walk() if w.focused])
            case "POST", "element":
                return self._first(await self._find(body))
            case "POST", "elements":
                return list(map(self._hand_out, await self._find(body)))
            case _, "element", handle, *request:
                return await self._on_element(await self._current(handle), request, body)
            case "POST", "appium", "device", "get_clipboard":
                return base64.b64encode(system.clipboard.encode()).decode()
            case "POST", *_:
                await self._input(route, body)
                return None
        return await self._about(route)

    async def _input(self, route: str, body: dict[str, Any]) -> None:
        system = self._system
        match route.removeprefix("appium/"):
            case "actions":
                await perform_w3c(system, body["actions"], self._centre)
            case "back":
                await system.perform(Key("back"))
            case "device/open_notifications":
                await system.perform(Key("notifications"))
            case "keys":
                await system.type(body["text"])
            case "device/press_keycode" | "device/long_press_keycode":
                meta = body.get("metastate") or 0
                control, shift = bool(meta & META_CONTROL), bool(meta & META_SHIFT)
                await system.press(body["keycode"], control=control, shift=shift)
            case "device/set_clipboard":
                system.clipboard = base64.b64decode(body["content"]).decode()
            case "gestures/click" | "gestures/long_click" as gesture:
                if origin := body.get("origin"):
                    point = await self._centre(origin)
                else:
                    point = body["offset"]["x"], body["offset"]["y"]
                await system.stroke(point, point, LONG_PRESS_MS * ("long" in gesture))
            case _:
                raise NotImplementedError

    async def _about(self, route: str) -> object:
        system, (width, height) = self._system, self._system.handset.size
        match route.removeprefix("appium/device/"):
            case "window/current/size":
                return {"width": width, "height": height}
            case "orientation":
                return "PORTRAIT"
            case "pixel_ratio":
                return system.density / 160
            case "system_bars":
                return {"statusBar": (await system.view()).window[1]}
            case "info":
                return {
                    "apiVersion": system.properties["ro.build.version.sdk"],
                    "platformVersion": system.properties["ro.build.version.release"],
                    "manufacturer": system.properties["ro.product.manufacturer"],
                    "model": system.properties["ro.product.model"],
                    "realDisplaySize": f"{width}x{height}",
                    "displayDensity": system.density,
                }
        raise NotImplementedError

    async def _on_element(self, widget: Widget, request: list[str], body: dict[str, Any]) -> object:
        system, (left, top, right, bottom) = self._system, widget.bounds
        match request:
            case ["click"]:
                await system.perform(Tap(*widget.centre))
            case ["clear"]:
                await system.set_text(widget, "")
            case ["value"] if body.get("replace") or system.awkward:
                # To append, the real server clears the field, finds a WebView's text still there,
                # and takes that for a hint. It also presses Enter after a backslash and an n.
                await system.set_text(widget, body["text"])
                if system.awkward and body["text"].endswith("\\n"):
                    await system.perform(Key("enter"))
            case ["value"]:
                await system.focus(widget)
                await system.type(body["text"])
            case ["text"]:
                return widget.text
            case ["name"]:
                return widget.description
            case ["rect" | "size" | "location"]:
                return {"x": left, "y": top, "width": right - left, "height": bottom - top}
            case ["attribute", name]:
                return (widget.attributes | {"displayed": "true"}).get(_ATTRIBUTES.get(name, name))
            case _:
                raise NotImplementedError
        return None

    async def _find(self, body: dict[str, Any]) -> list[Widget]:
        strategy, selector = body["strategy"], body["selector"]
        whole = await self._system.widgets()
        root = await self._current(body["context"], whole) if body.get("context") else whole
        if strategy in _STRATEGIES:
            return select(root, {_STRATEGIES[strategy]: selector})
        if strategy == "xpath":
            top = to_xml(root, named_by_class=True)
            widgets = dict(zip(top.iterdescendants(), root.walk(), strict=True))
            try:
                found = top.xpath(selector)
            except etree.XPathError as error:
                raise _Refusal(400, "invalid selector", f"{selector}: {error}") from error
            return [w for node, w in widgets.items() if isinstance(found, list) and node in found]
        if _CRITERION.sub("", selector).strip(" ;") not in ("new UiSelector()", "UiSelector()"):
            raise _Refusal(400, "invalid selector", f"Only a plain UiSelector works: {selector}")
        return select(root, {key: json.loads(value) for key, value in _CRITERION.findall(selector)})

    def _first(self, found: list[Widget]) -> dict[str, str]:
        if not found:
            raise _Refusal(404, "no such element", "No element on the screen matches.")
        return self._hand_out(found[0])

    def _hand_out(self, widget: Widget) -> dict[str, str]:
        self._handed_out.append(widget)
        return dict.fromkeys((_ELEMENT, "ELEMENT"), str(len(self._handed_out) - 1))

    async def _current(self, handle: str, root: Widget | None = None) -> Widget:
        """The same control on the screen as it is now; of several alike, the nearest."""
        old = self._handed_out[int(handle)]
        alike = [
            new
            for new in (root or await self._system.widgets()).walk()
            if (new.package, new.kind, new.description) == (old.package, old.kind, old.description)
            and (new.editable or new.text == old.text)
        ]
        if not alike:
            raise _Refusal(404, "stale element reference", "The element has left the screen.")
        return min(alike, key=lambda new: abs(complex(*new.centre) - complex(*old.centre)))

    async def _centre(self, origin: Mapping[str, str]) -> tuple[float, float]:
        return (await self._current(origin.get(_ELEMENT) or origin["ELEMENT"])).centre
