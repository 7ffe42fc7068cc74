"""Shopping lists."""

from harness.sdk import World, ui
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import ITEMS
from harness_apps.groceries.screens import checkout, parts
from harness_apps.groceries.state import LISTS, Line


class Lists(ui.Screen):
    kept = ("name",)
    name: str = ""

    def render(self, world: World) -> ui.Node:
        create = (ui.Do(commands.create_list, self.name), ui.Set(name=""))
        field = ui.Field(
            "New list",
            self.name,
            "name",
            on_submit=create,
            grow=True,
            pad=12,
            radius=16,
            bg=ui.SURFACE,
        )
        listed = [
            ui.Card(
                ui.Row(
                    ui.Heading(held.name, size=17, grow=True, lines=2),
                    ui.Note(ui.plural(len(held.items), "item")),
                ),
                ui.Row((parts.picture(ITEMS[item], 40) for item in held.items[:6]), gap=6),
                shows=held,
                on_tap=ui.Go(ListPage(held.id)),
                bg=parts.PAPER,
            )
            for held in world[LISTS]
        ]
        return ui.Column(
            ui.TopBar("Lists", checkout.basket_button(world), back=False),
            ui.List(
                ui.Row(field, ui.Button("Create", create), gap=8),
                listed or ui.Empty("list-checks", "No lists yet"),
                pad=14,
                gap=10,
            ),
        )


class ListPage(ui.Screen):
    list_id: str

    def render(self, world: World) -> ui.Node:
        held = world[LISTS][self.list_id]
        delete = ui.Confirm(
            "Delete this list?",
            "Your basket stays as it is.",
            "Delete",
            (ui.Back(), ui.Do(commands.delete_list, held.id)),
        )
        rows = [
            parts.item_row(world, item, parts.basket_counter(world, item)) for item in held.items
        ]
        add_all = (
            ui.Do(commands.fill_basket, [Line(item) for item in held.items]),
            ui.Toast("Added to your basket"),
        )
        return ui.Column(
            ui.TopBar(held.name, checkout.basket_button(world)),
            ui.List(
                rows
                or ui.Empty(
                    "list-plus", "Nothing here yet", "Open a product to put it on this list."
                ),
                ui.Button("Delete list", ui.Go(delete), look="danger"),
                pad=(0, 14),
            ),
            ui.BottomBar(ui.Button("Add all to basket", add_all, disabled=not rows)),
            shows=held,
        )
