"""The front page and the stamp card."""

from functools import partial
from typing import Unpack

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import STAMPS_FOR_A_DRINK
from harness_apps.coffee.screens import gifts, menu, orders, parts, stores
from harness_apps.coffee.state import ORDERS
from harness_apps.shared.account import owner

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
                    ui.Button("Stores", ui.Go(stores.Stores()), look="tonal", icon="map-pin"),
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
            orders.bag_bar(world),
        )


class Rewards(ui.Screen):
    shown: int = ui.PAGE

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
                ui.Paged(used, partial(orders.order_row, world), self.shown)
                or ui.Note("None yet."),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
        )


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
