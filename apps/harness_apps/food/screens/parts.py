"""Pieces that several of Forkful's screens show."""

from collections.abc import Sequence

from harness.sdk import World
from harness.ui import (
    BottomBar,
    BottomNav,
    Button,
    Center,
    Child,
    Column,
    Emoji,
    Go,
    Node,
    Pair,
    Row,
    Screen,
    money,
    plural,
)
from harness_apps.food.catalogue import CUISINES, Restaurant
from harness_apps.food.commands import bill, cart_lines
from harness_apps.food.screens import browse, checkout, orders
from harness_apps.food.state import CART, Line


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("house", "Home", browse.Home()),
        ("search", "Search", browse.Search()),
        ("heart", "Saved", browse.Saved()),
        ("receipt-text", "Orders", orders.Orders()),
    )


def cart_bar(world: World) -> Node | None:
    if (first := world[CART].first()) is None:
        return None
    lines = cart_lines(world)
    count = plural(sum(line.quantity for line in lines), "item")
    subtotal = money(bill(first.restaurant, lines, 0)["Subtotal"])
    button = Button(
        "View cart", Go(checkout.Checkout()), icon="shopping-bag", detail=f"{count} · {subtotal}"
    )
    return BottomBar(button)


def table_photo(place: Restaurant, height: int, *overlays: Child, radius: int = 14) -> Node:
    """Three plates on a tablecloth."""
    lead = CUISINES[place.cuisine]
    left, right = [e for e in dict.fromkeys(dish.emoji for dish in place.menu[::-1]) if e != lead][
        :2
    ]
    cloth = (
        "repeating-linear-gradient(90deg,#ffffff1f 0 18px,#0000 18px 36px),"
        "repeating-linear-gradient(#ffffff1f 0 18px,#0000 18px 36px),"
        f"linear-gradient(135deg,hsl({place.hue},62%,58%),hsl({place.hue + 18},60%,42%))"
    )
    plates = [
        _plate(left, height * 0.5, 22),
        _plate(lead, height * 0.82, 0),
        _plate(right, height * 0.5, -22),
    ]
    return Row(
        plates, overlays, height=height, gap=8, justify="center", bg=cloth, radius=radius, clip=True
    )


def totals(restaurant: str, lines: Sequence[Line], tip: int) -> Node:
    amounts = bill(restaurant, lines, tip)
    return Column(
        (Pair(name, money(cents)) for name, cents in amounts.items()),
        Pair("Total", money(sum(amounts.values())), size=16, weight=700),
        gap=7,
    )


def _plate(emoji: str, size: float, drop: int) -> Node:
    return Center(
        Emoji(emoji, size=size * 0.58),
        width=size,
        height=size,
        radius=100,
        bg="radial-gradient(#fff 56%,#ece7e0 58%,#fff 64%)",
        css=f"box-shadow:0 4px 8px #0004;top:{drop}px",
    )
