"""The front page, the stamp card and the stores."""

from datetime import time, timedelta
from typing import Unpack

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import STAMPS_FOR_A_DRINK, STORES, Store
from harness_apps.coffee.screens import gifts, menu, orders, parts
from harness_apps.coffee.state import CLOSURES, ORDERS
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap

_FEATURED = ("Iced Matcha", "White Mocha", "Berry Cooler", "Apple Tart", "London Fog")


class Home(ui.Screen):
    def render(self, world: World) -> ui.Node:
        part = (
            "morning" if world.now.hour < 12 else "afternoon" if world.now.hour < 17 else "evening"
        )
        coming = [
            orders.order_row(world, order)
            for order in world[ORDERS]
            if orders.is_coming(world, order)
        ]
        featured = (
            ui.Center(
                parts.picture(commands.standard(name), 96),
                ui.Text(name, weight=600, size=14),
                on_tap=ui.Go(menu.Builder(commands.standard(name))),
                width=104,
                gap=6,
            )
            for name in _FEATURED
        )
        return ui.Column(
            ui.List(
                ui.Heading(
                    f"Good {part}, {owner(world).name.split()[0]}", size=25, pad=(12, 16, 0, 16)
                ),
                _stamp_card(world, label="Rewards", on_tap=ui.Go(Rewards()), margin=(0, 16)),
                ui.Column(coming, pad=(0, 16), gap=8) if coming else None,
                ui.Row(
                    ui.Button("Start an order", ui.Restart(menu.MenuPage()), grow=True),
                    ui.Button("Stores", ui.Go(Stores()), look="tonal", icon="map-pin"),
                    gap=10,
                    pad=(0, 16),
                ),
                ui.Heading("New this spring", pad=(4, 16, 0, 16)),
                ui.Carousel(featured, key="New this spring", gap=8, pad=(0, 12)),
                ui.Row(
                    parts.gift_card("Bouquet", 60, width=92),
                    ui.Column(
                        ui.Text("Make someone’s day", weight=600),
                        ui.Note("Send a gift card by email"),
                        grow=True,
                    ),
                    ui.Chevron(),
                    on_tap=ui.Go(gifts.NewGift()),
                    margin=(0, 16, 12, 16),
                    pad=12,
                    gap=12,
                    radius=18,
                    bg=ui.SURFACE,
                ),
                gap=14,
            ),
            parts.bag_bar(world),
            parts.tabs(self),
        )


class Rewards(ui.Screen):
    def render(self, world: World) -> ui.Node:
        used = sorted(
            world[ORDERS].where(redeemed=True, cancelled=False),
            key=lambda order: order.ready_at,
            reverse=True,
        )
        return ui.Column(
            ui.TopBar("Rewards"),
            ui.List(
                _stamp_card(world),
                ui.ListRow(
                    "One drink, one stamp",
                    "Pastries and gift cards earn none.",
                    lead="stamp",
                    pad=0,
                ),
                ui.ListRow(
                    f"{STAMPS_FOR_A_DRINK} stamps, one free drink",
                    "Switch the reward on in your bag.",
                    lead="party-popper",
                    pad=0,
                ),
                ui.Heading("Rewards used", size=17),
                [orders.order_row(world, order) for order in used] or ui.Note("None yet."),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
        )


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


def _stamp_card(world: World, **props: Unpack[ui.Props]) -> ui.Node:
    held = commands.stamps(world)
    marks = (
        ui.Center(
            ui.Icon("coffee", size=20),
            height=44,
            radius=22,
            bg=parts.GOLD if n < held else "#ffffff1c",
            color=parts.ROAST if n < held else "#ffffff55",
        )
        for n in range(STAMPS_FOR_A_DRINK)
    )
    goal = (
        "A free drink is waiting"
        if held >= STAMPS_FOR_A_DRINK
        else f"{STAMPS_FOR_A_DRINK - held} more to a free drink"
    )
    style: ui.Props = {"pad": 16, "gap": 12, "radius": 22, "bg": parts.ROAST, "color": parts.CREAM}
    return ui.Column(
        ui.Row(ui.Heading(ui.plural(held, "stamp"), grow=True), ui.Text(goal, size=13)),
        ui.Grid(5, marks, gap=10),
        **style | props,
    )
