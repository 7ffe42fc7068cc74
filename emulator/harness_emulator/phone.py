"""The `Phone` of every Android device: real touches and keys in, the pages' own reports out."""

import unicodedata
from collections.abc import Callable
from datetime import datetime

from harness.actions import (
    Action,
    DoubleTap,
    Key,
    LongPress,
    OpenApp,
    Scroll,
    Swipe,
    Touch,
    Type,
    Wait,
)
from harness.errors import DeviceError, InvalidAction
from harness.observation import Element
from harness.phone import rules
from harness.phone.frame import Frame
from harness.phone.live import Gesture
from harness.phone.navigation import new_minute
from harness.phone.ui_state import UiState
from harness.ui.nodes import FieldSpec
from harness.world import World
from harness_emulator import aiming, handset
from harness_emulator.aiming import Point
from harness_emulator.handset import Handset

_EDGE = 32
"""Android may take a swipe that starts within so many dp of an edge as a gesture of its own."""


class AndroidPhone:
    ui_state: UiState
    frame: Frame
    _clock: datetime
    """What Android's status bar was last set to."""

    def __init__(self, device: Handset, release: Callable[[Handset], None]) -> None:
        self.apps, self.handset, self._link = device.apps, device, device.link
        self._release: Callable[[Handset], None] | None = release

    async def reset(self, world: World) -> Frame:
        try:
            await self.handset.prepare()
            await self.handset.call(self.handset.device.show_time, world.now)
            self._clock = world.now
            self.ui_state = UiState(world, self.apps)
            self._link.show(self.ui_state)
            self.frame = await self.handset.look(self.ui_state, in_app=False)
        except DeviceError:
            self.handset.distrust()
            raise
        return self.frame

    async def redraw(self) -> Frame:
        try:
            await self._keep_time()
            self.frame = await self.handset.look(self.ui_state)
        except DeviceError:
            self.handset.distrust()
            raise
        return self.frame

    async def perform(self, action: Action) -> Frame:
        ui_state, before = self.ui_state, self.frame
        toast, ui_state.toast = ui_state.toast, ""
        self._link.events.clear()
        try:
            in_app = await self._apply(action)
            await self._keep_time(fully=isinstance(action, Wait))
            self.frame = await self.handset.look(ui_state, in_app=in_app)
            focused, keyboard = bool(self.frame.focus), self.handset.keyboard
            if bool(before.focus) != focused and self.handset.in_app:
                height = self.frame.viewport[3]
                await keyboard.follow(focused=focused)
                if (page := self._link.page) and page.report and page.report.size[1] != height:
                    self.frame = await self.handset.look(ui_state)
        except InvalidAction:
            ui_state.toast = toast
            raise
        except DeviceError:
            self.handset.distrust()
            raise
        finally:
            self._link.gesture = None
        return self.frame

    async def close(self) -> None:
        release, self._release = self._release, None
        if release:
            self._link.show(None)
            release(self.handset)

    async def _keep_time(self, *, fully: bool = False) -> None:
        self.ui_state.catch_up(fully=fully)
        if new_minute(self._clock, now := self.ui_state.world.now):
            await self.handset.call(self.handset.device.show_time, now)
            self._clock = now

    async def _apply(self, action: Action) -> bool | None:
        """Returns whether one of our apps must be in front afterwards, if that is known."""
        match action:
            case Touch():
                await self._touch(action)
            case Swipe():
                start = aiming.point(self.frame, action.x1, action.y1)
                await self._swipe(start, aiming.point(self.frame, action.x2, action.y2))
            case Scroll():
                if path := aiming.scroll_swipe(self.frame, action, in_app=self.handset.in_app):
                    await self._swipe(*path)
            case Type():
                await self._type(action.text)
            case Key() if rules.key_name(action) == "notifications":
                if not self.handset.in_app:  # Our shade is a page, so it needs one of our windows.
                    await self.handset.launch(next(iter(self.apps.values())))
                self.ui_state.open_shade()
                return True
            case Key():
                return await self._press(rules.key_name(action))
            case OpenApp():
                await self.handset.launch(self.ui_state.find_app(action.name))
                return True
        return None

    async def _touch(self, touch: Touch) -> None:
        spot, controls = aiming.touch_point(self.frame, touch), self.handset.controls
        gestures: dict[type[Touch], tuple[Gesture, Callable[[int, int], None]]] = {
            LongPress: ("long", controls.long_press),
            DoubleTap: ("double", controls.double_tap),
        }
        self._link.gesture, method = gestures.get(type(touch), ("tap", controls.tap))
        covered = self._may_float
        keyboard = () if self._on_page(spot) and not covered else ("input", "enter", "back", "blur")
        arrived = self._expect("touch", *keyboard, times=2 if isinstance(touch, DoubleTap) else 1)
        await self.handset.call(method, *spot)
        await self._arrival(arrived, certain=self._on_page(spot), excused=covered)

    async def _swipe(self, start: Point, end: Point) -> None:
        distance = max(abs(start[0] - end[0]), abs(start[1] - end[1]))
        if distance < (rules.TOUCH_SLOP + 1) * self.frame.scale:
            await self._touch(Touch(*start))
            return
        arrived, covered = self._expect("swipe"), self._may_float
        await self.handset.call(self.handset.controls.swipe, *start, *end)
        await self._arrival(arrived, certain=self._on_page(start), excused=covered)

    async def _type(self, text: str) -> None:
        if odd := [c for c in text if unicodedata.category(c) == "Cc" and c not in "\n\t"]:
            raise InvalidAction(f"Android cannot type {odd[0]!r}; nothing was typed.")
        if not self.handset.in_app:
            if not any("focused" in element.state for element in self.frame.elements):
                raise InvalidAction("No text field has the focus. Tap one first.")
            await self.handset.call(self.handset.controls.type, text, None)
            return
        multiline = self._field()["multiline"]
        enter = not multiline and text.endswith("\n")
        text = text[:-1] if enter else text
        if "\n" in text and not multiline:
            raise InvalidAction(
                f"The field {self.ui_state.focus!r} takes one line; nothing was typed."
            )
        if self.ui_state.selected:  # Appium's typing would keep the selected text
            await self._press("backspace")
            self.frame = await self.handset.look(self.ui_state)
        if text and self.ui_state.focused_field:
            await self._insert(text)
        if enter:
            await self._press("enter")

    async def _insert(self, text: str) -> None:
        held, events = self._field()["value"], self._link.events
        wanted, name = held + text, self.ui_state.focus or ""
        in_view = (e.bounds for e in self.frame.elements if "focused" in e.state)
        field = Element(0, "field", name, next(in_view, (0, 0, 0, 0)), held)
        await self.handset.call(self.handset.controls.type, text, field)
        if not await self._link.until(
            lambda: any((e.type, e.field, e.text) == ("input", name, wanted) for e in events),
            handset.PATIENCE / 3,
        ):
            came = [f"gave {e.text!r} in {e.field!r}." for e in events if e.type == "input"]
            raise DeviceError(
                f"Typing on {self.handset.device.name} should have given {wanted!r} in {name!r}, "
                f"but {came[-1] if came else 'nothing arrived.'}"
            )

    async def _press(self, key: str) -> bool | None:
        if key == "clear":
            if not self._field()["value"]:
                return None
            self.ui_state.selected, key = True, "backspace"
            await self.handset.look(self.ui_state)
        field = self.ui_state.focused_field if self.handset.in_app else None
        if key == "back" and field is not None:
            # The key itself would go to a keyboard that floats without a sign, or to the app
            # before a slow one is up. Every keyboard closes once its field has lost the focus.
            self.ui_state.back()
            return None
        holds_text = field is not None and bool(field.node.content["value"])
        heard = {
            "back": self.handset.in_app,
            "tab": self.handset.in_app,
            "enter": field is not None,
            "backspace": holds_text,
        }
        arrived = self._expect("back", "blur", "tab", "enter", "input")
        await self.handset.press(key)
        if key == "home":
            return False
        if heard.get(key) or key == "recents" or not self.handset.in_app:
            await self._arrival(arrived, certain=heard.get(key, False))
        return None

    def _expect(self, *types: str, times: int = 1) -> Callable[[], bool]:
        """Whether a page has since reported such events, or another page has started."""
        events, page = self._link.events, self._link.page
        seen = len(events)
        return lambda: (
            sum(event.type in types for event in events[seen:]) >= times
            or self._link.page is not page
        )

    async def _arrival(
        self, arrived: Callable[[], bool], *, certain: bool, excused: bool = False
    ) -> None:
        """Input reaches a page later than the device acknowledges it."""
        if await self._link.until(arrived, handset.PATIENCE / 3 if certain else handset.GRACE):
            return
        await self.handset.look(self.ui_state)
        if certain and not excused and self.handset.in_app and not arrived():
            raise DeviceError(
                f"Input on {self.handset.device.name} did not reach the app. Allow simulated input "
                "in Developer options, and close whatever floats over the screen."
            )

    @property
    def _may_float(self) -> bool:
        """Whether a keyboard may lie over the page, and take the touches that land on it."""
        return bool(self.frame.focus) and not self.handset.keyboard.is_docked()

    def _on_page(self, spot: Point) -> bool:
        if (bounds := self.handset.window.webview) is None:
            return False
        (left, top, right, bottom), edge = bounds, _EDGE * self.frame.scale
        return left + edge <= spot[0] < right - edge and top + edge <= spot[1] < bottom - edge

    def _field(self) -> FieldSpec:
        if not self.handset.in_app or (item := self.ui_state.focused_field) is None:
            raise InvalidAction("No text field has the focus. Tap one first.")
        spec: FieldSpec = item.node.content
        return spec
