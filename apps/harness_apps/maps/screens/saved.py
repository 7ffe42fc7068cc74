"""Lists of saved places."""

from harness.sdk import World, ui
from harness_apps.maps import commands
from harness_apps.maps.screens import explore
from harness_apps.maps.state import LISTS, SAVED
from harness_apps.shared import venues
from harness_apps.shared.city_map import CityMap


class Saved(ui.Screen):
    def render(self, world: World) -> ui.Node:
        def section(name: str) -> ui.Node:
            entries = sorted(world[SAVED].where(list_name=name), key=lambda entry: entry.place)
            header = ui.LinkRow(
                name,
                ui.plural(len(entries), "place"),
                lead="list",
                to=ListPage(name),
                pad=(10, 12),
                radius=12,
                bg=ui.TINT,
            )
            rows = (ui.Column(explore.place_row(entry.place), shows=entry) for entry in entries)
            return ui.Column(ui.Column(header, shows=tuple(entries)), rows)

        return ui.Column(
            ui.TopBar(
                "Saved",
                ui.Button("New list", ui.Go(NewList()), look="text", icon="plus"),
                back=False,
            ),
            ui.List(
                [section(name) for name in _names(world)] or ui.Empty("bookmark", "No lists yet"),
                pad=(0, 16, 16, 16),
                gap=10,
            ),
        )


class ListPage(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        entries = sorted(world[SAVED].where(list_name=self.name), key=lambda entry: entry.place)
        rows = [
            ui.Column(
                explore.place_row(
                    e.place,
                    trail=ui.IconButton(
                        "x",
                        f"Remove {e.place}",
                        ui.Do(commands.toggle_saved, e.place, self.name),
                        size=18,
                    ),
                ),
                shows=e,
                pad=(0, 8, 0, 16),
            )
            for e in entries
        ]
        delete = ui.IconButton(
            "trash", "Delete list", (ui.Do(commands.delete_list, self.name), ui.Back())
        )
        return ui.Column(
            ui.TopBar(self.name, delete),
            CityMap([venues.locate(entry.place) for entry in entries], height=220)
            if entries
            else None,
            ui.List(
                rows or ui.Empty("map-pin", "No places yet", "Tap Save on any place to add it.")
            ),
        )


class SaveTo(ui.Screen):
    overlay = True
    place: str

    def render(self, world: World) -> ui.Node:
        held = [entry.list_name for entry in world[SAVED].where(place=self.place)]
        rows = (
            ui.Option(
                name, ui.Do(commands.toggle_saved, self.place, name), name in held, role="checkbox"
            )
            for name in _names(world)
        )
        return ui.Sheet(f"Save {self.place}", rows, footer=ui.Button("Done", ui.Back()))


class NewList(ui.Screen):
    overlay = True
    name: str = ""

    def render(self, world: World) -> ui.Node:
        create = (ui.Do(commands.create_list, self.name), ui.Back())
        return ui.Dialog(
            "New list",
            ui.Input("List name", self.name, "name"),
            verb="Create",
            then=create,
        )


def _names(world: World) -> list[str]:
    return sorted((entry.name for entry in world[LISTS]), key=str.casefold)
