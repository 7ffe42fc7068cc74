"""Pieces that several of Forkful's screens show."""

from collections.abc import Sequence

from harness.sdk import ui
from harness_apps.food.catalogue import CUISINES, Restaurant
from harness_apps.food.commands import bill
from harness_apps.food.state import Line


def table_photo(place: Restaurant, height: int, *overlays: ui.Child, radius: int = 14) -> ui.Node:
    """Three plates on a tablecloth."""
    lead = CUISINES[place.cuisine]
    left, right = [e for e in dict.fromkeys(dish.emoji for dish in place.menu[::-1]) if e != lead][
        :2
    ]
    stripes = "".join(f"M{at} 0h18v216h-18zM0 {at}v18h432v-18z" for at in range(0, 432, 36))
    checks = f'<path fill="#ffffff24" fill-rule="evenodd" d="{stripes}"/>'
    cloth = ui.Drawing((432, 216), lambda: checks, at=(0, 0, 0, 0))
    plates = [
        _plate(left, height * 0.5, 22),
        _plate(lead, height * 0.82, 0),
        _plate(right, height * 0.5, -22),
    ]
    return ui.Row(
        cloth,
        plates,
        overlays,
        height=height,
        gap=8,
        justify="center",
        bg=f"hsl({place.hue},55%,50%)",
        radius=radius,
        clip=True,
    )


def totals(restaurant: str, lines: Sequence[Line], tip: int) -> ui.Node:
    return ui.Column(ui.Totals(bill(restaurant, lines, tip)), gap=7)


def _plate(emoji: str, size: float, drop: int) -> ui.Node:
    return ui.Center(
        ui.Emoji(emoji, size=size * 0.58),
        width=size,
        height=size,
        radius=100,
        bg="#ffffff",
        css=f"box-shadow:inset 0 0 0 {size / 12:.0f}px #f1ede7,0 4px 0 #00000026;top:{drop}px",
    )
