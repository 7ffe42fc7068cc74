"""The menu and the drink builder."""

from dataclasses import replace

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import (
    GROUPS,
    MENU,
    MILKS,
    MOST_SHOTS,
    NO_MILK,
    SIZES,
    SYRUPS,
    Product,
)
from harness_apps.coffee.screens import orders, parts, stores
from harness_apps.coffee.state import Item


class MenuPage(ui.Screen):
    kept = ("group", "query")
    group: str = GROUPS[0]
    query: str = ""

    def render(self, world: World) -> ui.Node:
        searching = bool(self.query.strip())
        products = [
            p
            for p in MENU.values()
            if (ui.found(self.query, p.name, p.about) if searching else p.group == self.group)
        ]
        store = ui.Chip(
            commands.chosen_store(world) or "Choose a store",
            ui.Go(stores.Stores(picking=True)),
            icon="map-pin",
            label="Store",
            margin=(0, 10),
        )
        return ui.Column(
            ui.TopBar("Menu", store, back=False),
            ui.SearchField("Search the menu", self.query, margin=(0, 16, 4, 16)),
            not searching and ui.Tabs(GROUPS, self.group, "group"),
            ui.List(
                ui.Grid(2, (_tile(world, p) for p in products), gap=10)
                if products
                else ui.Empty("search-x", "Not on the menu", "Try another word."),
                key=self.group + self.query,
                pad=(12, 16),
            ),
            orders.bag_bar(world),
        )


class Builder(ui.Screen):
    item: Item
    line_id: str = ""
    """The line of the bag that is being edited."""

    def render(self, world: World) -> ui.Node:
        item, product = self.item, MENU[self.item.product]
        save = (ui.Do(commands.put_in_bag, item, self.line_id), ui.Back())
        hero = ui.Row(
            parts.picture(item, 132, parts.CREAM),
            ui.Column(
                ui.Heading(product.name, size=23), ui.Text(product.about, size=14), grow=True, gap=4
            ),
            pad=(0, 16, 16, 16),
            gap=16,
            bg=ui.TINT,
            radius=(0, 0, 28, 28),
        )
        return ui.Column(
            ui.TopBar(product.group, bg=ui.TINT),
            ui.List(
                hero,
                ui.Column(
                    commands.is_sold_out(world, product.name, world.today)
                    and ui.Text("Sold out today", color=ui.DANGER, weight=600),
                    self._options()
                    if product.is_drink
                    else ui.Note(
                        "Baked in our Old Mill kitchen, which handles wheat, milk, eggs and nuts."
                    ),
                    pad=16,
                    gap=10,
                ),
            ),
            ui.BottomBar(
                ui.Button(
                    "Update item" if self.line_id else "Add to bag",
                    save,
                    detail=ui.money(commands.price(item)),
                )
            ),
        )

    def _options(self) -> list[ui.Node]:
        item, product = self.item, MENU[self.item.product]
        sizes = (
            ui.Center(
                ui.Icon("cup-soda", size=18 + 4 * n),
                ui.Text(size, weight=600, size=14),
                role="radio",
                selected=size == item.size,
                on_tap=ui.Set(item=replace(item, size=size)),
                grow=True,
                height=64,
                gap=2,
                radius=14,
                border=ui.ACCENT if size == item.size else ui.LINE,
                bg=ui.TINT if size == item.size else "",
            )
            for n, size in enumerate(SIZES)
        )
        milks = [NO_MILK] * (product.milk == NO_MILK) + list(MILKS)
        return [
            ui.Row(sizes, gap=8),
            ui.Heading("Milk", size=16),
            ui.Grid(3, (_chip(milk, item, replace(item, milk=milk)) for milk in milks), gap=6),
            ui.Heading("Syrup", size=16),
            ui.Grid(3, (_chip(syrup, item, replace(item, syrup=syrup)) for syrup in SYRUPS), gap=6),
            ui.Row(
                ui.Heading("Espresso shots", size=16, grow=True),
                ui.Stepper(
                    "shots",
                    item.shots,
                    lambda n: ui.Set(item=replace(item, shots=n)),
                    min(product.shots, 1),
                    MOST_SHOTS,
                ),
            ),
        ]


def _chip(text: str, item: Item, changed: Item) -> ui.Node:
    return ui.Chip(
        text, ui.Set(item=changed), role="radio", selected=changed == item, pad=(0, 4), radius=10
    )


def _tile(world: World, product: Product) -> ui.Node:
    item, gone = (
        commands.standard(product.name),
        commands.is_sold_out(world, product.name, world.today),
    )
    return ui.Center(
        parts.picture(item, 88),
        ui.Text(product.name, weight=600, center=True),
        ui.Note(
            "Sold out today" if gone else ui.money(commands.price(item)),
            color=ui.DANGER if gone else ui.MUTED,
        ),
        on_tap=ui.Go(Builder(item)),
        pad=(12, 6),
        gap=3,
        radius=18,
        bg=ui.SURFACE,
    )
