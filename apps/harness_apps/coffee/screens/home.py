"""The front page, the stamp card and the stores."""

from datetime import time, timedelta
from typing import Unpack

from harness.sdk import World
from harness.sdk.ui import (
    DANGER,
    MUTED,
    SUCCESS,
    SURFACE,
    Back,
    BottomBar,
    Button,
    Carousel,
    Center,
    Chevron,
    Column,
    Do,
    Empty,
    Go,
    Grid,
    Heading,
    Icon,
    IconButton,
    List,
    ListRow,
    Node,
    Note,
    Pair,
    Props,
    Restart,
    Row,
    Screen,
    SearchField,
    Text,
    TopBar,
    clock_time,
    found,
    plural,
    relative_day,
)
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import STAMPS_FOR_A_DRINK, STORES, Store
from harness_apps.coffee.screens import gifts, menu, orders, parts
from harness_apps.coffee.state import CLOSURES, ORDERS
from harness_apps.shared.account import owner
from harness_apps.shared.city_map import CityMap

_FEATURED = ("Iced Matcha", "White Mocha", "Berry Cooler", "Apple Tart", "London Fog")


class Home(Screen):
    def render(self, world: World) -> Node:
        part = (
            "morning" if world.now.hour < 12 else "afternoon" if world.now.hour < 17 else "evening"
        )
        coming = [
            orders.order_row(world, order)
            for order in world[ORDERS]
            if orders.is_coming(world, order)
        ]
        featured = (
            Center(
                parts.picture(commands.standard(name), 96),
                Text(name, weight=600, size=14),
                on_tap=Go(menu.Builder(commands.standard(name))),
                width=104,
                gap=6,
            )
            for name in _FEATURED
        )
        return Column(
            List(
                Heading(
                    f"Good {part}, {owner(world).name.split()[0]}", size=25, pad=(12, 16, 0, 16)
                ),
                _stamp_card(world, label="Rewards", on_tap=Go(Rewards()), margin=(0, 16)),
                Column(coming, pad=(0, 16), gap=8) if coming else None,
                Row(
                    Button("Start an order", Restart(menu.MenuPage()), grow=True),
                    Button("Stores", Go(Stores()), look="tonal", icon="map-pin"),
                    gap=10,
                    pad=(0, 16),
                ),
                Heading("New this spring", pad=(4, 16, 0, 16)),
                Carousel(featured, key="New this spring", gap=8, pad=(0, 12)),
                Row(
                    parts.gift_card("Bouquet", 60, width=92),
                    Column(
                        Text("Make someone’s day", weight=600),
                        Note("Send a gift card by email"),
                        grow=True,
                    ),
                    Chevron(),
                    on_tap=Go(gifts.NewGift()),
                    margin=(0, 16, 12, 16),
                    pad=12,
                    gap=12,
                    radius=18,
                    bg=SURFACE,
                ),
                gap=14,
            ),
            parts.bag_bar(world),
            parts.tabs(self),
        )


class Rewards(Screen):
    def render(self, world: World) -> Node:
        used = sorted(
            world[ORDERS].where(redeemed=True, cancelled=False),
            key=lambda order: order.ready_at,
            reverse=True,
        )
        return Column(
            TopBar("Rewards"),
            List(
                _stamp_card(world),
                ListRow(
                    "One drink, one stamp",
                    "Pastries and gift cards earn none.",
                    lead="stamp",
                    pad=0,
                ),
                ListRow(
                    f"{STAMPS_FOR_A_DRINK} stamps, one free drink",
                    "Switch the reward on in your bag.",
                    lead="party-popper",
                    pad=0,
                ),
                Heading("Rewards used", size=17),
                [orders.order_row(world, order) for order in used] or Note("None yet."),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
        )


class Stores(Screen):
    picking: bool = False
    query: str = ""

    def render(self, world: World) -> Node:
        stores = [
            store
            for store in STORES.values()
            if found(self.query, store.name, store.spot.address, store.spot.district, store.perks)
        ]
        return Column(
            TopBar("Choose a store" if self.picking else "Stores"),
            SearchField("Search stores", self.query, margin=(0, 16, 10, 16)),
            List(
                CityMap([store.spot for store in stores], height=170)
                if stores
                else Empty("map-pin-off", "No stores match"),
                Column((self._row(world, store) for store in stores), pad=(4, 6, 4, 16)),
                key=self.query,
            ),
        )

    def _row(self, world: World, store: Store) -> Node:
        closed, page = commands.why_closed(world, store.name, world.now), Go(StorePage(store.name))
        return Row(
            Column(
                Text(store.name, weight=600, size=16),
                Note(f"{store.spot.address} · {store.spot.district}"),
                Note(
                    closed or f"Open · {_hours(store.hours(world.today))}",
                    color=DANGER if closed else SUCCESS,
                ),
                on_tap=(Do(commands.choose_store, store.name), Back()) if self.picking else page,
                grow=True,
                pad=(9, 0),
            ),
            IconButton("info", f"About {store.name}", page, color=MUTED),
        )


class StorePage(Screen):
    name: str

    def render(self, world: World) -> Node:
        store, closed = STORES[self.name], commands.why_closed(world, self.name, world.now)
        days = (world.today + timedelta(ahead) for ahead in range(7))
        hours = (
            Pair(
                relative_day(day, world.today),
                _hours(
                    None if world[CLOSURES].first(store=self.name, day=day) else store.hours(day)
                ),
            )
            for day in days
        )
        return Column(
            TopBar(self.name),
            List(
                CityMap([store.spot], height=170),
                Column(
                    Text(closed or "Open now", weight=600, color=DANGER if closed else SUCCESS),
                    ListRow(store.spot.address, store.perks, lead="map-pin", pad=0),
                    Heading("Hours", size=17),
                    hours,
                    pad=16,
                    gap=10,
                ),
            ),
            BottomBar(
                Button(
                    "Order here", (Do(commands.choose_store, self.name), Restart(menu.MenuPage()))
                )
            ),
        )


def _hours(hours: tuple[int, int] | None) -> str:
    return " – ".join(clock_time(time(hour)) for hour in hours) if hours else "Closed"


def _stamp_card(world: World, **props: Unpack[Props]) -> Node:
    held = commands.stamps(world)
    marks = (
        Center(
            Icon("coffee", size=20),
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
    style: Props = {"pad": 16, "gap": 12, "radius": 22, "bg": parts.ROAST, "color": parts.CREAM}
    return Column(
        Row(Heading(plural(held, "stamp"), grow=True), Text(goal, size=13)),
        Grid(5, marks, gap=10),
        **style | props,
    )
