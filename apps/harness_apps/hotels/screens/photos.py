"""Flat pictures of hotels, on a canvas 360 by 200."""

from collections.abc import Callable
from random import Random
from typing import Unpack

from harness.sdk import ui


def Photo(
    view: str, name: str, hue: int, *overlays: ui.Child, **props: Unpack[ui.Props]
) -> ui.Node:
    """One of VIEWS. The name decides its details."""
    picture = ui.Drawing(
        (360, 200),
        lambda: VIEWS[view](Random(name), hue),
        at=(0, 0, 0, 0),
        width="100%",
        height="100%",
    )
    return ui.Column(picture, overlays, **ui.Props(radius=18, clip=True) | props)


def _box(x: float, y: float, width: float, height: float, fill: str, radius: int = 0) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def _skyline(rng: Random) -> str:
    sky, far = rng.choice(
        (
            ("#cfe8f7", "#aecfe6"),
            ("#fde0c8", "#efbfa8"),
            ("#e3d9f5", "#c5b7e3"),
            ("#34406b", "#465485"),
        )
    )
    towers = "".join(_box(x, rng.randrange(70, 140), 34, 140, far) for x in range(-8, 360, 38))
    return _box(0, 0, 360, 200, sky) + _disc(rng.choice((48, 310)), 44, 19, "#fff3c9") + towers


def _exterior(rng: Random, hue: int) -> str:
    backdrop, bays, floors = _skyline(rng), rng.choice((5, 7, 7, 9)), rng.randint(3, 5)
    width, top, trim = bays * 22 + 14, 148 - floors * 22, f"hsl({hue},38%,32%)"
    left = 180 - width / 2
    windows = "".join(
        _box(
            left + 12 + bay * 22,
            top + 9 + floor * 22,
            12,
            14,
            rng.choice(("#ffe9a8", "#f4fafd", "#f4fafd")),
            2,
        )
        for bay in range(bays)
        for floor in range(floors)
    )
    trees = "".join(
        _box(x - 2, 160, 4, 26, "#6b4a35") + _disc(x, 152, 17, "#4c9368")
        for x in (left - 26, left + width + 26)
    )
    return (
        backdrop
        + _box(left, top, width, 190 - top, f"hsl({hue},42%,62%)")
        + _box(left - 6, top - 8, width + 12, 10, trim, 3)
        + windows
        + _box(166, 162, 28, 24, "#ffe9a8")
        + _box(152, 154, 56, 10, trim, 5)
        + trees
        + _box(0, 184, 360, 16, "#d9d2ca")
    )


def _bedroom(rng: Random, hue: int) -> str:
    cloth = f"hsl({(hue + rng.randrange(120)) % 360},42%,48%)"
    return "".join(
        (
            _box(0, 0, 360, 200, f"hsl({hue},32%,88%)"),
            _box(0, 160, 360, 40, "#c9a582"),
            _box(272, 30, 64, 96, "#cfe8f7", 3),
            _box(262, 24, 16, 116, cloth, 3),
            _box(330, 24, 16, 116, cloth, 3),
            _box(135, 26, 60, 36, "#fff", 2),
            _disc(165, 44, 11, cloth),
            _box(90, 76, 150, 70, "#7a5642", 10),
            _box(104, 98, 56, 24, "#fff", 9),
            _box(170, 98, 56, 24, "#fff", 9),
            _box(80, 118, 170, 58, "#fbf8f4", 9),
            _box(80, 140, 170, 36, cloth, 6),
            _box(30, 132, 40, 38, "#7a5642", 3),
            _box(48, 112, 4, 20, "#4a3a33"),
            _box(37, 94, 26, 21, "#ffe08a", 6),
        )
    )


def _terrace(rng: Random, hue: int) -> str:
    shades = "".join(
        _box(x - 1, 104, 3, 56, "#6b4a35")
        + f'<path fill="hsl({hue},60%,56%)" d="M{x - 42} 108q42-44 84 0z"/>'
        + _box(x - 22, 148, 44, 6, "#fff", 3)
        + _box(x - 38, 152, 11, 24, "#7a5642", 3)
        + _box(x + 27, 152, 11, 24, "#7a5642", 3)
        for x in (70, 180, 290)
    )
    return (
        _skyline(rng)
        + _box(0, 128, 360, 16, "#4c9368", 8)
        + _box(0, 140, 360, 60, "#e3c9a8")
        + shades
    )


VIEWS: dict[str, Callable[[Random, int], str]] = {
    "Exterior": _exterior,
    "Bedroom": _bedroom,
    "Terrace": _terrace,
}
