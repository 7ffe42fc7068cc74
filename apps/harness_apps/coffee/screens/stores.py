"""The stores and their hours."""

from datetime import time, timedelta

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import STORES, Store
from harness_apps.coffee.screens import menu
from harness_apps.coffee.state import CLOSURES
from harness_apps.shared.city_map import CityMap


class Stores(ui.Screen):
    picking: bool = False
    query: str = ""

    def render(self, world: World) -> ui.Node:
        stores = [
            store
            for store in STORES.values()
            if ui.found(
                self.query, store.name, store.spot.address, store.spot.district, store.perks
            )
        ]
        return ui.Column(
            ui.TopBar("Choose a store" if self.picking else "Stores"),
            ui.SearchField("Search stores", self.query, margin=(0, 16, 10, 16)),
            ui.List(
                CityMap([store.spot for store in stores], height=170)
                if stores
                else ui.Empty("map-pin-off", "No stores match"),
                ui.Column((self._row(world, store) for store in stores), pad=(4, 6, 4, 16)),
                key=self.query,
            ),
        )

    def _row(self, world: World, store: Store) -> ui.Node:
        closed, page = (
            commands.why_closed(world, store.name, world.now),
            ui.Go(StorePage(store.name)),
        )
        return ui.Row(
            ui.Column(
                ui.Text(store.name, weight=600, size=16),
                ui.Note(f"{store.spot.address} · {store.spot.district}"),
                ui.Note(
                    closed or f"Open · {_hours(store.hours(world.today))}",
                    color=ui.DANGER if closed else ui.SUCCESS,
                ),
                on_tap=(ui.Do(commands.choose_store, store.name), ui.Back())
                if self.picking
                else page,
                grow=True,
                pad=(9, 0),
            ),
            ui.IconButton("info", f"About {store.name}", page, color=ui.MUTED),
        )


class StorePage(ui.Screen):
    name: str

    def render(self, world: World) -> ui.Node:
        store, closed = STORES[self.name], commands.why_closed(world, self.name, world.now)
        days = (world.today + timedelta(ahead) for ahead in range(7))
        hours = (
            ui.Pair(
                ui.relative_day(day, world.today),
                _hours(
                    None if world[CLOSURES].first(store=self.name, day=day) else store.hours(day)
                ),
            )
            for day in days
        )
        return ui.Column(
            ui.TopBar(self.name),
            ui.List(
                CityMap([store.spot], height=170),
                ui.Column(
                    ui.Text(
                        closed or "Open now", weight=600, color=ui.DANGER if closed else ui.SUCCESS
                    ),
                    ui.ListRow(store.spot.address, store.perks, lead="map-pin", pad=0),
                    ui.Heading("Hours", size=17),
                    hours,
                    pad=16,
                    gap=10,
                ),
            ),
            ui.BottomBar(
                ui.Button(
                    "Order here",
                    (ui.Do(commands.choose_store, self.name), ui.Restart(menu.MenuPage())),
                )
            ),
        )


def _hours(hours: tuple[int, int] | None) -> str:
    return " – ".join(ui.clock_time(time(hour)) for hour in hours) if hours else "Closed"
