"""How an action is read against a screen. Every phone, virtual or Android, keeps these rules."""

from harness.actions import KEYS, Key, Scroll
from harness.errors import InvalidAction
from harness.phone.frame import Frame
from harness.phone.view import Item

SCROLL_SHARE = 0.7
"""How much of a list one Scroll moves: enough overlap that no row is skipped."""
TOUCH_SLOP = 8
"""A finger that moves fewer dp than this has touched, and not swiped."""


def check_point(frame: Frame, x: float, y: float) -> None:
    width, height = frame.size
    if not (0 <= x <= width and 0 <= y <= height):
        raise InvalidAction(f"({x}, {y}) is off the screen, which is {width} by {height} pixels.")


def target(frame: Frame, element: int) -> Item | None:
    """What the element stands for; None for a toast, or outside our apps."""
    if not 0 <= element < len(frame.targets):
        last = len(frame.targets) - 1
        raise InvalidAction(f"There is no element {element}; this screen has 0 to {last}.")
    return frame.targets[element]


def scroller(frame: Frame, scroll: Scroll) -> Item | None:
    """The list or carousel that moves, or None where there is no more on that side."""
    if scroll.element is None:
        return frame.main_scroller(scroll.direction)
    item = target(frame, scroll.element)
    while item and not (item in frame.offsets and frame.can_scroll(item, scroll.direction)):
        item = item.scroller
    return item


def key_name(key: Key) -> str:
    if (name := key.name.strip().casefold()) not in KEYS:
        raise InvalidAction(f"There is no key {name!r}. The keys are: {', '.join(KEYS)}.")
    return name
