"""Pieces that several of Daily Pour's screens show."""

from collections.abc import Sequence
from typing import Unpack

from harness.sdk import ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import DESIGNS, MENU, MILKS, NO_MILK, NO_SYRUP, SIZES, SYRUPS
from harness_apps.coffee.state import Item

ROAST, CREAM, GOLD = "#3d2a1e", "#fff3e0", "#e9b35a"
_SYRUP_COLORS = dict(
    zip(SYRUPS[1:], ("#f3dfa2", "#d98a2b", "#96602f", "#b4532a", "#c4701c"), strict=True)
)


def picture(item: Item, size: int, bg: str = ui.TINT) -> ui.Node:
    art = (
        ui.Drawing((100, 100), lambda: _cup(item), width=size * 0.86, height=size * 0.86)
        if item.size
        else ui.Emoji(MENU[item.product].look, size=size * 0.56)
    )
    return ui.Center(art, width=size, height=size, radius=size, bg=bg)


def gift_card(design: str, tall: int, **props: Unpack[ui.Props]) -> ui.Node:
    emoji, color = DESIGNS[design]
    dots = "".join(
        f'<circle cx="{n * 37 % 160}" cy="{n * 53 % 100}" r="{3 + n % 4 * 2}"/>' for n in range(16)
    )
    style: ui.Props = {"height": tall, "radius": tall // 8, "bg": color, "clip": True}
    return ui.Center(
        ui.Drawing((160, 100), lambda: f'<g fill="#ffffff30">{dots}</g>', at=(0, 0, 0, 0)),
        ui.Emoji(emoji, size=tall * 0.52),
        **style | props,
    )


def totals(items: Sequence[Item], redeemed: bool) -> ui.Node:
    return ui.Column(ui.Totals(commands.bill(items, redeemed), size=17), gap=6)


def card_row(card: str, options: Sequence[str], into: str) -> ui.Node:
    picker = ui.Choose("Pay with", options, card, into)
    return ui.LinkRow("Payment", card, lead="credit-card", to=picker)


def _cup(item: Item) -> str:
    """A glass that grows with the size, and shows the shots, syrup, foam and ice in it."""
    product, top = MENU[item.product], 36 - 9 * list(SIZES).index(item.size)

    def band(upper: float, lower: float, color: str) -> str:
        wide, narrow = (17 + (88 - y) * 0.12 for y in (upper, lower))
        corners = f"M{50 - wide:g} {upper}H{50 + wide:g}L{50 + narrow:g} {lower}H{50 - narrow:g}z"
        return f'<path fill="{color}" d="{corners}"/>'

    shapes = [
        '<ellipse cx="50" cy="89" rx="25" ry="4" fill="#00000018"/>',
        band(top, 88, "#ffffff"),
        band(top + 5, 86, product.look),
    ]
    if item.shots:
        shapes.append(band(86 - 5 * item.shots, 86, "#4a2c1a"))
    if item.syrup != NO_SYRUP:
        shapes.append(band(82, 86, _SYRUP_COLORS[item.syrup]))
    if product.group == "Iced":
        shapes += [
            f'<rect x="{x}" y="{top + y}" width="11" height="11" rx="3" fill="#ffffff70"/>'
            for x, y in ((33, 9), (54, 12), (42, 23))
        ]
        shapes.append(
            f'<path d="M58 {top + 5}l5 -18" stroke="#d9603b" stroke-width="4" stroke-linecap="round"/>'
        )
    else:
        if item.milk != NO_MILK:
            shapes.append(band(top + 4, top + 13, "#fff1d9" if MILKS[item.milk] else "#fffaf0"))
        shapes.append(
            f'<path d="M43 {top - 4}q-4 -4 0 -7t0 -6M56 {top - 4}q-4 -4 0 -7t0 -6" '
            'fill="none" stroke="#b99a7c" stroke-width="2" stroke-linecap="round"/>'
        )
    return "".join(shapes)
