"""Reads Android's UI dump: which of our apps is in front and where, or else what is on screen."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from xml.etree import ElementTree

from harness.errors import DeviceError
from harness.observation import Element

Bounds = tuple[int, int, int, int]
_WEBVIEW = "android.webkit.WebView"
_ROLES = {"EditText": "field", "CheckBox": "checkbox", "RadioButton": "radio", "Switch": "switch"}


@dataclass(frozen=True)
class Window:
    package: str | None
    """Of our app that is in front. None on the launcher and on all else that Android shows."""
    webview: Bounds | None
    """None also while the app is starting."""
    elements: tuple[Element, ...]


def read_window(dump: str, packages: Collection[str]) -> Window:
    """Takes uiautomator's XML, or Appium's, which names each node after its class."""
    try:
        nodes = [node for node in ElementTree.fromstring(dump).iter() if _bounds(node)]
    except ElementTree.ParseError as error:
        raise DeviceError(f"The device's UI dump is not XML: {error}") from error
    ours = [node for node in nodes if node.get("package") in packages]
    webview = next((_bounds(node) for node in ours if node.get("class") == _WEBVIEW), None)
    return Window(ours[0].get("package") if ours else None, webview, _elements(nodes))


def _elements(nodes: list[ElementTree.Element]) -> tuple[Element, ...]:
    elements: list[Element] = []
    for node in nodes:
        text, description = node.get("text", ""), node.get("content-desc", "")
        role = _ROLES.get(node.get("class", "").rpartition(".")[2], "")
        if not role and "true" in (node.get("clickable"), node.get("scrollable")):
            role = "list" if node.get("scrollable") == "true" else "button"
        bounds = _bounds(node)
        if bounds and (role or text or description):
            flags = {
                "selected": "true" in (node.get("selected"), node.get("checked")),
                "disabled": node.get("enabled") == "false",
                "focused": role == "field" and node.get("focused") == "true",
            }
            state = " ".join(flag for flag, on in flags.items() if on)
            label, value = description or text, text if role == "field" else ""
            elements.append(Element(len(elements), role or "text", label, bounds, value, state))
    return tuple(elements)


def _bounds(node: ElementTree.Element) -> Bounds | None:
    found = re.fullmatch(r"\[(-?\d+),(-?\d+)]\[(-?\d+),(-?\d+)]", node.get("bounds", ""))
    if not found:
        return None
    left, top, right, bottom = map(int, found.groups())
    return (left, top, right, bottom) if left < right and top < bottom else None
