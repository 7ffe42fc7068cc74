"""The city, drawn."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Unpack

from harness.ui import ACCENT, Drawing, Node, Props
from harness_apps.shared.city import Spot

_PALETTES = {
    False: ("#eef0ec", "#e2e4e1", "#c4e6c0", "#a9d3f2", "#ffffff", "#fbe3a4"),
    True: ("#20242b", "#282d36", "#1f3a2e", "#16293f", "#3a414d", "#5b5745"),
}


def CityMap(
    spots: Sequence[Spot], *, route: bool = False, dark: bool = False, **props: Unpack[Props]
) -> Node:
    """Frames the spots and pins them; with `route`, joins them along the streets. Give a `height`."""
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    height = props.get("height")
    shape = height / 360 if isinstance(height, int) else 1
    wide = max(320, (max(xs) - min(xs)) * 1.4, (max(ys) - min(ys)) * 1.5 / shape)
    box = (
        (min(xs) + max(xs) - wide) / 2,
        (min(ys) + max(ys) - wide * shape) / 2,
        wide,
        wide * shape,
    )
    return Drawing(box, lambda: streets_svg(dark) + _marks(spots, route, wide / 360), **props)


@cache
def streets_svg(dark: bool = False) -> str:
    """The base map. Streets run every 50 units, through every spot."""
    land, block, park, water, street, avenue = _PALETTES[dark]
    rng, lines = Random("map"), range(-800, 1801, 50)
    cells = [(rng.randrange(-6, 26) * 50, rng.randrange(-6, 26) * 50) for _ in range(330)]
    blocks = "".join(f"M{x + 8} {y + 8}h{rng.choice((16, 34))}v34H{x + 8}z" for x, y in cells[40:])
    parks = "".join(f"M{x} {y}h{rng.choice((50, 100))}v50H{x}z" for x, y in cells[:40])
    grid = "".join(f"M{at} -800V1800M-800 {at}H1800" for at in lines)
    avenues = "".join(f"M{at} -800V1800M-800 {at + 100}H1800" for at in lines[3::7])
    return (
        f'<path fill="{land}" d="M-3000 -3000H4000V4000H-3000z"/><path fill="{block}" d="{blocks}"/>'
        f'<path fill="{park}" d="{parks}"/>'
        f'<g fill="none"><path stroke="{street}" stroke-width="5" d="{grid}"/>'
        f'<path stroke="{water}" stroke-width="30" d="M-800 180C100 420 250 240 420 470S640 740 940 830"/>'
        f'<path stroke="{avenue}" stroke-width="8" d="{avenues}"/></g>'
        f'<path fill="{water}" d="M1100 -3000V0C880 260 980 560 880 800S700 1020 520 1200V4000H4000V-3000z"/>'
    )


def _marks(spots: Sequence[Spot], route: bool, unit: float) -> str:
    path = f"M{spots[0].x} {spots[0].y}" + "".join(f"H{spot.x}V{spot.y}" for spot in spots[1:])
    stroke = f'stroke="{ACCENT}" stroke-width="{4 * unit}" stroke-linejoin="round"'
    line = f'<path d="{path}" fill="none" {stroke}/>'
    pins = "".join(
        f'<circle cx="{spot.x}" cy="{spot.y}" r="{7 * unit}" stroke-width="{3.5 * unit}" '
        + (
            f'fill="#fff" stroke="{ACCENT}"/>'
            if route and not i
            else f'fill="{ACCENT}" stroke="#fff"/>'
        )
        for i, spot in enumerate(spots)
    )
    return line * route + pins
