"""One moment of the screen: what is visible, where, and which records it reveals."""

from harness.actions import Direction
from harness.observation import Element
from harness.phone import status_bar
from harness.phone.geometry import HEIGHT, STATUS_BAR, WIDTH, Layout, Rect, area, contains
from harness.phone.panels import SHADE, OpenPanel
from harness.phone.ui_state import UiState
from harness.phone.view import Item
from harness.ui.effects import Back, Effect

_SMALLEST = 6.0
"""A sliver thinner than this, in dp, is neither read nor touched."""
_SIDES: dict[str, tuple[Direction, ...]] = {"list": ("up", "down"), "carousel": ("left", "right")}


class Frame:
    """Rectangles here are in dp; elements, and `to_pixels`, give screenshot pixels."""

    def __init__(
        self,
        ui_state: UiState,
        layout: Layout,
        viewport: Rect,
        *,
        scale: float,
        origin: tuple[float, float] = (0, 0),
        size: tuple[int, int] | None = None,
    ) -> None:
        self.layer, self.app, self.toast = ui_state.top, ui_state.app.id, ui_state.toast
        self.screen, self.at_app_home = type(ui_state.screen).__name__, ui_state.at_app_home
        self.drafts = ui_state.screens
        """The app's back stack, with what has been entered on each screen."""
        self.estimated = False
        """True on the text phone, where bounds are only close to those of a real screen."""
        self.layout, self.viewport, self.scale, self.origin = layout, viewport, scale, origin
        self.size = size or (round(WIDTH * scale), round(HEIGHT * scale))
        self.png: bytes | None = None
        self.focus, self.now = ui_state.focus, ui_state.shown_at
        announced = ui_state.announced
        self.bar = [] if announced is None else status_bar.controls(announced)
        """The controls in the status bar, which belong to no layer."""
        self.visible: dict[Item, Rect] = {}
        self.offsets: dict[Item, float] = {}
        self.seen: dict[str, list[str]] = {}
        """For each record in view, the texts about it that can be read."""
        self.targets: list[Item | None] = []
        """What each element stands for."""
        self._shifts: dict[Item | None, tuple[float, float]] = {None: (0.0, 0.0)}
        # Floats throughout, as Python is twice as slow where one meets an int.
        west, north, east, south = map(float, viewport)
        self._clips: dict[Item | None, Rect] = {None: (west, north, east, south)}
        self.elements = self._describe(self._locate())

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        return round(self.origin[0] + x * self.scale), round(self.origin[1] + y * self.scale)

    def rect(self, item: Item) -> Rect:
        """Where the item is now, on screen or not."""
        left, top, right, bottom, _ = self.layout[item.number]
        dx, dy = self._shifts[item.scroller]
        return left - dx, top - dy, right - dx, bottom - dy

    def limit(self, scroller: Item) -> float:
        return self.layout[scroller.number][4]

    def can_scroll(self, scroller: Item, direction: Direction) -> bool:
        if (scroller.role == "list") != (direction in ("up", "down")):
            return False
        offset = self.offsets[scroller]
        return (offset if direction in ("up", "left") else self.limit(scroller) - offset) >= 1

    def main_scroller(self, direction: Direction) -> Item | None:
        """The largest list or carousel on screen that has more on that side."""
        able = (s for s in self.offsets if s in self.visible and self.can_scroll(s, direction))
        return max(able, key=lambda scroller: area(self.visible[scroller]), default=None)

    def control_at(self, x: float, y: float) -> Item | None:
        """As in a browser: the topmost thing there, or the nearest control around it."""
        for item, rect in reversed(self.visible.items()):
            if contains(rect, x, y):
                return item if item.is_control else item.control
        return None

    def scroller_at(self, x: float, y: float, role: str) -> Item | None:
        for item, rect in reversed(self.visible.items()):
            if item.role == role and contains(rect, x, y) and self.limit(item) >= 1:
                return item
        return None

    def drag_effect(self, x: float, y: float, dx: float, dy: float) -> Effect | None:
        """What a finger does that starts here and moves so far, unless it scrolls something."""
        if self.scroller_at(x, y, "list" if abs(dy) >= abs(dx) else "carousel") is None:
            if self.app == SHADE and -dy >= abs(dx):
                return Back()
            if self.bar and y < STATUS_BAR and dy >= abs(dx):
                return OpenPanel(SHADE)
            for item, rect in reversed(self.visible.items()):
                if (on_drag := item.node.props.get("on_drag")) and contains(rect, x, y):
                    return on_drag(dx, dy)
        return None

    def _locate(self) -> dict[Item, str]:
        """Fills `visible` and `seen`, and returns the labels to which visible texts add."""
        labels: dict[Item, str] = {}
        layout, visible, seen, around = self.layout, self.visible, self.seen, None
        (dx, dy), (west, north, east, south) = self._shifts[None], self._clips[None]
        for item in self.layer.items:
            left, top, right, bottom, extra = layout[item.number]
            if item.scroller is not around:
                around = item.scroller
                (dx, dy), (west, north, east, south) = self._shifts[around], self._clips[around]
            role = item.role
            if scrolls := role == "list" or role == "carousel":
                self.offsets[item] = offset = max(0, min(self.layer.offset(item), extra))
                self._shifts[item] = (dx, dy + offset) if role == "list" else (dx + offset, dy)
                self._clips[item] = (0.0, 0.0, 0.0, 0.0)
            if (y1 := top - dy) >= south or (y2 := bottom - dy) <= north:
                continue
            x1, x2 = left - dx, right - dx
            if cut := x1 < west or y1 < north or x2 > east or y2 > south:
                x1, y1 = west if x1 < west else x1, north if y1 < north else y1
                x2, y2 = east if x2 > east else x2, south if y2 > south else y2
                if _SMALLEST > x2 - x1 < right - left or _SMALLEST > y2 - y1 < bottom - top:
                    continue
            visible[item] = rect = (x1, y1, x2, y2)
            if role == "text":
                text, control = item.node.content, item.control
                if control is not None and text not in control.name:
                    labels[control] = f"{labels.get(control, control.name)}, {text}"
                if item.records and not (
                    cut and area(rect) < 0.8 * (right - left) * (bottom - top)
                ):
                    legible = text if extra == 1.0 else text[: round(len(text) * extra)]
                    for record in item.records:
                        seen.setdefault(record.id, []).append(legible)
            elif scrolls:
                self._clips[item] = rect
            elif role == "field":
                for record in item.records:
                    seen.setdefault(record.id, []).append(item.node.content["value"])
        return labels

    def _more(self, scroller: Item) -> str:
        return " ".join(
            [f"more-{s}" for s in _SIDES[scroller.role] if self.can_scroll(scroller, s)]
        )

    def _describe(self, labels: dict[Item, str]) -> tuple[Element, ...]:
        found: list[tuple[Item | None, str, str, Rect, str, str]] = []
        for item, rect in self.visible.items():
            role = item.role
            if role == "text" or role == "image":
                if item.control is None:
                    label = item.node.content if role == "text" else item.name
                    found.append((item, role, label, rect, "", ""))
            elif role == "field":
                state = "focused" if item.name == self.focus else ""
                found.append((item, role, item.name, rect, item.node.content["value"], state))
            elif role == "list" or role == "carousel":
                if self.limit(item) >= 1:
                    found.append((item, role, item.name, rect, "", self._more(item)))
            elif role != "cover":
                label, props = labels.get(item, item.name), item.node.props
                state = "selected" if props.get("selected") else ""
                if props.get("disabled"):
                    state = f"{state} disabled".lstrip()
                found.append((item, role, label, rect, "", state))
        if self.toast:
            _, _, right, bottom = self.viewport
            rect = 16, bottom - 128, right - 16, bottom - 84
            found.append((None, "alert", self.toast, rect, "", ""))
        for item, rect in self.bar:
            self.visible[item] = rect
            found.append((item, item.role, item.name, rect, "", ""))
            for record in item.records:
                self.seen.setdefault(record.id, []).extend(item.texts)
        elements: list[Element] = []
        x, y, scale = float(self.origin[0]), float(self.origin[1]), float(self.scale)
        # `round` and Element's own constructor take over twice as long as these.
        whole, new = float.__round__, tuple.__new__
        for target, role, label, (left, top, right, bottom), value, state in found:
            bounds = (
                whole(x + left * scale),
                whole(y + top * scale),
                whole(x + right * scale),
                whole(y + bottom * scale),
            )
            elements.append(new(Element, (len(elements), role, label, bounds, value, state)))
            self.targets.append(target)
        return tuple(elements)
