"""The city, drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Unpack

from harness.sdk import ui
from harness_apps.shared import city
from harness_apps.shared.city import Spot

_PALETTES = {
    False: ("#eef0ec", "#e2e4e1", "#c4e6c0", "#a9d3f2", "#ffffff", "#fbe3a4"),
    True: ("#20242b", "#282d36", "#1f3a2e", "#16293f", "#3a414d", "#5b5745"),
}


_STREET_AT = {spot.y: spot.address.partition(" ")[2] for spot in city.HOMES}
_DISTRICT_AT = {
    (x, y): Spot("", "", "", x, y).district for x in (175, 500, 800) for y in (175, 475, 825)
}


@dataclass(frozen=True)
class Viewport:
    """The part of the city that a map 360 dp wide shows."""

    x: float
    y: float
    wide: float
    height: int
    """In dp, where the others are in the city's units."""

    @classmethod
    def around(cls, spots: Sequence[Spot], height: int) -> "Viewport":
        xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
        wide = max(320, (max(xs) - min(xs)) * 1.4, (max(ys) - min(ys)) * 1.5 * 360 / height)
        return cls((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, wide, height)

    @property
    def unit(self) -> float:
        return self.wide / 360

    @property
    def box(self) -> tuple[float, float, float, float]:
        tall = self.height * self.unit
        return self.x - self.wide / 2, self.y - tall / 2, self.wide, tall

    def project(self, spot: Spot) -> tuple[float, float]:
        """In dp from the map's left and top."""
        left, top, _, _ = self.box
        return round((spot.x - left) / self.unit), round((spot.y - top) / self.unit)

    def svg(self, dark: bool = False) -> str:
        """The base map with its names, which stay the same size at any zoom."""
        unit, ink = self.unit, "#8d96a5" if dark else "#7b838c"
        every = 50 * max(1, round(unit * 1.1))
        streets = "".join(
            f'<text x="{self.x + (70 if y // every % 2 else -90) * unit:g}" '
            f'y="{y + 3 * unit:g}">{name}</text>'
            for y, name in sorted(_STREET_AT.items())
            if y % every == 0 and unit < 2.6
        )
        districts = "".join(
            f'<text x="{x}" y="{y + 3 * unit:g}">{name.upper()}</text>'
            for (x, y), name in _DISTRICT_AT.items()
        )
        return (
            f'{streets_svg(dark)}<g fill="{ink}" text-anchor="middle" font-size="{9 * unit:g}" '
            f'stroke="{_PALETTES[dark][0]}" stroke-width="{2.5 * unit:g}" paint-order="stroke">'
            f'{streets}<g font-weight="700" letter-spacing="{unit:g}">{districts * (unit < 5)}</g></g>'
        )


def CityMap(
    spots: Sequence[Spot], *, route: bool = False, dark: bool = False, **props: Unpack[ui.Props]
) -> ui.Node:
    """Frames the spots and pins them; with `route`, joins them along the streets. Give a `height`."""
    height = props.get("height")
    view = Viewport.around(spots, height if isinstance(height, int) else 360)
    return ui.Drawing(view.box, lambda: view.svg(dark) + _marks(spots, route, view.unit), **props)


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
    stroke = f'stroke="{ui.ACCENT}" stroke-width="{4 * unit}" stroke-linejoin="round"'
    line = f'<path d="{path}" fill="none" {stroke}/>'
    pins = "".join(
        f'<circle cx="{spot.x}" cy="{spot.y}" r="{7 * unit}" stroke-width="{3.5 * unit}" '
        + (
            f'fill="#fff" stroke="{ui.ACCENT}"/>'
            if route and not i
            else f'fill="{ui.ACCENT}" stroke="#fff"/>'
        )
        for i, spot in enumerate(spots)
    )
    return line * route + pins
