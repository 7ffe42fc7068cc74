"""Turns the mouse's wheel into the swipes that a finger would make."""

from harness.actions import Direction, Swipe
from harness.phone.frame import Frame
from harness.phone.rules import SCROLL_SHARE, TOUCH_SLOP

_INSET = 14
"""In dp. A swipe from the very edge of the screen would go back or home."""


def wheel_swipe(
    frame: Frame, x: float, y: float, dx: float, dy: float
) -> tuple[Swipe, float] | None:
    """A swipe towards that much scrolling at a point, and what share of one `Scroll` it is.

    All are in pixels. A plain wheel turns a carousel where no list is under it. None if nothing moves.
    """
    x, y, distance = x / frame.scale, y / frame.scale, max(dx, dy, key=abs) / frame.scale
    vertical: Direction = "down" if distance > 0 else "up"
    sideways: Direction = "right" if distance > 0 else "left"
    scroller = frame.scroller_at(x, y, "list") if abs(dy) >= abs(dx) else None
    direction = vertical if scroller else sideways
    scroller = scroller or frame.scroller_at(x, y, "carousel")
    if scroller is None:  # Over a title or a row of tabs, the wheel means the list below.
        direction = vertical if abs(dy) >= abs(dx) else sideways
        scroller = frame.main_scroller(direction)
    if scroller is None or not frame.can_scroll(scroller, direction):
        return None
    left, top, right, bottom = frame.visible[scroller]
    low, high = (top, bottom) if direction == vertical else (left, right)
    most = min(SCROLL_SHARE * (high - low), high - low - 2 * _INSET)
    if (length := min(abs(distance), most)) <= TOUCH_SLOP:
        return None
    middle, half = (low + high) / 2, length / 2 if distance > 0 else -length / 2
    if direction == vertical:
        ends = [((left + right) / 2, middle + half), ((left + right) / 2, middle - half)]
    else:
        ends = [(middle + half, (top + bottom) / 2), (middle - half, (top + bottom) / 2)]
    return Swipe(*(edge * frame.scale for end in ends for edge in end)), length / most
