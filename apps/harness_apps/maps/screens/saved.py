"""Lists of saved places."""

from harness.sdk import World
from harness.sdk.ui import (
    TINT,
    Back,
    Button,
    Chevron,
    Column,
    Dialog,
    Do,
    Empty,
    Go,
    IconButton,
    Input,
    List,
    ListRow,
    Node,
    Option,
    Screen,
    Sheet,
    TopBar,
    plural,
)
from harness_apps.maps import commands
from harness_apps.maps.screens import parts
from harness_apps.maps.state import LISTS, SAVED
from harness_apps.shared import venues
from harness_apps.shared.city_map import CityMap


class Saved(Screen):
    def render(self, world: World) -> Node:
        def section(name: str) -> Node:
            entries = sorted(world[SAVED].where(list_name=name), key=lambda entry: entry.place)
            header = ListRow(
                name,
                plural(len(entries), "place"),
                lead="list",
                trail=Chevron(),
                on_tap=Go(ListPage(name)),
                pad=(10, 12),
                radius=12,
                bg=TINT,
            )
            rows = (Column(parts.place_row(entry.place), shows=entry) for entry in entries)
            return Column(Column(header, shows=tuple(entries)), rows)

        return Column(
            TopBar(
                "Saved", Button("New list", Go(NewList()), look="text", icon="plus"), back=False
            ),
            List(
                [section(name) for name in _names(world)] or Empty("bookmark", "No lists yet"),
                pad=(0, 16, 16, 16),
                gap=10,
            ),
            parts.tabs(self),
        )


class ListPage(Screen):
    name: str

    def render(self, world: World) -> Node:
        entries = sorted(world[SAVED].where(list_name=self.name), key=lambda entry: entry.place)
        rows = [
            Column(
                parts.place_row(
                    e.place,
                    trail=IconButton(
                        "x",
                        f"Remove {e.place}",
                        Do(commands.toggle_saved, e.place, self.name),
                        size=18,
                    ),
                ),
                shows=e,
                pad=(0, 8, 0, 16),
            )
            for e in entries
        ]
        delete = IconButton("trash", "Delete list", (Do(commands.delete_list, self.name), Back()))
        return Column(
            TopBar(self.name, delete),
            CityMap([venues.locate(entry.place) for entry in entries], height=220)
            if entries
            else None,
            List(rows or Empty("map-pin", "No places yet", "Tap Save on any place to add it.")),
        )


class SaveTo(Screen):
    overlay = True
    place: str

    def render(self, world: World) -> Node:
        held = [entry.list_name for entry in world[SAVED].where(place=self.place)]
        rows = (
            Option(name, Do(commands.toggle_saved, self.place, name), name in held, role="checkbox")
            for name in _names(world)
        )
        return Sheet(f"Save {self.place}", rows, footer=Button("Done", Back()))


class NewList(Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> Node:
        create = Button("Create", (Do(commands.create_list, self.name), Back()), look="text")
        return Dialog(
            "New list",
            Input("List name", self.name, "name"),
            buttons=(Button("Cancel", Back(), look="text"), create),
        )


def _names(world: World) -> list[str]:
    return sorted((entry.name for entry in world[LISTS]), key=str.casefold)
