"""A chart of several runs' scores against what each spent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import floor, log10

from harness.report.markup import Html, h
from harness.report.story import shorten
from harness.scoring.metrics import Estimate

_LEFT, _TOP, _WIDTH, _HEIGHT = 52, 14, 520, 220
_LETTER, _LINE = 6.6, 14
"""About the room that a label takes."""
_SHIFTS = sorted(range(-30, 31, 2), key=abs)


@dataclass(frozen=True)
class Point:
    name: str
    spent: float
    score: Estimate
    privileged: bool


def tradeoff(points: Sequence[Point], across: str, up: str) -> Html:
    step = _round_step(max(point.spent for point in points) * 1.15 / 4)
    most, bottom = 4 * step, _y(0)
    grid = [
        (
            h("line.grid", x1=_LEFT, x2=_x(1), y1=_y(n / 4), y2=_y(n / 4)),
            h("text", f"{n / 4:.0%}", x=_LEFT - 8, y=_y(n / 4) + 4, text_anchor="end"),
            h("text", f"{n * step:g}", x=_x(n / 4), y=bottom + 18, text_anchor="middle"),
        )
        for n in range(5)
    ]
    return h(
        "svg.chart.tradeoff",
        grid,
        h("text", across, x=_x(0.5), y=bottom + 36, text_anchor="middle"),
        h("text", up, transform=f"translate(10 {_y(0.5)}) rotate(-90)", text_anchor="middle"),
        (
            h(
                "line.span",
                x1=(x := _x(p.spent / most)),
                x2=x,
                y1=_y(p.score.low),
                y2=_y(p.score.high),
            )
            for p in points
        ),
        _marks(points, most),
        viewBox="0 0 590 278",
        role="img",
        aria_label=f"{up} against {across.lower()}",
    )


def _marks(points: Sequence[Point], most: float) -> Iterator[Html]:
    taken: list[tuple[float, float, float]] = []
    for point in points:
        x, y, name = _x(point.spent / most), _y(point.score.value), shorten(point.name, 24)
        width = len(name) * _LETTER
        flipped = x + 9 + width > _x(1)
        left = x - 9 - width if flipped else x + 9
        heights = (y + shift for shift in _SHIFTS if 8 < y + shift <= _y(0))
        free = (
            height
            for height in heights
            if not any(
                abs(height - at) < _LINE - 1 and left < b and a < left + width for a, b, at in taken
            )
        )
        label = None
        # In a crowd, a name that finds no room shows when the dot is pointed at.
        if (height := next(free, None)) is not None:
            taken.append((left, left + width, height))
            place = {"x": x - 9, "text_anchor": "end"} if flipped else {"x": left}
            label = h("text.name", name, y=height + 4, **place)
        yield h(
            "g.scripted" if point.privileged else "g.agent",
            h(
                "title",
                f"{shorten(point.name, 80)}: {point.score.value or 0:.1%} at {point.spent:.3g}",
            ),
            h("circle", cx=x, cy=y, r=4.5),
            label,
        )


def _round_step(least: float) -> float:
    unit = 10.0 ** floor(log10(least := max(least, 1e-9)))
    return next(n * unit for n in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 20) if n * unit >= least)


def _x(share: float) -> float:
    return round(_LEFT + share * _WIDTH, 1)


def _y(share: float | None) -> float:
    return round(_TOP + (1 - (share or 0)) * _HEIGHT, 1)
