"""Walking the aisles, and searching them."""

from harness.sdk import World, ui
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import AISLES, ITEMS, Item
from harness_apps.groceries.screens import checkout, parts
from harness_apps.groceries.state import LISTS

_PAGE = 24
_IN_SEASON = ("Farmstand Spinach", "Heirloom Tomatoes", "Value Cucumbers", "Organic Lemons")


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        aisles = (
            ui.Center(
                ui.Emoji(emoji, size=42),
                ui.Text(name, size=13, weight=800, lines=1),
                on_tap=ui.Go(Shelf(name)),
                height=98,
                gap=6,
                radius=(44, 44, 14, 14),
                bg=f"hsl({hue},58%,88%)",
            )
            for name, (emoji, hue) in AISLES.items()
        )
        awning = ui.Row(
            ui.Column(
                grow=True, height=22, radius=(0, 0, 15, 15), bg=ui.TINT if n % 2 else ui.ACCENT
            )
            for n in range(12)
        )
        search = ui.Row(
            ui.Icon("search", size=19),
            ui.Note("Search groceries", size=15),
            on_tap=ui.Go(Shelf()),
            height=46,
            pad=(0, 14),
            gap=10,
            radius=16,
            bg=parts.PAPER,
            border=ui.LINE,
        )
        return ui.Column(
            ui.TopBar("Basketry", checkout.basket_button(world), back=False, color=parts.FOREST),
            awning,
            ui.List(
                search,
                ui.Grid(3, aisles, gap=8),
                ui.Column(
                    ui.Heading("Fresh this week"),
                    ui.Note("Delivery is free on orders of $35 or more"),
                ),
                ui.Grid(2, (tile(world, ITEMS[name]) for name in _IN_SEASON), gap=8),
                pad=14,
                gap=14,
            ),
        )


class Shelf(ui.Screen):
    aisle: str = ""
    query: str = ""
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        # A search covers the whole store, whichever aisle it starts from.
        aisle = "" if self.query.strip() else self.aisle
        items = [
            i
            for i in ITEMS.values()
            if aisle in ("", i.aisle) and ui.found(self.query, i.name, i.aisle)
        ]
        return ui.Column(
            ui.TopBar(aisle or "All aisles", checkout.basket_button(world)),
            ui.SearchField(
                "Search groceries",
                self.query,
                autofocus=not self.aisle,
                radius=16,
                margin=(0, 14, 8, 14),
            ),
            ui.List(
                ui.Grid(2, (tile(world, item) for item in items[: self.shown]), gap=8)
                if items
                else ui.Empty("carrot", "Not on our shelves", "Try a simpler word."),
                ui.ShowMore(len(items), self.shown, _PAGE, look="outline"),
                key=self.query,
                pad=(4, 14, 14, 14),
                gap=10,
            ),
        )


class ItemSheet(ui.Screen):
    overlay = True
    name: str

    def render(self, world: World) -> ui.Node:
        item = ITEMS[self.name]
        lists = [
            ui.Option(
                held.name,
                ui.Do(commands.toggle_on_list, held.id, item.name),
                item.name in held.items,
                role="checkbox",
                pad=(8, 0),
            )
            for held in world[LISTS]
        ]
        return ui.Sheet(
            item.name,
            ui.Row(
                parts.picture(item, 96),
                ui.Column(
                    ui.Text(ui.money(item.cents), size=26, weight=800),
                    ui.Note(f"{item.unit} · {item.aisle}"),
                    parts.basket_counter(world, item.name),
                    gap=4,
                ),
                gap=18,
            ),
            [ui.Heading("Keep it on a list", size=16, pad=(16, 0, 4, 0)), lists] if lists else None,
        )


def tile(world: World, item: Item) -> ui.Node:
    about = ui.Center(
        parts.picture(item, 64),
        ui.Text(item.name, size=14, weight=700, center=True, lines=2, height=38),
        ui.Note(f"{ui.money(item.cents)} · {item.unit}", size=12.5),
        on_tap=ui.Go(ItemSheet(item.name)),
        gap=3,
    )
    return ui.Center(
        about,
        parts.basket_counter(world, item.name),
        pad=(10, 6),
        gap=6,
        radius=20,
        bg=parts.PAPER,
        border=ui.LINE,
    )
