"""Turns actions into points on a device's screen."""

from harness.actions import Scroll, Touch
from harness.errors import InvalidAction
from harness.phone import rules
from harness.phone.frame import Frame

Point = tuple[int, int]
_SPOTS = [(x, y) for y in (0.5, 0.15, 0.85) for x in (0.5, 0.2, 0.8, 0.05, 0.95)]


def point(frame: Frame, x: float, y: float) -> Point:
    rules.check_point(frame, x, y)
    width, height = frame.size
    return min(round(x), width - 1), min(round(y), height - 1)


def touch_point(frame: Frame, touch: Touch) -> Point:
    """For an element, a spot where nothing else covers it."""
    if touch.element is None:
        assert touch.x is not None and touch.y is not None
        return point(frame, touch.x, touch.y)
    if item := rules.target(frame, touch.element):
        left, top, right, bottom = frame.visible[item]
        control = item if item.is_control else item.control
        for across, down in _SPOTS:
            spot = left + across * (right - left), top + down * (bottom - top)
            if frame.control_at(*spot) is control:
                return frame.to_pixels(*spot)
        if control is not None:
            raise InvalidAction(f"Element {touch.element} is covered. Scroll it into the open.")
    left, top, right, bottom = frame.elements[touch.element].bounds
    return (left + right) // 2, (top + bottom) // 2


def scroll_swipe(frame: Frame, scroll: Scroll, *, in_app: bool) -> tuple[Point, Point] | None:
    """The swipe that reveals that side, or None where there is nothing more."""
    direction = scroll.direction
    scroller = rules.scroller(frame, scroll)  # outside our apps, it only checks the element
    if not in_app:
        whole = (0, 0, *frame.size)
        box = whole if scroll.element is None else frame.elements[scroll.element].bounds
    elif scroller is None:
        return None
    else:
        rect = frame.visible[scroller]
        box = (*frame.to_pixels(*rect[:2]), *frame.to_pixels(*rect[2:]))
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2
    half = rules.SCROLL_SHARE / (2 if direction in ("down", "right") else -2)
    dx, dy = (
        (0, half * (bottom - top)) if direction in ("up", "down") else (half * (right - left), 0)
    )
    return (round(x + dx), round(y + dy)), (round(x - dx), round(y - dy))
