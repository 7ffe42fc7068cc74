"""The screen's fixed measures, in dp, and rectangles."""

from collections.abc import Sequence
from typing import TypeAlias

WIDTH, HEIGHT = 360, 800
STATUS_BAR, NAVIGATION_BAR, KEYBOARD = 30, 20, 224

Rect: TypeAlias = tuple[float, float, float, float]
"""Left, top, right, bottom."""

Layout: TypeAlias = Sequence[Sequence[float]]
"""For each node in pre-order, with nothing scrolled: left, top, right, bottom and one more number.

That number is how far a list or carousel can scroll, or the share of a text that is legible.
"""


def app_area(keyboard: bool) -> Rect:
    return 0, STATUS_BAR, WIDTH, HEIGHT - NAVIGATION_BAR - (KEYBOARD if keyboard else 0)


def contains(rect: Rect, x: float, y: float) -> bool:
    return rect[0] <= x < rect[2] and rect[1] <= y < rect[3]


def area(rect: Rect) -> float:
    return (rect[2] - rect[0]) * (rect[3] - rect[1])
