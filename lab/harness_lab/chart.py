"""An A/B test as a picture: a panel for each app and rate, and in it a row for each arm."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from harness_lab.experiment import Outcome
from harness_lab.rates import RATES, figure

_INK, _MUTED, _LINE = "#17181c", "#666a73", "#e4e5e9"
_KINDS = {
    "first arm": _INK,
    "higher": "#0b72b9",
    "lower": "#d2570b",
    "no clear difference": "#7a7f89",
}
_MEANINGS = {
    ("video", "cart_rate"): "watchlist adds per click",
    ("video", "purchase_rate"): "rentals per visit",
}
_COLUMNS = 3


def draw(outcomes: Sequence[Outcome], caption: str, path: Path) -> None:
    panels = [list(own) for _, own in groupby(outcomes, lambda o: (o.app, o.rate))]
    rows = -(-len(panels) // _COLUMNS)
    height = 1.15 + rows * (0.95 + 0.36 * len(panels[0]))
    with matplotlib.rc_context({"font.size": 10, "text.parse_math": False}):
        picture = Figure(figsize=(11.5, height), dpi=140, layout="constrained")
        picture.get_layout_engine().set(  # type: ignore[union-attr, call-arg]
            rect=(0.01, 0.01, 0.98, 0.99 - 1 / height), wspace=0.06, hspace=0.14
        )
        for number, panel in enumerate(panels):
            _panel(picture.add_subplot(rows, _COLUMNS, number + 1), panel, number % _COLUMNS == 0)
        title = f"Each arm against {_short(panels[0][0].arm)}"
        picture.text(0.015, 1 - 0.38 / height, title, size=16, weight="bold", color=_INK)
        picture.text(0.015, 1 - 0.68 / height, caption, color=_MUTED)
        keys = [Line2D([], [], color=c, marker="o", label=kind) for kind, c in _KINDS.items()]
        picture.legend(
            handles=keys,
            loc="center right",
            bbox_to_anchor=(0.99, 1 - 0.32 / height),
            ncols=len(keys),
            frameon=False,
            handlelength=1.6,
            columnspacing=1.2,
        )
        picture.savefig(path, facecolor="white")


def _panel(axes: Axes, arms: Sequence[Outcome], labelled: bool) -> None:
    app, key = arms[0].app, arms[0].rate
    axes.set_title(
        f"{app.title()}: {RATES[key].name.lower()}", loc="left", size=11, weight="bold", pad=19
    )
    meaning = _MEANINGS.get((app, key), RATES[key].meaning)
    above = {"xycoords": "axes fraction", "textcoords": "offset points"}
    axes.annotate(meaning, (0, 1), (0, 5), color=_MUTED, size=9, **above)  # type: ignore[arg-type]
    if (first := arms[0].estimate.value) is not None:
        axes.axvline(first, color=_MUTED, linewidth=0.8, linestyle=(0, (3, 3)))
    for row, arm in enumerate(arms):
        found, color = arm.estimate, _KINDS[_kind(arm)]
        if found.low is not None and found.high is not None:
            axes.plot((found.low, found.high), (row, row), color=color, linewidth=2)
        if found.value is not None:
            axes.plot(found.value, row, "o", color=color, markersize=7)
        beside = axes.get_yaxis_transform()
        axes.text(1.02, row, figure(key, found.value), transform=beside, va="center", color=color)
    axes.set_yticks(range(len(arms)), [_short(arm.arm) if labelled else "" for arm in arms])
    axes.set_ylim(len(arms) - 0.45, -0.55)
    axes.margins(x=0.08)
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=(1, 2, 5, 10)))
    if key != "rating":
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:.3g}%")
    if all(arm.estimate.value is None for arm in arms):
        axes.set_xticks([])
    axes.tick_params(length=0, labelcolor=_INK, pad=6)
    axes.tick_params(axis="x", labelcolor=_MUTED, labelsize=9)
    axes.grid(axis="x", color=_LINE)
    axes.set_axisbelow(True)
    for side, spine in axes.spines.items():
        spine.set(visible=side == "bottom", color=_LINE)


def _kind(arm: Outcome) -> str:
    if (gap := arm.difference) is None:
        return "first arm"
    return "no clear difference" if gap.is_noise else "higher" if (gap.value or 0) > 0 else "lower"


def _short(name: str) -> str:
    return name if len(name) <= 28 else f"…{name[-27:]}"
