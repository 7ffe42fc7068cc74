"""Shopping lists."""

from harness.sdk import World
from harness.sdk.ui import (
    SURFACE,
    Back,
    BottomBar,
    Button,
    Card,
    Column,
    Confirm,
    Do,
    Empty,
    Field,
    Go,
    Heading,
    List,
    Node,
    Note,
    Row,
    Screen,
    Set,
    Toast,
    TopBar,
    plural,
)
from harness_apps.groceries import commands
from harness_apps.groceries.catalogue import ITEMS
from harness_apps.groceries.screens import parts
from harness_apps.groceries.state import LISTS, Line


class Lists(Screen):
    name: str = ""

    def render(self, world: World) -> Node:
        create = (Do(commands.create_list, self.name), Set(name=""))
        field = Field(
            "New list",
            self.name,
            "name",
            on_submit=create,
            grow=True,
            pad=12,
            radius=16,
            bg=SURFACE,
        )
        listed = [
            Card(
                Row(Heading(held.name, size=17, grow=True), Note(plural(len(held.items), "item"))),
                Row((parts.picture(ITEMS[item], 40) for item in held.items[:6]), gap=6),
                shows=held,
                on_tap=Go(ListPage(held.id)),
                bg=parts.PAPER,
            )
            for held in world[LISTS]
        ]
        return Column(
            TopBar("Lists", parts.basket_button(world), back=False),
            List(
                Row(field, Button("Create", create), gap=8),
                listed or Empty("list-checks", "No lists yet"),
                pad=14,
                gap=10,
            ),
            parts.tabs(self),
        )


class ListPage(Screen):
    list_id: str

    def render(self, world: World) -> Node:
        held = world[LISTS][self.list_id]
        delete = Confirm(
            "Delete this list?",
            "Your basket stays as it is.",
            "Delete",
            (Back(), Do(commands.delete_list, held.id)),
        )
        rows = [
            parts.item_row(world, item, parts.basket_counter(world, item)) for item in held.items
        ]
        add_all = (
            Do(commands.fill_basket, [Line(item) for item in held.items]),
            Toast("Added to your basket"),
        )
        return Column(
            TopBar(held.name, parts.basket_button(world)),
            List(
                rows
                or Empty("list-plus", "Nothing here yet", "Open a product to put it on this list."),
                Button("Delete list", Go(delete), look="danger"),
                pad=(0, 14),
            ),
            BottomBar(Button("Add all to basket", add_all, disabled=not rows)),
            shows=held,
        )
