"""Pieces that several of Parcelo's screens show."""

from collections.abc import Sequence
from typing import Unpack

from harness.sdk import ui
from harness_apps.shop import commands
from harness_apps.shop.catalogue import COFFEES, COLORS, PRODUCTS, Product
from harness_apps.shop.screens.drawings import drawing
from harness_apps.shop.state import Line

NAVY, LINK, DEAL = "#16202e", "#0b6a8a", "#c2182f"


def bar(title: str, *actions: ui.Child, back: bool = True) -> ui.Node:
    return ui.TopBar(title, actions, back=back, bg=NAVY, color="#ffffff")


def photo(
    product: Product, height: int, color: str = "", *, width: float | str = "100%", label: str = ""
) -> ui.Node:
    """A studio shot. Coffee stands in its bag; what comes in colors is drawn in the chosen one."""
    hue = ui.hue_of(product.name)
    if product.name in COFFEES:
        subject = ui.Center(
            ui.Center(
                ui.Emoji(product.emoji, size=height * 0.24),
                width=height * 0.36,
                height=height * 0.36,
                radius=height,
                bg="#fff8ec",
            ),
            width=height * 0.52,
            height=height * 0.76,
            radius=(2, 2, 8, 8),
            bg=f"hsl({hue},42%,38%)",
            css=f"border-top:{height // 14}px solid hsl({hue},46%,24%)",
        )
    else:
        paint = COLORS[
            color or (product.colors[hue % len(product.colors)] if product.colors else "Black")
        ]
        subject = drawing(product.name, paint, height * 0.74) or ui.Emoji(
            product.emoji, size=height * 0.56
        )
    style: ui.Props = {"height": height, "width": width, "radius": 6, "clip": True}
    if label:
        style["label"] = label
    style["bg"] = f"hsl({hue},34%,90%)"
    return ui.Center(subject, **style)


def stars(value: float, note: str = "", size: int = 13) -> ui.Node:
    icons = (
        ui.Icon("star", filled=True, size=size, color=ui.ACCENT if n <= value + 0.5 else ui.LINE)
        for n in range(1, 6)
    )
    return ui.Row(
        ui.Row(icons, label=f"{value:g} out of 5 stars"),
        ui.Text(note, size=12, color=LINK) if note else None,
        gap=5,
    )


def price(product: Product, size: int = 17) -> ui.Node:
    return ui.Row(
        ui.Text(ui.money(product.cents), size=size, weight=700),
        product.list_price > product.cents
        and ui.Note(ui.money(product.list_price), size=12, css="text-decoration:line-through"),
        gap=6,
        align="baseline",
    )


def section(title: str, *children: ui.Child, **props: Unpack[ui.Props]) -> ui.Node:
    """A white band on the grey page."""
    style: ui.Props = {"bg": ui.BACKGROUND, "pad": 14, "gap": 8}
    return ui.Column(ui.Heading(title, size=16) if title else None, children, **style | props)


def line_row(line: Line, *below: ui.Child, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.Row(
        photo(PRODUCTS[line.product], 58, line.color, width=58),
        ui.Column(
            ui.Text(line.product, size=14, weight=600),
            ui.Note(" · ".join(filter(None, (f"Qty {line.quantity}", line.variant)))),
            below,
            grow=True,
            gap=2,
        ),
        **ui.Props(gap=12) | props,
    )


def totals(lines: Sequence[Line], speed: str, wrap: str) -> ui.Node:
    amounts = commands.bill(lines, speed, wrap)
    return section(
        "Order summary",
        (ui.Pair(name, ui.money(cents)) for name, cents in amounts.items()),
        ui.Pair("Order total", ui.money(sum(amounts.values())), size=16, weight=700),
    )
