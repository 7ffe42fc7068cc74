"""Pieces that several of Basketry's screens show."""

from collections.abc import Callable, Sequence

from harness.sdk import World, ui
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import AISLES, ITEMS, MOST_PER_LINE, Item
from harness_apps.groceries.state import BASKET, Line

PAPER, FOREST = "#ffffff", "#1f4d2a"


def picture(item: Item, size: int) -> ui.Node:
    return ui.Center(
        ui.Emoji(item.emoji, size=size * 0.62),
        width=size,
        height=size,
        radius=size,
        bg=f"hsl({AISLES[item.aisle][1]},60%,92%)",
    )


def counter(world: World, item: str, quantity: int, change: Callable[[int], ui.Effect]) -> ui.Node:
    """An Add button, which becomes a stepper."""
    if quantity:
        return ui.Stepper(item, quantity, change, 0, MOST_PER_LINE)
    if commands.is_out(world, item):
        return ui.Center(ui.Note("Out of stock", color=ui.DANGER, weight=700), width=100, height=38)
    return ui.Button(
        "Add",
        change(1),
        look="tonal",
        icon="plus",
        label=f"Add {item}",
        width=100,
        height=38,
        pad=0,
    )


def basket_counter(world: World, item: str) -> ui.Node:
    held = world[BASKET].first(item=item)
    return counter(
        world,
        item,
        held.quantity if held else 0,
        lambda count: ui.Do(commands.put_in_basket, item, count),
    )


def item_row(world: World, name: str, trail: ui.Node) -> ui.Node:
    item = ITEMS[name]
    note = (
        "Unavailable" if commands.is_out(world, name) else f"{ui.money(item.cents)} · {item.unit}"
    )
    return ui.ListRow(name, note, lead=picture(item, 42), trail=trail, pad=(7, 0), gap=10)


def totals(lines: Sequence[Line]) -> ui.Node:
    return ui.Card(ui.Totals(commands.bill(lines), weight=800), bg=PAPER, margin=(10, 0))
