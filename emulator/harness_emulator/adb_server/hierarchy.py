"""The screen as Android's accessibility tree, and the selectors that search it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from lxml import etree

from harness.observation import Element
from harness_emulator.adb_server.handset import LAUNCHER, Bounds, View

KEYBOARD_PACKAGE = "com.android.inputmethod.latin"
_FIELD = "android.widget.EditText"
_CONTROLS = {
    "button": "android.widget.Button",
    "tab": "android.view.View",
    "checkbox": "android.widget.CheckBox",
    "radio": "android.widget.RadioButton",
    "switch": "android.widget.ToggleButton",
    "field": _FIELD,
}
_CLASSES = _CONTROLS | {"text": "android.widget.TextView", "image": "android.widget.Image"}
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_SELECTED = {
    "text": "text",
    "description": "content-desc",
    "className": "class",
    "packageName": "package",
    "resourceId": "resource-id",
    "longClickable": "long-clickable",
}
_COMPARISONS = {
    "Contains": lambda value, wanted: wanted in value,
    "StartsWith": str.startswith,
    "Matches": lambda value, wanted: re.fullmatch(wanted, value, re.DOTALL) is not None,
    "": str.__eq__,
}


@dataclass(eq=False)
class Widget:
    kind: str
    package: str
    bounds: Bounds
    role: str = ""
    text: str = ""
    description: str = ""
    state: str = ""
    resource: str = ""
    index: int = 0
    children: list["Widget"] = field(default_factory=list)

    @property
    def centre(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2

    @property
    def editable(self) -> bool:
        return self.kind == _FIELD

    @property
    def focused(self) -> bool:
        return "focused" in self.state

    @property
    def flags(self) -> dict[str, bool]:
        checkable = self.role in ("checkbox", "radio", "switch")
        return {
            "checkable": checkable,
            "checked": checkable and "selected" in self.state,
            "clickable": self.role in _CONTROLS,
            "enabled": "disabled" not in self.state,
            "focusable": self.role in _CONTROLS,
            "focused": self.focused,
            "scrollable": self.role in ("list", "carousel"),
            "long-clickable": self.editable,
            "password": False,
            "selected": not checkable and "selected" in self.state,
        }

    @property
    def attributes(self) -> dict[str, str]:
        return {
            "index": str(self.index),
            "text": self.text,
            "resource-id": self.resource,
            "class": self.kind,
            "package": self.package,
            "content-desc": self.description,
            **{name: str(value).lower() for name, value in self.flags.items()},
            "bounds": "[{},{}][{},{}]".format(*self.bounds),
        }

    def add(self, child: "Widget") -> "Widget":
        child.index = len(self.children)
        self.children.append(child)
        return child

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


def widget_tree(view: View, size: tuple[int, int]) -> Widget:
    package = view.activity.package
    root = page = Widget("android.widget.FrameLayout", package, (0, 0, *size))
    if view.activity != LAUNCHER:
        for _ in ("the view", "its document"):
            page = page.add(Widget("android.webkit.WebView", package, view.window))
    parents = [page]
    for element in view.elements:
        while len(parents) > 1 and not _within(element.bounds, parents[-1].bounds):
            parents.pop()
        widget = parents[-1].add(_widget(element, package))
        if widget.flags["scrollable"]:
            parents.append(widget)
    if view.keyboard:
        root.add(
            Widget(root.kind, KEYBOARD_PACKAGE, view.keyboard, resource="android:id/inputArea")
        )
    return root


def to_xml(root: Widget, *, named_by_class: bool = False) -> etree._Element:
    """uiautomator calls every element `node`; Appium names each after its class."""

    def write(parent: etree._Element, widget: Widget) -> None:
        attributes = {key: _NOT_XML.sub("?", value) for key, value in widget.attributes.items()}
        if named_by_class:
            attributes["displayed"] = "true"
        node = etree.SubElement(parent, widget.kind if named_by_class else "node", attributes)
        for child in widget.children:
            write(node, child)

    top = etree.Element("hierarchy", rotation="0")
    write(top, root)
    return top


def dump(root: Widget, *, named_by_class: bool = False) -> str:
    body = etree.tostring(to_xml(root, named_by_class=named_by_class), encoding="unicode")
    return f"<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>{body}"


def select(root: Widget, selector: Mapping[str, object]) -> list[Widget]:
    """Takes UiSelector's criteria, such as `textContains`. Raises ValueError for any other."""
    found = list(root.walk())
    for criterion, given in selector.items():
        if criterion == "instance":
            continue
        suffix = next(suffix for suffix in _COMPARISONS if criterion.endswith(suffix))
        name = criterion.removesuffix(suffix)
        if (name := _SELECTED.get(name, name)) not in root.attributes:
            raise ValueError(f"The selector {criterion} is not supported.")
        wanted = str(given).lower() if isinstance(given, bool) else str(given)
        try:
            found = [w for w in found if _COMPARISONS[suffix](w.attributes[name], wanted)]
        except re.error as error:
            raise ValueError(f"{wanted!r} is not a regular expression: {error}") from error
    return found[int(str(selector["instance"])) :][:1] if "instance" in selector else found


def _widget(element: Element, package: str) -> Widget:
    role = element.role
    named = role in ("field", "image", "list", "carousel")
    text, description = (element.value, element.label) if named else (element.label, "")
    kind = _CLASSES.get(role, "android.view.View")
    return Widget(kind, package, element.bounds, role, text, description, element.state)


def _within(inner: Bounds, outer: Bounds) -> bool:
    return all(outer[i] <= inner[i] and inner[i + 2] <= outer[i + 2] for i in (0, 1))
