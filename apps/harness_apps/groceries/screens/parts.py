"""Pieces that several of Basketry's screens show."""

from collections.abc import Callable, Sequence

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    LINE,
    BottomNav,
    Button,
    Card,
    Center,
    Do,
    Effect,
    Emoji,
    Go,
    ListRow,
    Node,
    Note,
    Pair,
    Screen,
    Stepper,
    Text,
    money,
)
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import AISLES, ITEMS, MOST_PER_LINE, Item
from harness_apps.groceries.screens import aisles, checkout, lists, orders
from harness_apps.groceries.state import BASKET, Line

PAPER, FOREST = "#ffffff", "#1f4d2a"


def tabs(current: Screen) -> Node:
    return BottomNav(
        current,
        ("store", "Aisles", aisles.Home()),
        ("list-checks", "Lists", lists.Lists()),
        ("truck", "Orders", orders.Orders()),
        pill=True,
    )


def basket_button(world: World) -> Node:
    total = money(commands.bill(commands.basket_lines(world))["Groceries"])
    return Button(
        total,
        Go(checkout.Basket()),
        icon="shopping-basket",
        label="Basket",
        height=38,
        pad=(0, 12),
        margin=(0, 8, 0, 0),
        bg=FOREST,
        size=14,
    )


def picture(item: Item, size: int) -> Node:
    return Center(
        Emoji(item.emoji, size=size * 0.62),
        width=size,
        height=size,
        radius=size,
        bg=f"hsl({AISLES[item.aisle][1]},60%,92%)",
    )


def counter(world: World, item: str, quantity: int, change: Callable[[int], Effect]) -> Node:
    """An Add button, which becomes a stepper."""
    if quantity:
        return Stepper(item, quantity, change, 0, MOST_PER_LINE)
    if commands.is_out(world, item):
        return Center(Note("Out of stock", color=DANGER, weight=700), width=100, height=38)
    return Button(
        "Add",
        change(1),
        look="tonal",
        icon="plus",
        label=f"Add {item}",
        width=100,
        height=38,
        pad=0,
    )


def basket_counter(world: World, item: str) -> Node:
    held = world[BASKET].first(item=item)
    return counter(
        world,
        item,
        held.quantity if held else 0,
        lambda count: Do(commands.put_in_basket, item, count),
    )


def tile(world: World, item: Item) -> Node:
    about = Center(
        picture(item, 64),
        Text(item.name, size=14, weight=700, center=True, lines=2, height=38),
        Note(f"{money(item.cents)} · {item.unit}", size=12.5),
        on_tap=Go(aisles.ItemSheet(item.name)),
        gap=3,
    )
    return Center(
        about,
        basket_counter(world, item.name),
        pad=(10, 6),
        gap=6,
        radius=20,
        bg=PAPER,
        border=LINE,
    )


def item_row(world: World, name: str, trail: Node) -> Node:
    item = ITEMS[name]
    note = "Unavailable" if commands.is_out(world, name) else f"{money(item.cents)} · {item.unit}"
    return ListRow(name, note, lead=picture(item, 42), trail=trail, pad=(7, 0), gap=10)


def totals(lines: Sequence[Line]) -> Node:
    amounts = commands.bill(lines)
    return Card(
        (Pair(name, money(cents)) for name, cents in amounts.items()),
        Pair("Total", money(sum(amounts.values())), size=16, weight=800),
        bg=PAPER,
        margin=(10, 0),
    )
