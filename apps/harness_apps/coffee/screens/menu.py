"""The menu and the drink builder."""

from dataclasses import replace

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    DANGER,
    LINE,
    MUTED,
    SURFACE,
    TINT,
    Back,
    BottomBar,
    Button,
    Center,
    Chip,
    Column,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    Node,
    Note,
    Row,
    Screen,
    SearchField,
    Set,
    Stepper,
    Tabs,
    Text,
    TopBar,
    found,
    money,
)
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
from harness_apps.coffee.screens import home, parts
from harness_apps.coffee.state import Item


class MenuPage(Screen):
    group: str = GROUPS[0]
    query: str = ""

    def render(self, world: World) -> Node:
        searching = bool(self.query.strip())
        products = [
            p
            for p in MENU.values()
            if (found(self.query, p.name, p.about) if searching else p.group == self.group)
        ]
        store = Chip(
            commands.chosen_store(world) or "Choose a store",
            Go(home.Stores(picking=True)),
            icon="map-pin",
            label="Store",
            margin=(0, 10),
        )
        return Column(
            TopBar("Menu", store, back=False),
            SearchField("Search the menu", self.query, margin=(0, 16, 4, 16)),
            not searching and Tabs(GROUPS, self.group, "group"),
            List(
                Grid(2, (_tile(world, p) for p in products), gap=10)
                if products
                else Empty("search-x", "Not on the menu", "Try another word."),
                key=self.group + self.query,
                pad=(12, 16),
            ),
            parts.bag_bar(world),
            parts.tabs(self),
        )


class Builder(Screen):
    item: Item
    line_id: str = ""
    """The line of the bag that is being edited."""

    def render(self, world: World) -> Node:
        item, product = self.item, MENU[self.item.product]
        save = (Do(commands.put_in_bag, item, self.line_id), Back())
        hero = Row(
            parts.picture(item, 132, parts.CREAM),
            Column(Heading(product.name, size=23), Text(product.about, size=14), grow=True, gap=4),
            pad=(0, 16, 16, 16),
            gap=16,
            bg=TINT,
            radius=(0, 0, 28, 28),
        )
        return Column(
            TopBar(product.group, bg=TINT),
            List(
                hero,
                Column(
                    commands.is_sold_out(world, product.name, world.today)
                    and Text("Sold out today", color=DANGER, weight=600),
                    self._options()
                    if product.is_drink
                    else Note(
                        "Baked in our Old Mill kitchen, which handles wheat, milk, eggs and nuts."
                    ),
                    pad=16,
                    gap=10,
                ),
            ),
            BottomBar(
                Button(
                    "Update item" if self.line_id else "Add to bag",
                    save,
                    detail=money(commands.price(item)),
                )
            ),
        )

    def _options(self) -> list[Node]:
        item, product = self.item, MENU[self.item.product]
        sizes = (
            Center(
                Icon("cup-soda", size=18 + 4 * n),
                Text(size, weight=600, size=14),
                role="radio",
                selected=size == item.size,
                on_tap=Set(item=replace(item, size=size)),
                grow=True,
                height=64,
                gap=2,
                radius=14,
                border=ACCENT if size == item.size else LINE,
                bg=TINT if size == item.size else "",
            )
            for n, size in enumerate(SIZES)
        )
        milks = [NO_MILK] * (product.milk == NO_MILK) + list(MILKS)
        return [
            Row(sizes, gap=8),
            Heading("Milk", size=16),
            Grid(3, (_chip(milk, item, replace(item, milk=milk)) for milk in milks), gap=6),
            Heading("Syrup", size=16),
            Grid(3, (_chip(syrup, item, replace(item, syrup=syrup)) for syrup in SYRUPS), gap=6),
            Row(
                Heading("Espresso shots", size=16, grow=True),
                Stepper(
                    "shots",
                    item.shots,
                    lambda n: Set(item=replace(item, shots=n)),
                    min(product.shots, 1),
                    MOST_SHOTS,
                ),
            ),
        ]


def _chip(text: str, item: Item, changed: Item) -> Node:
    return Chip(
        text, Set(item=changed), role="radio", selected=changed == item, pad=(0, 4), radius=10
    )


def _tile(world: World, product: Product) -> Node:
    item, gone = (
        commands.standard(product.name),
        commands.is_sold_out(world, product.name, world.today),
    )
    return Center(
        parts.picture(item, 88),
        Text(product.name, weight=600, center=True),
        Note(
            "Sold out today" if gone else money(commands.price(item)),
            color=DANGER if gone else MUTED,
        ),
        on_tap=Go(Builder(item)),
        pad=(12, 6),
        gap=3,
        radius=18,
        bg=SURFACE,
    )
