"""The bag, and orders coming and past."""

from datetime import date, datetime, timedelta
from typing import Unpack

from harness.sdk import World, ui
from harness_apps.coffee import commands
from harness_apps.coffee.catalogue import (
    POUR_CARD,
    STAMPS_FOR_A_DRINK,
    STORES,
)
from harness_apps.coffee.screens import menu, parts, stores
from harness_apps.coffee.state import BAG, ORDERS, Item, Order
from harness_apps.shared.account import cards

_PAGE = 40


class Bag(ui.Screen):
    kept = ("pickup", "payment", "note")
    pickup: datetime | None = None
    payment: str = ""
    redeemed: bool = False
    note: str = ""

    def render(self, world: World) -> ui.Node:
        if not (lines := list(world[BAG])):
            return ui.Column(ui.TopBar("Your bag"), ui.Empty("shopping-bag", "Your bag is empty"))
        items, store = [line.item for line in lines], commands.chosen_store(world)
        total = sum(commands.bill(items, self.redeemed).values())
        payment = self.payment or commands.default_payment(world, total)
        place = ui.Do(
            commands.place_order,
            store,
            items,
            pickup=self.pickup,
            payment=payment,
            redeemed=self.redeemed,
            note=self.note,
        ).then(
            lambda order: (
                ui.Do(commands.fill_bag, (), ""),
                ui.Restart(History(), OrderPage(order.id)),
            )
        )
        rows = (
            ui.Row(
                _line(line.item, on_tap=ui.Go(menu.Builder(line.item, line.id)), grow=True),
                ui.IconButton(
                    "trash",
                    f"Remove {line.item.product}",
                    ui.Do(commands.take_from_bag, line.id),
                    size=18,
                    color=ui.MUTED,
                ),
            )
            for line in lines
        )
        when = ui.day_and_time(self.pickup, world.today) if self.pickup else "As soon as possible"
        slots = (
            ui.Go(
                PickupTime(store, self.pickup, self.pickup.date() if self.pickup else world.today)
            )
            if store
            else ui.Toast("Choose a store first.")
        )
        reward = commands.stamps(world) >= STAMPS_FOR_A_DRINK and ui.Option(
            "Use my free drink", ui.Set(redeemed=not self.redeemed), self.redeemed, role="switch"
        )
        return ui.Column(
            ui.TopBar("Your bag"),
            ui.List(
                ui.Column(
                    ui.LinkRow(
                        "Store",
                        store or "Choose a store",
                        lead="store",
                        to=stores.Stores(picking=True),
                    ),
                    ui.ListRow("Pickup time", when, lead="clock", trail=ui.Chevron(), on_tap=slots),
                    parts.card_row(payment, (POUR_CARD, *cards(world)), "payment"),
                    pad=(0, 14),
                    radius=18,
                    bg=ui.SURFACE,
                ),
                rows,
                reward,
                ui.Input("Note for the barista", self.note, "note", hint="Optional"),
                parts.totals(items, self.redeemed),
                pad=(0, 16, 16, 16),
                gap=12,
            ),
            ui.BottomBar(
                ui.Obstacle(world, place), ui.Button("Place order", place, detail=ui.money(total))
            ),
        )


class PickupTime(ui.Screen):
    overlay = True
    store: str
    chosen: datetime | None
    day: date

    def render(self, world: World) -> ui.Node:
        days = [world.today + timedelta(ahead) for ahead in range(5)]
        slots = [
            ui.Chip(
                ui.clock_time(slot),
                (ui.Back(), ui.Set(pickup=slot)),
                selected=slot == self.chosen,
                pad=(0, 2),
                radius=10,
            )
            for slot in commands.pickup_slots(world, self.store, self.day)
        ]
        return ui.Sheet(
            "Pickup time",
            ui.Option("As soon as possible", (ui.Back(), ui.Set(pickup=None)), self.chosen is None),
            ui.Row(
                ui.Chips(days, self.day, "day", lambda day: ui.relative_day(day, world.today)),
                wrap=True,
                gap=6,
                pad=(0, 0, 14, 0),
            ),
            ui.Grid(4, slots, gap=6)
            if slots
            else ui.Empty("store", f"No pickups at {self.store} that day"),
            height="78%",
        )


class History(ui.Screen):
    shown: int = _PAGE

    def render(self, world: World) -> ui.Node:
        past = sorted(world[ORDERS], key=lambda order: order.ready_at, reverse=True)
        return ui.Column(
            ui.TopBar("History", back=False),
            ui.List(
                [order_row(world, order) for order in past[: self.shown]]
                or ui.Empty("coffee", "No orders yet"),
                ui.ShowMore(len(past), self.shown, _PAGE),
                pad=(0, 16, 12, 16),
                gap=8,
            ),
        )


class OrderPage(ui.Screen):
    order_id: str

    def render(self, world: World) -> ui.Node:
        order = world[ORDERS][self.order_id]
        coming, spot = is_coming(world, order), STORES[order.store].spot
        cancel = ui.Confirm(
            "Cancel this order?",
            f"{ui.money(order.total)} goes back to {order.payment}.",
            "Yes, cancel",
            ui.Do(commands.cancel_order, order.id),
            dismiss="Keep order",
        )
        ticket = ui.Center(
            ui.Heading(
                "Canceled" if order.cancelled else "See you soon" if coming else "Picked up",
                size=26,
            ),
            ui.Text(ui.day_and_time(order.ready_at, world.today)),
            ui.Text(f"Order {100 + int(order.id.partition(':')[2])}", color=parts.GOLD, weight=600),
            pad=20,
            gap=4,
            radius=22,
            bg=parts.ROAST,
            color=parts.CREAM,
        )
        return ui.Column(
            ui.TopBar("Your order"),
            ui.List(
                ticket,
                ui.LinkRow(
                    order.store, spot.address, lead="store", to=stores.StorePage(order.store), pad=0
                ),
                map(_line, order.items),
                ui.Note(f"Note: {order.note}") if order.note else None,
                ui.Divider(),
                parts.totals(order.items, order.redeemed),
                ui.Note(f"Paid with {order.payment}"),
                pad=(0, 16, 16, 16),
                gap=14,
            ),
            ui.BottomBar(
                ui.Button("Cancel order", ui.Go(cancel), look="tonal")
                if coming
                else ui.Button(
                    "Order again",
                    (ui.Do(commands.fill_bag, order.items, order.store), ui.Go(Bag())),
                )
            ),
            shows=order,
        )


def is_coming(world: World, order: Order) -> bool:
    return not order.cancelled and order.ready_at > world.now


def order_row(world: World, order: Order) -> ui.Node:
    state = "Canceled" if order.cancelled else "Upcoming" if is_coming(world, order) else ""
    return ui.Row(
        parts.picture(order.items[0], 50),
        ui.Column(
            ui.Text(" + ".join(item.title for item in order.items), weight=600),
            (ui.Text(item.recipe, size=13) for item in order.items if item.size),
            ui.Note(f"{ui.day_and_time(order.ready_at, world.today)} · {order.store}", size=12.5),
            ui.Note(f"“{order.note}”") if order.note else None,
            ui.Row(ui.Badge(state)) if state else None,
            grow=True,
            gap=1,
        ),
        shows=order,
        on_tap=ui.Go(OrderPage(order.id)),
        pad=10,
        gap=10,
        radius=16,
        bg=ui.SURFACE,
    )


def _line(item: Item, **props: Unpack[ui.Props]) -> ui.Node:
    return ui.ListRow(
        item.title,
        item.recipe,
        lead=parts.picture(item, 48),
        trail=ui.Text(ui.money(commands.price(item)), size=14),
        **ui.Props(pad=0, gap=10) | props,
    )


def bag_bar(world: World) -> ui.Node | None:
    if not (items := [line.item for line in world[BAG]]):
        return None
    detail = f"{ui.plural(len(items), 'item')} · {ui.money(sum(map(commands.price, items)))}"
    return ui.Column(
        ui.Button("View bag", ui.Go(Bag()), icon="shopping-bag", detail=detail), pad=(8, 16)
    )
