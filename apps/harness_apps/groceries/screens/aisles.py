"""Walking the aisles, and searching them."""

from harness.sdk import World
from harness.sdk.ui import (
    ACCENT,
    LINE,
    TINT,
    Button,
    Center,
    Column,
    Do,
    Emoji,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    List,
    Node,
    Note,
    Option,
    Row,
    Screen,
    SearchField,
    Set,
    Sheet,
    Text,
    TopBar,
    found,
    money,
)
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import AISLES, ITEMS
from harness_apps.groceries.screens import parts
from harness_apps.groceries.state import LISTS

_PAGE = 24
_IN_SEASON = ("Farmstand Spinach", "Heirloom Tomatoes", "Value Cucumbers", "Organic Lemons")


class Home(Screen):
    def render(self, world: World) -> Node:
        aisles = (
            Center(
                Emoji(emoji, size=42),
                Text(name, size=13, weight=800, lines=1),
                on_tap=Go(Shelf(name)),
                height=98,
                gap=6,
                radius=(44, 44, 14, 14),
                bg=f"hsl({hue},58%,88%)",
            )
            for name, (emoji, hue) in AISLES.items()
        )
        awning = Row(
            Column(grow=True, height=22, radius=(0, 0, 15, 15), bg=TINT if n % 2 else ACCENT)
            for n in range(12)
        )
        search = Row(
            Icon("search", size=19),
            Note("Search groceries", size=15),
            on_tap=Go(Shelf()),
            height=46,
            pad=(0, 14),
            gap=10,
            radius=16,
            bg=parts.PAPER,
            border=LINE,
        )
        return Column(
            TopBar("Basketry", parts.basket_button(world), back=False, color=parts.FOREST),
            awning,
            List(
                search,
                Grid(3, aisles, gap=8),
                Column(
                    Heading("Fresh this week"), Note("Delivery is free on orders of $35 or more")
                ),
                Grid(2, (parts.tile(world, ITEMS[name]) for name in _IN_SEASON), gap=8),
                pad=14,
                gap=14,
            ),
            parts.tabs(self),
        )


class Shelf(Screen):
    aisle: str = ""
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> Node:
        # A search covers the whole store, whichever aisle it starts from.
        aisle = "" if self.query.strip() else self.aisle
        items = [
            i
            for i in ITEMS.values()
            if aisle in ("", i.aisle) and found(self.query, i.name, i.aisle)
        ]
        return Column(
            TopBar(aisle or "All aisles", parts.basket_button(world)),
            SearchField(
                "Search groceries",
                self.query,
                autofocus=not self.aisle,
                radius=16,
                margin=(0, 14, 8, 14),
            ),
            List(
                Grid(2, (parts.tile(world, item) for item in items[: self.shown]), gap=8)
                if items
                else Empty("carrot", "Not on our shelves", "Try a simpler word."),
                len(items) > self.shown
                and Button("Show more", Set(shown=self.shown + _PAGE), look="outline"),
                key=self.query,
                pad=(4, 14, 14, 14),
                gap=10,
            ),
        )


class ItemSheet(Screen):
    overlay = True
    name: str

    def render(self, world: World) -> Node:
        item = ITEMS[self.name]
        lists = [
            Option(
                held.name,
                Do(commands.toggle_on_list, held.id, item.name),
                item.name in held.items,
                role="checkbox",
                pad=(8, 0),
            )
            for held in world[LISTS]
        ]
        return Sheet(
            item.name,
            Row(
                parts.picture(item, 96),
                Column(
                    Heading(money(item.cents), size=26),
                    Note(f"{item.unit} · {item.aisle}"),
                    parts.basket_counter(world, item.name),
                    gap=4,
                ),
                gap=18,
            ),
            [Heading("Keep it on a list", size=16, pad=(16, 0, 4, 0)), lists] if lists else None,
        )
