"""The on-screen keyboard: its keys, where they are and how they look."""

from functools import cache
from html import escape
from typing import Literal

from harness.phone.geometry import KEYBOARD, WIDTH, Rect, app_area, contains
from harness.ui.assets import icon_shapes

Mode = Literal["lower", "upper", "symbols", "numbers"]

_LETTERS = ("q w e r t y u i o p", "a s d f g h j k l", "upper z x c v b n m backspace")
_ROWS: dict[Mode, tuple[str, ...]] = {
    "lower": (*_LETTERS, "symbols , space . enter"),
    "upper": (
        *(row.upper() for row in _LETTERS[:2]),
        "lower Z X C V B N M backspace",
        "symbols , space . enter",
    ),
    "symbols": (
        "1 2 3 4 5 6 7 8 9 0",
        "@ # $ _ & - + ( ) /",
        "% * \" ' : ; ! ? backspace",
        "letters , space . enter",
    ),
    "numbers": ("1 2 3 -", "4 5 6 space", "7 8 9 backspace", ", 0 . enter"),
}
MODE_KEYS: dict[str, Mode] = {
    "upper": "upper",
    "lower": "lower",
    "letters": "lower",
    "symbols": "symbols",
}
_ICONS = {
    "upper": "arrow-big-up",
    "lower": "arrow-big-up-dash",
    "backspace": "delete",
    "enter": "corner-down-left",
}
_CAPTIONS = {"symbols": "?123", "letters": "ABC", "space": ""}
_ROW_HEIGHT = (KEYBOARD - 8) / 4


def key_at(mode: Mode, x: float, y: float) -> str | None:
    top = app_area(keyboard=True)[3]
    return next((key for key, rect in _keys(mode) if contains(rect, x, y - top)), None)


@cache
def keyboard_html(mode: Mode) -> str:
    keys = []
    for key, (left, top, right, _) in _keys(mode):
        face = escape(_CAPTIONS.get(key, key))
        if key in _ICONS:
            face = f'<svg viewBox="0 0 24 24" fill="none">{icon_shapes(_ICONS[key])}</svg>'
        look = "go" if key == "enter" else "tool" if len(key) > 1 and key != "space" else ""
        place = f"left:{left + 2.5:g}px;top:{top + 4:g}px;width:{right - left - 5:g}px"
        keys.append(f'<b class="{look}" style="{place}">{face}</b>')
    return f'<div class="keyboard" style="height:{KEYBOARD}px">{"".join(keys)}</div>'


@cache
def _keys(mode: Mode) -> list[tuple[str, Rect]]:
    unit, keys = (WIDTH - 6) / 10, []
    for number, row in enumerate(_ROWS[mode]):
        names = row.split()
        widths = [unit * _units(name, mode) for name in names]
        left, top = (WIDTH - sum(widths)) / 2, 6 + number * _ROW_HEIGHT
        for name, width in zip(names, widths, strict=True):
            keys.append((name, (left, top, left + width, top + _ROW_HEIGHT)))
            left += width
    return keys


def _units(key: str, mode: Mode) -> float:
    if mode == "numbers":
        return 2.5
    return 5 if key == "space" else 1.5 if len(key) > 1 else 1
