"""Photos, drawn in flat shapes on a square 100 wide."""

from typing import Unpack

from harness.sdk import ui
from harness_apps.social.catalogue import FILTERS, ORIGINAL
from harness_apps.social.state import Picture


def photo(picture: Picture, filter: str = ORIGINAL, **props: Unpack[ui.Props]) -> ui.Node:
    """Give a `height`."""
    return ui.Drawing((100, 100), lambda: _svg(picture, filter), **props)


def _svg(picture: Picture, filter: str) -> str:
    hue = ui.hue_of(picture.title)
    x, y, size = (30, 30, 40) if picture.scene == "Table" else (24 + hue % 22, 50, 32)
    subject = f'<g transform="translate({x} {y}) scale({size / 36:.2f})">{ui.emoji_shapes(picture.emoji)}</g>'
    wash = _band(0, FILTERS[filter]) if FILTERS[filter] else ""
    return _SCENES[picture.scene](hue) + subject + wash


def _band(top: int, color: str) -> str:
    return _shape(f"M0 {top}H100V100H0z", color)


def _shape(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def _disc(x: int, y: int, radius: int, color: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>'


def _sunset(hue: int) -> str:
    sky = _band(0, f"hsl({300 + hue % 50},50%,58%)") + _band(22, "#f2836b") + _band(40, "#fbb468")
    sea = _band(60, "#3c4f8a") + _shape("M56 64h28v2H56zM61 69h18v2H61zM66 74h9v2h-9z", "#ffd98a")
    return sky + _disc(70, 56, 15, "#ffe9a8") + sea


def _skyline(hue: int) -> str:
    towers = [(x, 22 + (hue + x * 7) % 30) for x in range(0, 100, 17)]
    walls = "".join(f"M{x} {top}h15V80H{x}z" for x, top in towers)
    windows = "".join(
        f"M{x + dx} {y}h3v3h-3z"
        for x, top in towers
        for y in range(top + 4, 72, 8)
        for dx in (3, 9)
    )
    return (
        _band(0, "#a9d8f5")
        + _disc(82, 18, 8, "#fff6d6")
        + _shape(walls, f"hsl({200 + hue % 60},30%,42%)")
        + _shape(windows, "#ffe7a3")
        + _band(78, "#5b6170")
    )


def _park(hue: int) -> str:
    hills = _disc(15, 112, 62, "#8fce72") + _disc(88, 120, 66, f"hsl({95 + hue % 40},45%,50%)")
    tree = _shape("M80 40h4v24h-4z", "#7a5237") + _disc(82, 35, 13, "#2f7d4a")
    return _band(0, "#c4e8fa") + _disc(18, 24, 9, "#ffe27a") + hills + tree


def _market(hue: int) -> str:
    awning = "".join(f"M{x} 0h12.5v30a6.25 6.25 0 0 1 -12.5 0z" for x in range(0, 100, 25))
    return (
        _band(0, "#f6e3c5")
        + _shape("M0 0H100V30H0z", "#ffffff")
        + _shape(awning, f"hsl({hue},62%,52%)")
        + _band(78, "#a9703f")
        + _band(84, "#8c5a30")
    )


def _peaks(hue: int) -> str:
    rock = _shape("M-10 76L30 22L56 56L74 32L112 76z", f"hsl({205 + hue % 50},24%,48%)")
    snow = _shape("M30 22l10 13l-7 -2l-4 5l-8 -4zM74 32l9 10l-8 -1l-7 -1z", "#ffffff")
    return _band(0, "#cfe7f7") + rock + snow + _band(74, "#5fa66b")


def _table(hue: int) -> str:
    cloth = "".join(f"M{at} 0h8v100h-8zM0 {at}h100v8H0z" for at in range(6, 100, 20))
    return (
        _band(0, f"hsl({hue},42%,62%)")
        + _shape(cloth, "#ffffff26")
        + _disc(51, 52, 35, "#00000022")
        + _disc(50, 50, 35, "#f1ede7")
        + _disc(50, 50, 28, "#ffffff")
    )


def _room(hue: int) -> str:
    window = _shape("M58 16h32v34H58z", "#ffffff") + _shape(
        "M60 18h13v30H60zM75 18h13v30H75z", "#b5e0f7"
    )
    frame = _shape("M12 22h18v16H12z", "#6b4a35") + _shape("M14 24h14v12H14z", "#f7cf7a")
    return _band(0, f"hsl({hue},42%,80%)") + window + frame + _band(76, "#c49a6c")


_SCENES = {
    "Sunset": _sunset,
    "Skyline": _skyline,
    "Park": _park,
    "Market": _market,
    "Peaks": _peaks,
    "Table": _table,
    "Room": _room,
}
