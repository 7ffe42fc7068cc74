"""The phone behind the text and virtual devices: it turns touches into changes of a session."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple, Protocol, Self

from harness.actions import (
    KEYS,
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
from harness.errors import DeviceError, InfrastructureError, InvalidAction
from harness.phone import rules
from harness.phone.back_stack import Entry, Render
from harness.phone.frame import Frame
from harness.phone.geometry import HEIGHT, NAVIGATION_BAR, WIDTH, Layout, app_area
from harness.phone.keyboard import MODE_KEYS, Mode, key_at
from harness.phone.saving import load_screens, save_screens
from harness.phone.ui_state import UiState
from harness.phone.view import Item
from harness.ui.screen import App
from harness.world import World

_EDGE = 10


class Display(Protocol):
    estimates: bool

    async def lay_out(self, ui_state: UiState, keyboard: Mode | None, *, capture: bool) -> Layout:
        """`capture` says that a capture at these scroll offsets will follow."""

    async def capture(self, ui_state: UiState) -> bytes | None:
        """A PNG of what was last laid out, at the session's scroll offsets."""


class SavedPhone(NamedTuple):
    screens: bytes
    letters: Mode


class LocalPhone:
    ui_state: UiState
    frame: Frame

    def __init__(
        self, apps: Mapping[str, App], display: Display, width: int, render: Render = Entry.render
    ) -> None:
        self.render = render
        self.apps, self.display, self._scale = apps, display, width / WIDTH
        self._letters: Mode = "lower"
        self._drawn: UiState | None = None
        """The state that `frame` shows."""
        self.captures = True
        """False skips screenshots, which cost far more than layout."""

    async def reset(self, world: World) -> Frame:
        self.ui_state, self._letters = UiState(world, self.apps, self.render), "lower"
        return await self.refresh()

    async def redraw(self) -> Frame:
        self.ui_state.catch_up()
        return await self.refresh()

    def save(self) -> SavedPhone:
        return SavedPhone(save_screens(self.ui_state), self._letters)

    def load(self, world: World, saved: SavedPhone) -> None:
        self.ui_state, self._letters = load_screens(saved.screens, world, self.apps), saved.letters

    def twin(self) -> Self:
        """Another phone of the same kind, to `load`."""
        other = copy(self)
        other.display = copy(self.display)
        return other

    async def perform(self, action: Action) -> Frame:
        if self._drawn is not self.ui_state:
            await self.refresh()
        focus, toast, self.ui_state.toast = self.ui_state.focus, self.ui_state.toast, ""
        try:
            self.apply(action)
            self.ui_state.catch_up(fully=isinstance(action, Wait))
            return await self.refresh(reveal_focus=isinstance(action, Type), old_focus=focus)
        except InvalidAction:
            self.ui_state.toast = toast
            raise
        except InfrastructureError:
            raise
        except Exception as error:
            # A bug in an app must never be scored as the agent's failure.
            raise DeviceError(f"The app {self.ui_state.app.id} crashed: {error!r}") from error

    async def refresh(self, *, reveal_focus: bool = False, old_focus: str | None = None) -> Frame:
        """Draws the session as it now stands."""
        ui_state, keyboard = self.ui_state, self._keyboard
        may_scroll = keyboard is not None and (reveal_focus or ui_state.focus != old_focus)
        capture = self.captures and not may_scroll
        layout = await self.display.lay_out(ui_state, keyboard, capture=capture)
        viewport = app_area(keyboard is not None)
        self.frame = Frame(ui_state, layout, viewport, scale=self._scale)
        if may_scroll and self._reveal_focused_field():
            self.frame = Frame(ui_state, layout, viewport, scale=self._scale)
        self.frame.estimated, self._drawn = self.display.estimates, ui_state
        if self.captures:
            self.frame.png = await self.capture()
        return self.frame

    async def capture(self) -> bytes | None:
        return await self.display.capture(self.ui_state)

    async def close(self) -> None:
        """It holds nothing but memory."""

    @property
    def _keyboard(self) -> Mode | None:
        if (field := self.ui_state.focused_field) is None:
            return None
        return "numbers" if field.node.content["numeric"] else self._letters

    def apply(self, action: Action) -> None:
        """Changes the session without drawing it."""
        match action:
            case Touch():
                self._touch(action)
            case Swipe():
                self._swipe(*self._point(action.x1, action.y1), *self._point(action.x2, action.y2))
            case Scroll():
                self._scroll(action)
            case Type():
                self.ui_state.type(action.text)
            case Key():
                self._press(rules.key_name(action))
            case OpenApp():
                self.ui_state.open(self.ui_state.find_app(action.name))

    def _point(self, x: float, y: float) -> tuple[float, float]:
        rules.check_point(self.frame, x, y)
        return x / self._scale, y / self._scale

    def _touch(self, touch: Touch) -> None:
        if touch.element is not None:
            item = rules.target(self.frame, touch.element)
            control = item if item is None or item.is_control else item.control
        else:
            assert touch.x is not None and touch.y is not None
            x, y = self._point(touch.x, touch.y)
            if (mode := self._keyboard) and (key := key_at(mode, x, y)):
                self._press_keyboard(key)
                return
            control = self.frame.control_at(x, y)
        if control is None:
            return
        if isinstance(touch, LongPress) or (
            isinstance(touch, DoubleTap) and control.role == "field"
        ):
            self.ui_state.long_press(control)
        else:
            self.ui_state.tap(control)

    def _press_keyboard(self, key: str) -> None:
        if key in MODE_KEYS:
            self._letters = MODE_KEYS[key]
        elif key in KEYS:
            self._press(key)
        else:
            self.ui_state.type(" " if key == "space" else key)
            self._letters = "lower" if self._letters == "upper" else self._letters

    def _press(self, key: str) -> None:
        ui_state = self.ui_state
        presses = {
            "back": ui_state.back,
            "home": ui_state.home,
            "recents": ui_state.recents,
            "enter": ui_state.enter,
            "backspace": ui_state.backspace,
            "clear": lambda: ui_state.set_text(""),
            "tab": ui_state.focus_next,
            "notifications": ui_state.open_shade,
        }
        if key not in ("enter", "backspace") or ui_state.focused_field is not None:
            presses[key]()

    def _swipe(self, x1: float, y1: float, x2: float, y2: float) -> None:
        dx, dy = x1 - x2, y1 - y2
        vertical = abs(dy) >= abs(dx)
        if max(abs(dx), abs(dy)) < rules.TOUCH_SLOP:
            self._touch(Touch(x1 * self._scale, y1 * self._scale))
        elif vertical and dy > 0 and y1 > HEIGHT - NAVIGATION_BAR:
            self.ui_state.home()
        elif not vertical and not _EDGE < x1 < WIDTH - _EDGE:
            self.ui_state.back()
        elif scroller := self.frame.scroller_at(x1, y1, "list" if vertical else "carousel"):
            self._scroll_by(scroller, dy if vertical else dx)
        elif (effect := self.frame.drag_effect(x1, y1, -dx, -dy)) is not None:
            self.ui_state.run(effect)

    def _scroll(self, scroll: Scroll) -> None:
        if (scroller := rules.scroller(self.frame, scroll)) is not None:
            left, top, right, bottom = self.frame.visible[scroller]
            length = bottom - top if scroller.role == "list" else right - left
            sign = 1 if scroll.direction in ("down", "right") else -1
            self._scroll_by(scroller, sign * rules.SCROLL_SHARE * length)

    def _scroll_by(self, scroller: Item, distance: float) -> None:
        offset = round(self.frame.offsets[scroller] + distance)
        self.frame.layer.scroll_to(scroller, offset, self.frame.limit(scroller))

    def _reveal_focused_field(self) -> bool:
        """Scrolls the field out from under the keyboard, and says whether it had to."""
        field = self.ui_state.focused_field
        if field is None or field.scroller is None or field.scroller.role != "list":
            return False
        (_, top, _, bottom), window = self.frame.rect(field), self.frame.rect(field.scroller)
        if bottom > window[3]:
            self._scroll_by(field.scroller, min(bottom - window[3] + 16, top - window[1]))
        elif top < window[1]:
            self._scroll_by(field.scroller, top - window[1] - 16)
        return bottom > window[3] or top < window[1]
